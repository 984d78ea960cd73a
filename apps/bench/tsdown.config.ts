import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/bench.ts"],
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: false,
  deps: { alwaysBundle: [/^@evolver\/test-rig/] },
  logLevel: "warn",
});
