import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch } from "@evolver/test-rig/scratch";
import { onTestFinished } from "vitest";

/** EVOLVER_BIN points the tests at another build, such as an installed one. */
export const BIN = process.env.EVOLVER_BIN ?? fileURLToPath(new URL("../dist/evolver.js", import.meta.url));
if (!existsSync(BIN)) throw new Error("These tests drive the built command. Run `pnpm build` first.");

export const toLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
export const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Someone with an empty home folder, and none of this machine's keys or settings. */
export function newUser() {
  const home = scratch();
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };

  function start(args, extraEnv = {}) {
    const child = spawn(process.execPath, [BIN, ...args], { cwd: home, env: { ...env, ...extraEnv } });
    const seen = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        seen[name] += text;
      });
    }
    child.stdin.on("error", () => {});
    onTestFinished(() => void child.kill("SIGKILL"));
    return { child, seen, done: once(child, "close").then(([code]) => ({ code, ...seen })) };
  }

  function evolver(args, { input = "", env = {} } = {}) {
    const { child, done } = start(args, env);
    child.stdin.end(input);
    return done;
  }

  async function json(args, options = {}) {
    const { code, stdout, stderr } = await evolver([...args, "--json"], options);
    if (code !== 0) throw new Error(`evolver ${args.join(" ")} exited with ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }

  function file(name, text) {
    const path = join(home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  const learn = (episodes, flags = []) => json(["learn", "-", ...flags], { input: toLines(episodes) });
  return { home, env, data: join(home, ".local/share/evolver"), start, evolver, json, file, learn };
}

export const fixed = (id, query, command, rest = {}) => ({
  id,
  query,
  host: "web-1",
  steps: [{ tool: "ssh_execute", input: { command }, output: "", exitCode: 0 }],
  outcome: { status: "success", source: "verifier" },
  ...rest,
});

export const EPISODES = [
  fixed("e1", "the journal has filled the disk", "journalctl --vacuum-size=200M"),
  fixed("e2", "nginx serves an expired certificate", "certbot renew --force-renewal"),
  fixed("e3", "uploads fail with permission denied", "chown -R app:app /srv/uploads"),
];

export const executes = (command) => ({ toolCalls: [{ name: "ssh_execute", input: { command } }] });

export const agentFlags = (sshd, model) => [
  ...["--host", sshd.host, "--ssh-config", sshd.configFile],
  ...["--model", "openai:test", "--base-url", model.openaiUrl],
];

/** Answers the agent's requests in turn. The learner's, which offer no tools, get an empty proposal. */
export function agentScript(replies) {
  const left = [...replies];
  return ({ body }) => (body.tools ? (left.shift() ?? { status: 400, body: "the script has ended" }) : "{}");
}

export const agentRequests = (model) => model.requests.filter(({ body }) => body.tools);
