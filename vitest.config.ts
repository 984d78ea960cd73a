import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@evolver/source", "node"] } },
  test: {
    include: ["{packages,apps,examples}/*/test/**/*.test.{ts,tsx}"],
    setupFiles: ["packages/test-rig/src/setup.ts"],
    // By default two cores get one worker, although most suites spend their time waiting for a service.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
