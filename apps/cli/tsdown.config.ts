import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Rolldown, type UserConfig } from "tsdown";
import { saveCodeCache } from "./build/code-cache.ts";

/** `serve` looks for it beside the bundle. */
const CONSOLE = "../console/dist";

/** The licences of bundled libraries ask that their notices travel with the code. */
const notices: Rolldown.Plugin = {
  name: "notices",
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    const folders = new Set(modules.flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []));
    const texts = [...folders].sort().map((folder) => {
      const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `# ${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
    });
    this.emitFile({ type: "asset", fileName: "NOTICES.txt", source: texts.join("\n") });
  },
};

/** Node starts CommonJS sooner, and can save its bytecode. The console's scripts stay ES modules. */
const commonJs: Rolldown.Plugin = {
  name: "commonjs-folder",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
    if (existsSync(CONSOLE))
      this.emitFile({ type: "asset", fileName: "console/package.json", source: '{ "type": "module" }\n' });
  },
};

/** In the main bundle every `import()` becomes a `require()`. The one that loads a user's module must stay as it is. */
const importFile: Rolldown.Plugin = {
  name: "import-file",
  resolveId: { filter: { id: /\/import-file\.ts$/ }, handler: () => ({ id: "./import-file.js", external: true }) },
};

const shared: UserConfig = {
  platform: "node",
  target: "node20",
  format: "cjs",
  outExtensions: () => ({ js: ".js" }),
  dts: false,
  logLevel: "warn",
};

/** Workspace packages and small libraries are bundled. What `start.ts` does not import is a chunk that loads on demand. */
export default defineConfig([
  {
    ...shared,
    entry: { evolver: "src/evolver.ts", "import-file": "src/settings/import-file.ts" },
    plugins: [commonJs],
  },
  {
    ...shared,
    entry: ["src/start.ts"],
    inputOptions: {
      resolve: { conditionNames: ["@evolver/source", "node", "import", "default"] },
      preserveEntrySignatures: "allow-extension",
      checks: { ineffectiveDynamicImport: false },
    },
    outputOptions: {
      dynamicImportInCjs: false,
      strict: true,
      comments: false,
      codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
    },
    // Its default build loads its parts in a way that a bundler cannot follow.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    deps: { onlyBundle: false, neverBundle: ["@huggingface/transformers"] },
    plugins: [notices, importFile],
    copy: ({ outDir }) => (existsSync(CONSOLE) ? [{ from: CONSOLE, to: outDir, rename: "console" }] : []),
    onSuccess: ({ outDir }) => saveCodeCache(join(outDir, "evolver.js")),
  },
]);
