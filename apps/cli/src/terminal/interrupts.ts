const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** What a shell expects of a program that Ctrl-C ended. */
export const INTERRUPTED = 130;

export const TIMED_OUT = "timed out";

export interface Interrupts {
  /**
   * Runs work that ends tidily when its signal aborts: on Ctrl-C, a kill or a closed pipe, or with the reason
   * `TIMED_OUT` after `limitMs`. A second Ctrl-C exits.
   */
  during<T>(work: (signal: AbortSignal) => Promise<T>, limitMs?: number): Promise<T>;
  /** Whether the process was told to end, by anything but Ctrl-C. */
  readonly ending: boolean;
  /** Whether the reader of standard output has gone. */
  readonly unread: boolean;
}

export function watchInterrupts(): Interrupts {
  const running = new Set<AbortController>();
  let ending = false;
  let unread = false;

  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    const closed = error.code === "EPIPE";
    if (!closed) process.stderr.write(`error: Cannot write the result: ${error.message}\n`);
    if (!closed || running.size === 0) process.exit(closed ? 0 : 1);
    unread = true;
    for (const controller of running) controller.abort();
  });

  return {
    get ending() {
      return ending || unread;
    },
    get unread() {
      return unread;
    },
    async during(work, limitMs) {
      const controller = new AbortController();
      const interrupt = (name: NodeJS.Signals): void => {
        if (name !== "SIGINT") ending = true;
        else if (controller.signal.aborted) process.exit(INTERRUPTED);
        controller.abort();
      };
      const timer = limitMs && setTimeout(() => controller.abort(TIMED_OUT), limitMs);
      running.add(controller);
      for (const name of SIGNALS) process.on(name, interrupt);
      try {
        return await work(controller.signal);
      } finally {
        clearTimeout(timer);
        running.delete(controller);
        for (const name of SIGNALS) process.off(name, interrupt);
      }
    },
  };
}
