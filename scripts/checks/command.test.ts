import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { modelServer } from "@evolver/test-rig/model-server";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd, startSshd } from "@evolver/test-rig/sshd";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { cli, outside, pack, ROOT, read, run } from "./workspace.ts";

const projects = outside();

const SOURCES = [
  { from: "tarball", locate: async () => (await pack([cli], projects))(cli) },
  // What is committed, not what is in the working tree.
  { from: "git", locate: async () => `git+${pathToFileURL(ROOT)}` },
];

const EPISODE = {
  query: "the journal has filled the disk",
  steps: [{ tool: "ssh_execute", input: { command: "journalctl --vacuum-size=200M" }, output: "", exitCode: 0 }],
  outcome: { status: "success", source: "verifier" },
};

test("the root declares the command's dependencies, for an install from git", () => {
  expect(JSON.parse(read(ROOT, "package.json")).dependencies).toEqual(cli.dependencies);
});

describe.for(SOURCES)("the command, installed by npm from $from", ({ from, locate }) => {
  const project = join(projects, from);
  const bin = join(project, "node_modules/.bin/evolver");

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    await run(project, "npm", "install", "--no-audit", "--prefer-offline", await locate());
  });

  function newUser() {
    const home = scratch();
    const options = { cwd: home, env: { PATH: process.env.PATH, HOME: home } };
    const evolver = async (...args) => (await promisify(execFile)(bin, args, options)).stdout;
    return { home, options, evolver };
  }

  test("learns and recalls", async () => {
    const { home, evolver } = newUser();
    writeFileSync(join(home, "runs.jsonl"), JSON.stringify(EPISODE));
    await evolver("learn", "runs.jsonl");
    expect(await evolver("recall", "the disk is full of journal files")).toContain("journalctl --vacuum-size=200M");
  });

  test.skipIf(!findSshd()).for(["openai", "anthropic"])("runs a task over SSH with %s's format", async (vendor) => {
    const sshd = await startSshd();
    onTestFinished(() => sshd.stop());
    const spool = join(sshd.home, "spool");
    const replies = [{ toolCalls: [{ name: "ssh_execute", input: { command: `mkdir ${spool}` } }] }, "It is back."];
    // The learner's requests offer no tools.
    const model = await modelServer(({ body }) => (body.tools ? replies.shift() : "{}"));
    const answer = await newUser().evolver(
      ...["run", "the spool folder is missing", "--mode", "auto", "--verify", `test -d ${spool}`],
      ...["--host", sshd.host, "--ssh-config", sshd.configFile],
      ...["--model", `${vendor}:test`, "--base-url", vendor === "openai" ? model.openaiUrl : model.url],
    );
    expect(answer).toBe("It is back.\n");
    expect(existsSync(spool)).toBe(true);
  });

  test("serves the console and its API", async () => {
    const server = spawn(bin, ["serve", "--port", "0", "--json"], newUser().options);
    const closed = once(server, "close");
    onTestFinished(async () => void (server.kill() && (await closed)));
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const { url, token } = JSON.parse(line);

    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
    expect(script.headers.get("content-type")).toContain("javascript");
    expect((await script.text()).length).toBeGreaterThan(0);
    const stats = await fetch(`${url}/api/stats`, { headers: { authorization: `Bearer ${token}` } });
    expect(stats.status).toBe(200);
  });
});
