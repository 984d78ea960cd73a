import { readFileSync } from "node:fs";
import { defineConfig } from "tsdown";

const cwd = process.cwd();
const manifest: { exports: Record<string, Record<string, string>> } = JSON.parse(
  readFileSync(`${cwd}/package.json`, "utf8"),
);

/** Builds the library in the current folder: one entry for each of its exports. */
export default defineConfig({
  cwd,
  entry: Object.values(manifest.exports).flatMap((target) => target["@evolver/source"] ?? []),
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: { compilerOptions: { customConditions: [] } },
  logLevel: "warn",
});
