import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@evolver/source", "node"] } },
  test: {
    include: ["{packages,apps,examples}/*/test/**/*.test.{ts,tsx}"],
    setupFiles: ["packages/test-rig/src/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
