// Builds the command when npm installs this repository from a git URL. After pnpm's own install it does nothing.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

// npm hands its flags down as variables. These would turn the inner install into another kind.
const INSTALL_FLAGS =
  /^npm_config_(global|location|prefix|force|install_links|omit|include|only|production|package|call)$/i;

if (existsSync("pnpm-workspace.yaml") && !existsSync("node_modules/.pnpm")) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INSTALL_FLAGS.test(name)));
  const pnpm = (...args) => execFileSync("npx", ["-y", "pnpm@10", ...args], { env, stdio: ["ignore", 2, 2] });
  pnpm("install", "--frozen-lockfile", "--ignore-scripts", "--prod=false");
  pnpm("build", "--filter=@evolver/cli");
}
