import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd, startSshd } from "@evolver/test-rig/sshd";
import { scriptedLlm } from "@evolver/testing";
import { createSsh, planUndo, sshTools } from "@evolver/tools-ssh";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually, executes, serve, TOKENS } from "./rig.ts";

const read = (path) => readFileSync(path, "utf8");

describe.skipIf(!findSshd())("undoing a run over HTTP", () => {
  let sshd, ssh;
  beforeAll(async () => {
    sshd = await startSshd();
    ssh = createSsh({ configFile: sshd.configFile });
  });
  afterAll(() => ssh.close().then(() => sshd.stop()));

  /** A run that changed two files, made a third, and ran a command. `gate` holds the agent's options, to be changed. */
  async function afterRun() {
    const folder = scratch();
    const [one, two, made, mark] = ["one", "two", "made", "mark"].map((name) => join(folder, name));
    for (const path of [one, two]) writeFileSync(path, "old\n");
    const writes = [one, two, made].map((path) => ({ name: "write_file", input: { path, content: "new\n" } }));
    const llm = scriptedLlm([{ toolCalls: writes }, executes(`touch ${mark}`), executes(`ls ${mark}`), "Done."]);
    const saved = new Map();
    const changes = { save: async (change) => void saved.set(change.id, change) };
    const audited = [];
    const gate = { mode: "auto", audit: { append: async (entry) => void audited.push(entry) } };
    const server = await serve({
      tokens: [...TOKENS, { token: "db", role: "operate", scope: "a", hosts: ["db-1"] }],
      agent: {
        hosts: [sshd.host, "db-1"],
        options: ({ hosts }) => ({ llm, tools: sshTools({ ssh, hosts, changes }), ...gate }),
        planUndo: ({ signal }) => planUndo([...saved.values()], { ssh, changes, signal }),
      },
    });
    const { id } = await server.ok("POST /api/runs", { query: "change the files", verify: "true" });
    await eventually(async () => (await server.ok(`GET /api/runs/${id}`)).learned.summary);
    return { ...server, id, undo: `/api/runs/${id}/undo`, one, two, made, mark, gate, audited };
  }

  test("shows the diffs, restores what was shown, keeps later changes, and is audited", async () => {
    const { ok, call, id, undo, one, two, made, mark, audited } = await afterRun();
    const first = await ok(`GET ${undo}`);
    expect(first.files.map(({ action }) => action)).toEqual(["remove", "restore", "restore"]);
    expect(first.files[2].diff).toContain("-new\n+old");
    expect(first.commands).toEqual([{ hosts: [sshd.host], command: `touch ${mark}` }]);
    const others = await Promise.all(["record", "other", "db"].map((token) => call(token, `POST ${undo}`, {})));
    expect(others.map(({ status }) => status)).toEqual([403, 404, 404]);

    writeFileSync(two, "theirs\n");
    expect((await call("operate", `POST ${undo}`, { digest: first.digest })).status).toBe(409);
    expect(read(one)).toBe("new\n");

    const { digest } = await ok(`GET ${undo}`);
    const twice = await Promise.all([1, 2].map(() => call("operate", `POST ${undo}`, { digest })));
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(twice.find(({ status }) => status === 200).body.files).toMatchObject([
      { undone: true },
      { undone: false, reasonCodes: [{ code: "undo_changed" }] },
      { undone: true },
    ]);
    expect([read(one), read(two), existsSync(made)]).toEqual(["old\n", "theirs\n", false]);
    const pair = [
      { runId: id, type: "decision", allowed: true, by: "operator" },
      { runId: id, type: "execution", ok: true },
    ];
    expect(audited.filter(({ channel }) => channel === "undo")).toMatchObject([...pair, ...pair]);
    expect((await ok(`GET /api/runs/${id}`)).end.outcome.status).toBe("unknown");
  });

  test("changes nothing in read-only mode, against a plugin, or with no audit log", async () => {
    const { ok, id, undo, one, gate } = await afterRun();
    const stops = [
      [{ mode: "read-only" }, "read-only"],
      [{ mode: "auto", plugins: [{ name: "freeze", beforeTool: () => ({ deny: "not today" }) }] }, "not today"],
      [{ plugins: [], audit: { append: () => Promise.reject(new Error("full")) } }, "audit log"],
    ];
    for (const [options, reason] of stops) {
      Object.assign(gate, options);
      const { files } = await ok(`POST ${undo}`, {});
      expect(files).toMatchObject(Array(3).fill({ undone: false, reason: expect.stringContaining(reason) }));
    }
    expect([read(one), (await ok(`GET /api/runs/${id}`)).end.outcome.status]).toEqual(["new\n", "success"]);
  });
});
