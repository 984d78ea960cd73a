/** A timeout that starts at once, and can be paused. */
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
