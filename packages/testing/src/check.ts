/** One requirement of a port. It needs no test runner: hand `name` and `run` to vitest's `test` or to node:test's. */
export interface Check {
  name: string;
  /** The optional method that this checks. Without that method, the check is skipped. */
  needs?: "search" | "compact";
  /** Rejects when the requirement is not met. To skip, it calls `skip` on the context that both runners pass. */
  run(context?: { skip(reason: string): void }): Promise<void>;
}
