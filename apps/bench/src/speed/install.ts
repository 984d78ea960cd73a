import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const PEER_VERSIONS = {
  mem0ai: "3.3.1",
  "better-sqlite3": "12.11.1",
  "@langchain/langgraph": "1.7.5",
  "@langchain/core": "1.5.1",
  "@mastra/libsql": "1.31.1",
  "@mastra/core": "1.85.0",
  "@orama/orama": "3.1.18",
};

const ENTRIES = {
  "mem0.mjs": 'export { Memory as default } from "mem0ai/oss";',
  "langgraph.mjs": 'export { InMemoryStore as default } from "@langchain/langgraph";',
  "mastra.mjs": 'export { LibSQLVector as default } from "@mastra/libsql";',
  "orama.mjs": 'export * as default from "@orama/orama";',
};

/** For any process that loads a peer: no telemetry, and no files in the user's home. */
export function peerEnvironment(peers: string): NodeJS.ProcessEnv {
  return {
    ...process.env,
    MEM0_TELEMETRY: "false",
    MEM0_DIR: join(peers, "mem0-home"),
    MASTRA_TELEMETRY_DISABLED: "1",
    LANGSMITH_TRACING: "false",
    LANGCHAIN_TRACING_V2: "false",
  };
}

/** Installs the peers with npm, unless these versions are there. Only better-sqlite3's install script runs. */
export function installPeers(folder: string): void {
  const manifest = JSON.stringify({ private: true, dependencies: PEER_VERSIONS });
  const done = join(folder, "installed.json");
  if (!existsSync(done) || readFileSync(done, "utf8") !== manifest) {
    console.error(`Installing the peers, once, in ${folder}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), manifest);
    const npm = (...args: string[]): unknown =>
      execFileSync("npm", [...args, "--loglevel=error"], { cwd: folder, stdio: [0, 2, 2] });
    npm("install", "--ignore-scripts", "--no-audit", "--no-fund");
    npm("rebuild", "better-sqlite3");
    writeFileSync(done, manifest);
  }
  for (const [name, source] of Object.entries(ENTRIES)) writeFileSync(join(folder, name), source);
}
