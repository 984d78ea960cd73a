/** Rejects once the signal aborts, or `graceMs` after that, even if the work takes no notice of it. */
export async function untilAborted<T>(signal: AbortSignal, work: () => T | Promise<T>, graceMs = 0): Promise<T> {
  signal.throwIfAborted();
  let timer: NodeJS.Timeout | undefined;
  let giveUp = (): void => {};
  const abandoned = new Promise<never>((_resolve, reject) => {
    giveUp = () => {
      timer = setTimeout(() => reject(signal.reason), graceMs);
    };
  });
  signal.addEventListener("abort", giveUp, { once: true });
  try {
    return await Promise.race([work(), abandoned]);
  } finally {
    signal.removeEventListener("abort", giveUp);
    clearTimeout(timer);
  }
}

/** Rejects when the work takes longer than `ms`, or `signal` aborts. The work's own signal aborts in both cases. */
export async function within<T>(
  ms: number,
  work: (signal: AbortSignal) => T | Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const deadline = new Deadline(ms);
  const either = signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal;
  try {
    return await untilAborted(either, () => work(either));
  } finally {
    deadline.pause();
  }
}

/** A timeout that can be paused. It starts at once. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  readonly #ms: number;
  #spent = 0;
  #since = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(ms: number) {
    this.#ms = ms;
    this.resume();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#spent += performance.now() - this.#since;
  }

  resume(): void {
    this.#since = performance.now();
    const expire = (): void => this.#controller.abort(new Error(`no answer within ${this.#ms / 1000} s`));
    this.#timer = setTimeout(expire, Math.max(0, this.#ms - this.#spent));
  }
}
