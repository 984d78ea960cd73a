import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/demo.ts"],
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
});
