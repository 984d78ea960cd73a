import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startFleet } from "@evolver/test-rig/fleet";
import { modelServer } from "@evolver/test-rig/model-server";
import { findSshd } from "@evolver/test-rig/sshd";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { agentRequests, agentScript, executes, newUser, parseLines } from "./user.ts";

const calls = (name, input) => ({ toolCalls: [{ name, input }] });
const onAll = (command) => calls("ssh_execute", { command, hosts: ["all"] });
const read = (path) => readFileSync(path, "utf8");

describe.skipIf(!findSshd())("with a fleet", () => {
  let fleet;
  beforeAll(async () => {
    fleet = await startFleet(2);
  });
  afterAll(() => fleet.stop());

  async function setUp(replies) {
    const model = await modelServer(agentScript(replies));
    const flags = ["--ssh-config", fleet.configFile, "--model", "openai:test", "--base-url", model.openaiUrl];
    return { ...newUser(), model, flags };
  }
  const homes = (name) => fleet.servers.map(({ home }) => join(home, name));

  test("a group's live hosts are read and changed in one step each, with its labels, and all are audited", async () => {
    const { evolver, json, file, model, flags } = await setUp([onAll("echo up"), onAll("touch ~/rolled"), "Done."]);
    const groups = { web: { hosts: ["web-*", "closed"], labels: { role: "web", env: "prod" } } };
    const config = file("config.json", JSON.stringify({ groups }));
    const args = ["run", "mark them", ...flags, "--config", config, "--host", "web", "--label", "env=test"];
    const { code, stderr } = await evolver([...args, "--mode", "auto"]);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/^warning: Cannot reach closed /)]);
    expect(agentRequests(model)[1].raw).toContain("[web-1, web-2: exit 0]\\n| up");
    expect(homes("rolled").map(existsSync)).toEqual([true, true]);

    const results = [
      { host: "web-1", status: "ok" },
      { host: "web-2", status: "ok" },
      { host: "closed", status: "not-run" },
    ];
    const { episode } = await json(["episodes", "show", "last"]);
    expect(episode).toMatchObject({
      labels: { role: "web", env: "test" },
      steps: [{ hosts: results }, { hosts: results }],
    });
    const audit = parseLines((await evolver(["audit", "--host", "web-2", "--limit", "2", "--json"])).stdout);
    expect(audit).toMatchObject([{ risk: "high", hosts: ["web-1", "web-2", "closed"] }, { results }]);
  });

  test("an always for one host covers no other, and a plugin's guard on one host holds among several", async () => {
    const { evolver, file, flags } = await setUp([onAll("touch ~/unasked"), onAll("echo secret"), "No."]);
    const grant = (host) =>
      JSON.stringify({ version: 1, tool: "ssh_execute", action: "touch ~/unasked", host, risk: "high" });
    file(".local/share/evolver/grants/default.jsonl", `${grant("web-1")}\n${grant(undefined)}\n`);
    const guard = `({ assessment }) => assessment.host === "web-2" && assessment.risk === "read" ? { deny: "hands off" } : undefined`;
    const config = file("config.mjs", `export const plugins = [{ name: "guard", beforeTool: ${guard} }];`);
    const { stderr } = await evolver([
      "run",
      "x",
      ...flags,
      "--config",
      config,
      "--host",
      "web-?",
      "--mode",
      "balanced",
    ]);
    expect(stderr).toMatch(/denied: it needs approval.*denied: guard: hands off/s);
    expect(homes("unasked").map(existsSync)).toEqual([false, false]);
  });

  test("a glob that matches nothing is a usage error, and doctor checks each match", async () => {
    const { evolver, flags } = await setUp([]);
    expect(await evolver(["run", "x", ...flags, "--host", "db-*"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"db-*" matches no Host name'),
    });
    const { stdout } = await evolver(["doctor", "--ssh-config", fleet.configFile, "--host", "web-*"]);
    expect(stdout).toMatch(/web-1 runs commands.*web-2 runs commands/s);
  });

  test("undo shows, asks for --yes, restores on each host once, is audited, and withdraws the success", async () => {
    const [[edited], [, created]] = [homes("app.conf"), homes("new.conf")];
    writeFileSync(edited, "workers = 4\npassword = hunter2hunter2\n");
    const { evolver, json, flags, data } = await setUp([
      calls("edit_file", { path: edited, old_text: "4", new_text: "8" }),
      calls("write_file", { path: created, content: "on\n", host: "web-2" }),
      executes("touch ~/reloaded"),
      executes("ls"),
      "Done.",
    ]);
    await evolver(["run", "add workers", ...flags, "--host", "web-*", "--mode", "auto", "--verify", "true"]);
    const { id } = await json(["episodes", "show", "last"]);

    const shown = await evolver(["undo", "last"]);
    expect(shown).toMatchObject({ code: 2, stderr: expect.stringContaining("add --yes") });
    expect(shown.stdout).toMatch(
      /remove web-2 .*restore web-1 .*-workers = 8\n +\+workers = 4.*cannot be taken back:\n +web-1 \$ touch ~\/reloaded\n$/s,
    );
    expect(shown.stdout).not.toContain("hunter2");
    expect((await json(["undo", id.slice(0, 5), "--dry-run", "--yes"])).files).toMatchObject([
      { undone: false },
      { undone: false },
    ]);
    const readOnly = await evolver(["undo", id, "--yes", "--mode", "read-only"]);
    expect(readOnly).toMatchObject({ code: 1, stderr: expect.stringContaining("the mode is read-only") });
    expect(read(edited)).toContain("workers = 8");

    expect((await evolver(["undo", id, "--yes"])).code).toBe(0);
    expect([read(edited), existsSync(created)]).toEqual(["workers = 4\npassword = hunter2hunter2\n", false]);
    expect((await json(["episodes", "show", id])).outcome.status).toBe("unknown");
    expect(await json(["undo", "last", "--yes"])).toMatchObject({
      runId: id,
      files: [{ action: "none" }, { action: "none" }],
    });
    const audit = parseLines(read(join(data, "audit.jsonl"))).filter(({ channel }) => channel === "undo");
    expect(audit.map(({ type, host }) => `${type} ${host}`)).toEqual([
      "decision web-2",
      "decision web-1",
      "decision web-2",
      "execution web-2",
      "decision web-1",
      "execution web-1",
    ]);
  });
});
