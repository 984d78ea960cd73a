import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createEvolver } from "@evolver/learn";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd, freePort, startSshd } from "@evolver/test-rig/sshd";
import { scriptedLlm } from "@evolver/testing";
import { createSsh, sshTools } from "@evolver/tools-ssh";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { EventLog } from "../src/runs/event-log.ts";
import { eventually, executes, fixed, serve, TOKENS } from "./rig.ts";

test("a replay keeps its order and every event but the oldest live output", () => {
  const event = fc.oneof(
    fc.nat(400_000).map((size) => ({ type: "tool-output", callId: "c", text: "x".repeat(size) })),
    fc.constant({ type: "retry", reason: "r" }),
  );
  fc.assert(
    fc.property(fc.array(event, { maxLength: 20, size: "max" }), fc.nat(20), (events, after) => {
      const log = new EventLog();
      const wanted = events.map((each) => log.add(each)).slice(after);
      const replay = log.after(after);
      const firstLive = replay.find(({ event }) => event.text !== undefined)?.seq ?? Infinity;
      const kept = wanted.filter(({ seq, event }) => event.type === "retry" || seq >= firstLive);
      expect(replay.map(({ seq }) => seq)).toEqual(kept.map(({ seq }) => seq));
      expect(replay.at(-1)).toBe(wanted.at(-1));
      expect(replay.reduce((sum, { event }) => sum + (event.text?.length ?? 0), 0)).toBeLessThanOrEqual(1e6);
    }),
    { numRuns: 30 },
  );
});

test("a server without an agent says so", async () => {
  const { call, ok } = await serve();
  expect(await ok("GET /api/whoami")).toEqual({ role: "operate", scope: "a", hosts: [] });
  expect((await call("operate", "POST /api/runs", { query: "hello" })).body.error.code).toBe("unsupported");
});

describe.skipIf(!findSshd())("a run on a real host", () => {
  let sshd;
  let ssh;
  beforeAll(async () => {
    sshd = await startSshd();
    ssh = createSsh({ configFile: sshd.configFile });
  });
  afterAll(async () => {
    await ssh?.close();
    await sshd?.stop();
  });

  /** `script` is given a path that does not exist yet. */
  async function operating(script, { rules, server, ...agent } = {}) {
    const file = join(scratch(), "made");
    const llm = scriptedLlm(script(file));
    const audited = [];
    const audit = { append: async (entry) => void audited.push(entry) };
    const options = ({ hosts }) => ({ llm, tools: sshTools({ ssh, hosts, rules }), audit, ...agent });
    const served = await serve({ agent: { hosts: [sshd.host], options }, ...server });
    const page = await served.connect("operate");
    const start = async (request) =>
      (await page.send({ type: "start", query: "create the marker file", ...request })).runId;
    async function answer(runId, reply) {
      const { request } = await page.event("approval-request");
      return page.send({ type: "answer", runId, approvalId: request.id, answer: reply });
    }
    return { ...served, file, llm, audited, page, start, answer };
  }

  test("waits for approval, is checked, and reports what was learned", async () => {
    const { file, page, start, answer, ok } = await operating((file) => [
      executes(`touch ${file} && echo made`),
      "Done.",
    ]);
    const runId = await start({ verify: `test -f ${file}` });
    await page.event("approval-request");
    expect((await ok(`GET /api/runs/${runId}`)).state).toBe("waiting");
    expect(existsSync(file)).toBe(false);
    expect(await answer(runId, { decision: "once" })).toMatchObject({ type: "ok" });
    expect(await answer(runId, { decision: "refuse" })).toMatchObject({ type: "error", code: "conflict" });

    expect((await page.event("tool-output")).text).toContain("made");
    expect((await page.event("learned")).changes).toContainEqual(expect.objectContaining({ kind: "lesson" }));
    expect(await ok(`GET /api/runs/${runId}`)).toMatchObject({
      state: "ended",
      end: { outcome: { status: "success", source: "verifier" } },
      learned: { summary: expect.stringContaining("touch") },
    });
    await ok("POST /api/reset", { scope: "a" });
    expect((await ok("GET /api/runs")).items).toEqual([]);
  });

  test("that cannot be reached is no evidence against a fix, and no sighting of the host", async () => {
    const configFile = join(scratch(), "config");
    writeFileSync(configFile, `Host lost\nHostName 127.0.0.1\nPort ${await freePort()}\n`);
    const client = createSsh({ configFile });
    onTestFinished(() => client.close());
    const [query, fix] = ["the spool folder is missing", "mkdir -p /tmp/spool/outgoing"];
    const llm = scriptedLlm([executes(fix), "No luck.", executes(fix), "No luck."]);
    const options = ({ hosts }) => ({ llm, mode: "auto", tools: sshTools({ ssh: client, hosts }) });
    const { ok, evolver } = await serve({ agent: { hosts: ["lost"], options } });
    await evolver.record(fixed("taught", query, fix));
    for (const verify of ["test -d /tmp/spool/outgoing", undefined]) {
      const { id } = await ok("POST /api/runs", { query, verify });
      await eventually(async () => expect((await ok(`GET /api/runs/${id}`)).learned).toBeDefined());
      expect((await evolver.episodes.get(id)).episode.steps).toMatchObject([{ notRun: true }]);
    }
    const { items } = await evolver.memory.list();
    expect(items.filter(({ kind }) => kind === "lesson")).toMatchObject([
      { standing: "active", avoid: [], evidence: { successes: 1, failures: 0, unknown: 0 } },
    ]);
    expect(items.map(({ name }) => name)).not.toContain("lost");
  });

  test("shows the outcome that feedback gave it, whether that came here or through another process", async () => {
    const { page, start, ok, connect, store } = await operating(() => ["Done."]);
    const runId = await start({ verify: "true" });
    await page.event("learned");
    const pushed = ({ messages }, status) =>
      eventually(() => expect(messages.findLast(({ run }) => run).run.end.outcome).toEqual({ status, source: "user" }));
    await ok(`POST /api/episodes/${runId}/feedback`, { status: "failure" });
    await pushed(page, "failure");

    const elsewhere = createEvolver({ store, scope: "a" });
    await elsewhere.feedback(runId, { status: "success" });
    expect((await ok("GET /api/runs")).items[0].end.outcome.status).toBe("success");
    await elsewhere.feedback(runId, { status: "failure" });
    expect((await ok(`GET /api/runs/${runId}`)).end.outcome.status).toBe("failure");
    await elsewhere.feedback(runId, { status: "success" });
    const { messages } = await connect("operate");
    await eventually(() => expect(messages[0].runs[0].end.outcome.status).toBe("success"));
  });

  test("goes on without its page, and a new one catches up with no gap or repeat", async () => {
    const { page, start, connect, ok } = await operating((file) => [executes(`touch ${file}`), "Done."]);
    const runId = await start();
    const { request } = await page.event("approval-request");
    page.socket.terminate();
    await ok(`POST /api/runs/${runId}/answer`, { approvalId: request.id, answer: { decision: "once" } });

    const again = await connect("operate");
    await again.send({ type: "watch", runId, after: page.entries().at(-1).seq });
    await again.event("learned");
    expect(again.messages[0]).toMatchObject({ type: "ready", runs: [{ id: runId }] });
    const seen = [...page.entries(), ...again.entries()].map(({ seq, at, event }) => ({ seq, at, event }));
    expect(seen.map(({ seq }) => seq)).toEqual(seen.map((_, i) => i + 1));
    expect((await ok(`GET /api/runs/${runId}/events`)).items).toEqual(seen);
  });

  test("takes silence for a denial, and learns no preference from it", async () => {
    const server = { limits: { approvalMs: 50 } };
    const { file, page, start, evolver } = await operating((file) => [executes(`touch ${file}`), "No."], { server });
    await start();
    await page.event("learned");
    expect(await page.event("decision")).toMatchObject({ allowed: false, by: "nobody" });
    expect([existsSync(file), (await evolver.stats()).records.preference]).toEqual([false, 0]);
  });

  test("learns a refusal as a preference", async () => {
    const { file, page, start, answer, ok } = await operating((file) => [executes(`touch ${file}`), "No."]);
    await answer(await start(), { decision: "refuse", reason: "not on Fridays" });
    await page.event("learned");
    expect(existsSync(file)).toBe(false);
    expect((await ok("GET /api/memory?kind=preference")).items).toMatchObject([{ reason: "not on Fridays" }]);
  });

  test('keeps "always" for the next run of that scope alone', async () => {
    const script = (file) => [1, 2, 3].flatMap(() => [executes(`touch ${file}`), "Done."]);
    const { page, start, answer, ok } = await operating(script);
    await answer(await start(), { decision: "always" });
    await page.event("run-end");
    const second = await start();
    await page.event("run-end", ({ runId }) => runId === second);
    expect(await page.event("decision", ({ by }) => by === "grant")).toMatchObject({ allowed: true });
    const { id } = await ok("POST /api/runs", { query: "again" }, "other");
    await eventually(async () => expect((await ok(`GET /api/runs/${id}`, undefined, "other")).state).toBe("waiting"));
  });

  test("can be cancelled, is still recorded, and until then counts toward the limit", async () => {
    const settings = { mode: "auto", server: { limits: { runs: 1 } } };
    const { page, start } = await operating(() => [executes("echo begun; sleep 600")], settings);
    const runId = await start();
    await page.event("tool-output");
    expect(await page.send({ type: "start", query: "more" })).toMatchObject({ code: "rate_limited" });
    await page.send({ type: "cancel", runId });
    expect(await page.event("run-end")).toMatchObject({ stop: "aborted", recorded: true });
  });

  test("reaches no host but those of its token", async () => {
    const tokens = [...TOKENS, { token: "hostless", role: "operate", scope: "a", hosts: [] }];
    const elsewhere = { toolCalls: [{ name: "ssh_execute", input: { command: "true", host: "unlisted" } }] };
    const { call, page, start } = await operating(() => [elsewhere, "No."], { server: { tokens } });
    for (const request of [{ host: "unlisted" }, { hosts: ["unlisted"] }]) {
      expect((await call("operate", "POST /api/runs", { query: "x", ...request })).status).toBe(403);
    }
    expect((await call("hostless", "POST /api/runs", { query: "x", host: sshd.host })).status).toBe(403);
    const runId = await start();
    expect((await page.event("run-end")).episode.steps).toEqual([]);
    expect((await call("hostless", `GET /api/runs/${runId}`)).status).toBe(404);
  });

  test.each([
    ["the mode", { mode: "read-only" }],
    ["a rule", { mode: "auto", rules: { deny: ["touch *"] } }],
    ["a plugin", { mode: "auto", plugins: [{ name: "freeze", beforeTool: () => ({ deny: "frozen" }) }] }],
    ["silence", { server: { limits: { approvalMs: 50 } } }],
  ])("does not run a verify command that %s denies", async (_, settings) => {
    const { file, page, start, audited } = await operating(() => ["Done."], settings);
    const runId = await start({ verify: `touch ${file}` });
    expect((await page.event("run-end")).outcome.status).toBe("unknown");
    expect(existsSync(file)).toBe(false);
    expect(audited).toMatchObject([{ type: "decision", runId, callId: "verify", allowed: false }]);
  });

  test("asks before a verify command that changes something, and keeps the edited one as the check", async () => {
    const { file, page, start, answer, audited } = await operating(() => ["Done."]);
    const command = `test -f ${file}`;
    await answer(await start({ verify: `touch ${file}` }), { decision: "edit", input: { command } });
    expect((await page.event("run-end")).episode).toMatchObject({ check: command, outcome: { status: "failure" } });
    expect(audited.filter(({ type }) => type === "execution")).toMatchObject([{ command }]);
  });

  test("that waits for a person is interrupted and learned when the server closes", async () => {
    const { file, page, start, close, store } = await operating((file) => [executes(`touch ${file}`)]);
    const runId = await start();
    await page.event("approval-request");
    const [[code]] = await Promise.all([once(page.socket, "close"), close()]);
    expect([code, (await page.event("run-end")).stop, existsSync(file)]).toEqual([1001, "aborted", false]);
    expect((await createEvolver({ store, scope: "a" }).episodes.get(runId)).state).toBe("learned");
  });

  test("that is working may finish when the server closes", async () => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const { page, start, close } = await operating(() => [() => held], { server: { limits: { drainMs: 100_000 } } });
    await start();
    const closed = close();
    expect(await page.send({ type: "start", query: "more" })).toMatchObject({ code: "draining" });
    release("Done.");
    await closed;
    expect((await page.event("run-end")).stop).toBe("answered");
  });
});
