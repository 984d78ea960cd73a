/** One requirement of a port. It needs no test runner: hand `name` and `run` to vitest's `test` or to node:test's. */
export interface Check {
  name: string;
  /** Rejects when the requirement is not met. */
  run(): Promise<void>;
}
