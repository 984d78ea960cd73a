import { defineConfig } from "tsdown";

/** Bundled from source, so that the first run waits for no other build. */
export default defineConfig({
  entry: ["src/demo.ts"],
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: false,
  inputOptions: { resolve: { conditionNames: ["@evolver/source", "node", "import", "default"] } },
  deps: { alwaysBundle: [/^@evolver\//], onlyBundle: false },
  logLevel: "warn",
});
