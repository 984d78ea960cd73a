const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The exit code of a program that Ctrl-C ended. */
export const INTERRUPTED = 130;

export const TIMED_OUT = "timed out";

export class Interrupts {
  /** Whether the process was told to end, by anything but Ctrl-C. */
  terminating = false;
  /** Whether the pipe on standard output was closed, as `head` does. */
  stdoutClosed = false;
  readonly #running = new Set<AbortController>();

  constructor() {
    process.stderr.on("error", () => {});
    process.stdout.on("error", (error: NodeJS.ErrnoException) => {
      const closed = error.code === "EPIPE";
      if (!closed) process.stderr.write(`error: Cannot write the result: ${error.message}\n`);
      if (!closed || this.#running.size === 0) process.exit(closed ? 0 : 1);
      this.stdoutClosed = true;
      this.terminating = true;
      for (const controller of this.#running) controller.abort();
    });
  }

  /**
   * Runs work that ends tidily when its signal aborts: on Ctrl-C, a kill or a closed pipe, or with the reason
   * `TIMED_OUT` after `limitMs`. A second Ctrl-C exits.
   */
  async during<T>(work: (signal: AbortSignal) => Promise<T>, limitMs?: number): Promise<T> {
    const controller = new AbortController();
    const interrupt = (name: NodeJS.Signals): void => {
      if (name !== "SIGINT") this.terminating = true;
      else if (controller.signal.aborted) process.exit(INTERRUPTED);
      controller.abort();
    };
    const timer = limitMs && setTimeout(() => controller.abort(TIMED_OUT), limitMs);
    this.#running.add(controller);
    for (const name of SIGNALS) process.on(name, interrupt);
    try {
      return await work(controller.signal);
    } finally {
      clearTimeout(timer);
      this.#running.delete(controller);
      for (const name of SIGNALS) process.off(name, interrupt);
    }
  }
}
