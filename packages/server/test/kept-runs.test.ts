import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EvolverError } from "@evolver/core";
import { createEvolver } from "@evolver/learn";
import { createRedactor, jsonlStore, memoryStore } from "@evolver/memory";
import { onEveryStore } from "@evolver/test-rig/every-store";
import { scratch } from "@evolver/test-rig/scratch";
import { runScript } from "@evolver/test-rig/script";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { LogRedactor } from "../src/runs/kept/log-redactor.ts";
import { isGone, thisOwner } from "../src/runs/kept/owner.ts";
import { sizeLimit } from "../src/runs/kept/size-limit.ts";
import { eventually, executes, fixed, TOKENS } from "./rig.ts";
import { serveRuns, storedText } from "./run-rig.ts";

async function survivesKill({ location, open }) {
  const child = runScript(new URL("processes/serve.ts", import.meta.url), location);
  await child.printed(1);
  const post = (path, body) =>
    fetch(`${child.lines[0]}/api/${path}`, {
      method: "POST",
      headers: { authorization: "Bearer operate" },
      body: JSON.stringify(body),
    }).then((reply) => reply.json());
  const { id } = await post("runs", { query: "free the api's lock", labels: { role: "web" } });

  const store = open();
  const beside = await serveRuns([], { store });
  const page = await beside.connect("operate");
  await page.send({ type: "watch", runId: id });
  const answers = [
    { decision: "refuse", reason: "it has clients" },
    { decision: "edit", input: { command: "rm -f /run/api.lock" } },
    { decision: "once" },
  ];
  let answered;
  for (const answer of answers) {
    answered = (await beside.until(id, ({ approval }) => approval && approval.request.id !== answered)).approval.request
      .id;
    await post(`runs/${id}/answer`, { approvalId: answered, answer });
  }
  await page.event(
    "decision",
    ({ callId }) =>
      callId === page.entries().findLast(({ event }) => event.call?.input.command.includes("start"))?.event.call.id,
  );
  expect((await beside.call("operate", `POST /api/runs/${id}/cancel`)).status).toBe(409);
  expect((await beside.ok(`GET /api/runs/${id}`)).state).toBe("running");
  await beside.close();
  await child.kill();

  const [{ ok, events, evolver, run, llm }] = await Promise.all([
    serveRuns(["It may be up."], { store }),
    serveRuns([], { store }),
  ]);
  expect((await ok("GET /api/runs")).items).toMatchObject([{ id, state: "ended", interrupted: "crash" }]);
  const shown = page.entries().map(({ event }) => event);
  expect((await events(id)).slice(0, shown.length + 1)).toMatchObject([...shown, { type: "run-end", stop: "aborted" }]);
  expect((await evolver.episodes.get(id)).episode).toMatchObject({
    labels: { role: "web" },
    outcome: { status: "unknown" },
    steps: [
      { input: { command: "systemctl stop api" }, refused: { by: "operator", reason: "it has clients" } },
      { input: { command: "rm -f /run/api.lock" }, ok: true, output: "gone" },
      { input: { command: "systemctl start api" }, ok: false, output: expect.stringContaining("Interrupted") },
    ],
  });
  await run({ query: "is it up?", continues: id });
  expect(llm.requests[0].messages.filter(({ role }) => role === "tool").map(({ content }) => content)).toEqual([
    expect.stringContaining("it has clients"),
    expect.stringContaining("The operator changed this call"),
    expect.stringContaining("Whether it took effect is unknown"),
  ]);
}

onEveryStore(
  (fresh) =>
    test("a run outlives a kill of its server, and another leaves it alone until then", async () =>
      survivesKill(await fresh())),
  ["sqlite", "postgres"],
);

test("opens the runs that format 4 stored: a thread with a correction, and one that was cut off", async () => {
  const folder = scratch();
  cpSync(new URL("fixtures/format-4-runs", import.meta.url), folder, { recursive: true });
  const store = jsonlStore(folder);
  onTestFinished(() => store.close());
  const { ok, events, llm, until } = await serveRuns(["Yes."], { store, work: false, limits: { runDays: 100_000 } });
  const [cutOff, correction, first] = (await ok("GET /api/runs")).items;
  expect([cutOff.interrupted, correction.kept.runs]).toEqual(["crash", [first.id]]);
  expect((await events(cutOff.id)).find(({ type }) => type === "recall").items).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining("use reload") }),
  );
  await ok(`POST /api/runs/${correction.id}/take-back`);
  expect((await ok("GET /api/memory?kind=preference")).items).toEqual([]);
  await until((await ok("POST /api/runs", { query: "is it up?", continues: correction.id })).id, (run) => run.end);
  expect(llm.requests[0].messages.map(({ role }) => role).join()).toBe(
    "user,assistant,tool,assistant,user,assistant,user",
  );
});

test("an owner on another machine is gone only once its lease has run out", () => {
  const elsewhere = { ...thisOwner(), machine: "another", pid: 2 ** 30 };
  expect([thisOwner(), elsewhere, { ...elsewhere, leaseUntil: Date.now() - 1 }].map(isGone)).toEqual([
    false,
    false,
    true,
  ]);
});

test("a shutdown is told from a cancellation", async () => {
  const store = memoryStore();
  const { ok, until, close } = await serveRuns([executes("touch /a"), executes("touch /b")], { store });
  const ids = [];
  for (const query of ["one", "two"])
    ids.push((await until((await ok("POST /api/runs", { query })).id, (run) => run.approval)).id);
  await ok(`POST /api/runs/${ids[0]}/cancel`);
  await close();
  const { items } = await (await serveRuns([], { store })).ok("GET /api/runs");
  expect(items.map(({ end, interrupted }) => [end.stop, interrupted])).toEqual([
    ["aborted", "shutdown"],
    ["aborted", undefined],
  ]);
});

test("an edit that cannot run leaves the question open", async () => {
  const { ok, answer, until, evolver } = await serveRuns([executes("touch /a"), "Done."]);
  const { id } = await ok("POST /api/runs", { query: "mark it" });
  for (const input of [{ command: " " }, {}, { command: "login [REDACTED]" }])
    expect((await answer(id, { decision: "edit", input })).body.error.code).toBe("invalid_input");
  await answer(id, { decision: "edit", input: { command: "touch /b" } });
  await until(id, (run) => run.end);
  expect((await evolver.episodes.get(id)).episode.steps).toMatchObject([{ input: { command: "touch /b" } }]);
});

test.each([
  ["an agent that redacts", {}],
  ["one that does not", { redact: false }],
])(
  "a reader watches %s, and neither it nor the store's files get a secret that shows itself late",
  async (_, agent) => {
    const [folder, secret] = [scratch(), "Tr0ub4dor-x9"];
    const store = jsonlStore(folder);
    onTestFinished(() => store.close());
    const tokens = [...TOKENS, { token: "db-reader", role: "read", scope: "a", hosts: ["db-1"] }];
    const script = [
      executes("cat /srv/note"),
      { text: `Trying ${secret}.`, ...executes(`mysql -p${secret} -e 'flush hosts'`) },
      "Flushed.",
    ];
    const print = (command) => (command.startsWith("cat") ? `try ${secret} first` : "ok");
    const { ok, call, connect, answer, events, until } = await serveRuns(script, { store, tokens, print, agent });
    const [reader, outsider] = [await connect("read"), await connect("db-reader")];
    const { id: runId } = await ok("POST /api/runs", { query: "flush the hosts" });
    await reader.send({ type: "watch", runId });
    const { request } = await reader.event("approval-request");
    expect(request.call.input.command).toBe("mysql -p[REDACTED] -e 'flush hosts'");
    expect((await ok(`GET /api/runs/${runId}`)).approval.request.call.input.command).toContain(secret);
    const waiting = await until(runId, (run) => run.approval, "read");
    const controls = [
      { type: "answer", runId, approvalId: request.id, answer: { decision: "once" } },
      { type: "cancel", runId },
      { type: "start", query: "x" },
    ];
    for (const message of controls) expect(await reader.send(message)).toMatchObject({ code: "forbidden" });
    await answer(runId, { decision: "once" });
    await reader.event("learned");

    const replay = JSON.stringify(await events(runId, "read"));
    expect(replay).toContain("try [REDACTED] first");
    const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
    expect(JSON.stringify([replay, waiting, reader.messages, files])).not.toContain(secret);
    expect(outsider.messages).toMatchObject([{ type: "ready", runs: [] }]);
    expect((await call("db-reader", `GET /api/runs/${runId}/events`)).status).toBe(404);
  },
);

test("a secret that was never stored is no reason to rewrite the store", async () => {
  let compactions = 0;
  const store = { ...memoryStore(), compact: async () => void compactions++ };
  const script = [executes("cat /etc/motd"), executes("mysql -pTr0ub4dor-x9 -e status"), "It is up."];
  const { run } = await serveRuns(script, { store, agent: { mode: "auto" } });
  await run({ query: "is the database up? DB_PASSWORD=Tr0ub4dor-x9" });
  expect(compactions).toBe(0);
  expect(await storedText(store)).not.toContain("Tr0ub4dor");
});

test("a reader is not shown what was recalled for a user", async () => {
  const { ok, run, events } = await serveRuns(["Noted."]);
  await ok("POST /api/memory", { kind: "fact", text: "the preferred pager is moss", user: "ada" });
  const { id } = await run({ query: "which is the preferred pager?", labels: { user: "ada" } });
  expect(JSON.stringify(await events(id))).toContain("moss");
  expect(JSON.stringify(await events(id, "read"))).not.toContain("moss");
});

test("a secret is hidden however the stream cut it", () => {
  const text = "it is the-walrus-key, I think";
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(text.length)), (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), text.length];
      const pieces = ends.map((end, at) => ({
        seq: at + 1,
        event: { type: "text", delta: text.slice(ends[at - 1] ?? 0, end) },
      }));
      const kept = new LogRedactor(createRedactor({ secrets: ["the-walrus-key"] }), []).entries(pieces);
      expect(kept.map(({ event }) => event.delta).join("")).toBe("it is [REDACTED], I think");
    }),
    { numRuns: 30 },
  );
});

test("a very long run keeps every step, with less and less of its output", () => {
  const result = { ok: true, output: "x".repeat(200_000) };
  const kept = sizeLimit()(Array.from({ length: 200 }, (_, seq) => ({ seq, event: { type: "tool-result", result } })));
  expect(kept).toHaveLength(200);
  expect(JSON.stringify(kept).length).toBeLessThan(8_300_000);
});

test("forgetting in another process erases a run, and the record's text in other runs; a reset erases the rest", async () => {
  const script = [executes("quokkactl flush"), "Flushed.", "I would try that."];
  const { run, ok, store, events } = await serveRuns(script, { agent: { mode: "auto" } });
  const taught = await run({ query: "the quokka queue is stuck", verify: "cat /health" });
  const shown = await run({ query: "the quokka queue is stuck" });
  expect(JSON.stringify(await events(shown.id))).toContain("quokkactl flush");
  const lesson = taught.learned.changes.find(({ kind }) => kind === "lesson");
  await createEvolver({ store, scope: "a" }).memory.forget(lesson.id);
  expect((await ok("GET /api/runs")).items).toMatchObject([{ id: shown.id }]);
  expect(await storedText(store)).not.toContain("quokkactl flush");
  expect(await ok("GET /api/export")).not.toContain("run-start");
  await ok("POST /api/reset", { scope: "a" });
  expect(await storedText(store)).not.toContain("quokka");
});

test("runs are paged and filtered, and go past the limit, or with their episode", async () => {
  const { run, ok, store } = await serveRuns(Array(4).fill("Done."), { limits: { keptRuns: 3 } });
  for (const [query, host] of [["oldest"], ["disk full", "db-1"], ["磁盘满了"], ["Disk slow"]])
    await run({ query, host });
  const tasks = async (query) => (await ok(`GET /api/runs?${query}`)).items.map((each) => each.query);
  await eventually(async () => expect(await tasks("")).toEqual(["Disk slow", "磁盘满了", "disk full"]));
  const { next } = await ok("GET /api/runs?search=disk&limit=1");
  expect(await tasks(`search=disk&after=${next}`)).toEqual(["disk full"]);
  expect([await tasks("host=DB-1"), await tasks("channel=alert")]).toEqual([["disk full"], []]);
  await createEvolver({ store, scope: "a", now: () => Date.now() + 91 * 86_400_000 }).runJobs();
  expect(await tasks("")).toEqual([]);
  expect(await store.list({ prefix: "s/a/run-log/", limit: 1 })).toEqual([]);
});

test("a run goes on while the store is down, and is kept whole once it is back", async () => {
  const inner = memoryStore();
  let down = false;
  const fault = () => Promise.reject(new EvolverError("store_unavailable", "It is down."));
  const store = { ...inner, commit: (writes) => (down ? fault() : inner.commit(writes)) };
  const { ok, until, events, warnings, evolver } = await serveRuns([executes("cat /a"), "Read."], {
    store,
    work: false,
  });
  await evolver.record(fixed("e1", "the disk is full", "apt-get clean"));
  await evolver.drain();
  down = true;
  const { id } = await ok("POST /api/runs", { query: "read it" });
  await until(id, (run) => run.end);
  const shown = await events(id);
  down = false;
  await eventually(async () => expect(await events(id, "read")).toEqual(shown));
  expect(warnings.filter((message) => message.includes("Runs cannot be kept"))).toHaveLength(1);
});
