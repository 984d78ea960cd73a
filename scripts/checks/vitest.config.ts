import { defineConfig } from "vitest/config";

/** Checks of the repository and of what it ships. They read the build, and the installs among them need a registry. */
export default defineConfig({
  test: { include: ["scripts/checks/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000, maxWorkers: 2 },
});
