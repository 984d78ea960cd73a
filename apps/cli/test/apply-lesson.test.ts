import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import { STALE_LOCK, site } from "./apply-rig.ts";

const answering = (answer, asked = []) => ({
  mode: "strict",
  approve: async (request) => asked.push(request.assessment.command) && answer,
});

describe("what counts", () => {
  test("a fix is approved once, checked, and credited to that lesson alone", async () => {
    const { add, apply, has, counts, evolver } = site();
    const asked = [];
    const { outcome, episode, runId } = await apply(await add(), undefined, answering({ decision: "once" }, asked));
    expect(asked).toEqual(["rm api/api.lock && touch api/up"]);
    expect([outcome, episode.check]).toEqual([{ status: "success", source: "verifier" }, "test -f api/up"]);
    expect([has("api/api.lock"), await counts()]).toEqual([false, [[1, 0, 0]]]);
    await evolver.relearn();
    expect(await counts()).toEqual([[1, 0, 0]]);
    await evolver.feedback(runId, { status: "failure" });
    expect(await counts()).toEqual([[0, 1, 0]]);
  });

  test("a fix stops at its first failure, and a failed check counts against it", async () => {
    const { add, apply, has, counts, plan } = site();
    const id = await add({ commands: ["rmdir {{service}}", "touch {{service}}/up"] });
    expect(await apply(id)).toMatchObject({ result: "failed", outcome: { status: "failure", source: "verifier" } });
    expect([has("api/up"), await counts()]).toEqual([false, [[0, 1, 0]]]);
    expect((await plan(id)).message).toContain("stopped working");
  });

  const edit = { decision: "edit", input: { command: "touch api/more; rm api/api.lock && touch api/up" } };
  test.each([
    ["unconfirmed", "the confirm shows something else", { expect: "{{service}}.pid" }, {}],
    ["unconfirmed", "the text is only a part of a word", { expect: "pi.lock" }, {}],
    ["unconfirmed", "the confirm only complains of the text", { confirm: ["ls x.lock || true"], expect: "x.lock" }, {}],
    ["unconfirmed", "a test says no", { confirm: ["test -f {{service}}/other"], expect: undefined }, {}],
    ["unconfirmed", "the check shows its text already", { checks: ["echo well"], checkShows: "well" }, {}],
    ["refused", "the operator refuses", {}, answering({ decision: "refuse" })],
    ["refused", "the mode is read-only", {}, { mode: "read-only" }],
    ["edited", "the operator edits the fix", {}, answering(edit)],
    ["unchecked", "the check is mistyped", { checks: ["tesst -f up"] }, {}],
    ["unchecked", "the check passes after a broken fix", { commands: ["touch {{service}}/up", "rmdir x"] }, {}],
    ["unchecked", "the check only prints, and the confirm still fits", { commands: ["touch x"], checks: ["ls"] }, {}],
  ])("it is %s, and counts for nothing, when %s", async (result, _when, fields, options) => {
    const { add, apply, has, counts } = site();
    expect(await apply(await add(fields), undefined, options)).toMatchObject({
      result,
      outcome: { status: "unknown" },
    });
    expect(await counts()).toEqual([[0, 0, 0]]);
    if (result === "unconfirmed" || result === "refused") expect(has("api/api.lock")).toBe(true);
  });

  test.each([
    ["a test as the confirm", { confirm: ["test -f {{service}}/api.lock"], expect: undefined }],
    ["a test in brackets as the confirm", { confirm: ["[ -f {{service}}/api.lock ]"], expect: undefined }],
    ["a confirm that fails", { confirm: ["ls {{service}}; exit 3"] }],
    ["the confirm again as the check", { checks: STALE_LOCK.confirm }],
    ["a check that only prints", { checks: ["ls"] }],
    ["a service that takes a moment", { checks: ["test -f second || { touch second; false; }"] }],
    [
      "a folder and a variable for later steps",
      { commands: ["cd {{service}}", "f=api.lock", "rm $f # old", "touch up"] },
    ],
    ["a folder for one step", { commands: ["cd {{service}} && rm api.lock", "cd api && f=up", "touch api/$f"] }],
  ])("it works with %s", async (_with, fields) => {
    const { add, apply } = site();
    expect((await apply(await add(fields))).answer).toMatch(/^Fixed/);
  });

  test("what an operator refused is asked about the next time, in any mode", async () => {
    const { add, apply, has } = site();
    const id = await add();
    await apply(id, undefined, answering({ decision: "refuse", reason: "never by hand" }));
    expect([(await apply(id)).result, has("api/api.lock")]).toEqual(["refused", true]);
  });

  test("a run of a fix that a person has since replaced counts for nothing", async () => {
    const { add, apply, counts, evolver } = site();
    const id = await add();
    const { episode } = await apply(id, undefined, { memory: { ...evolver, record: async () => ({}) } });
    await evolver.memory.edit(id, { commands: ["touch {{service}}/other"] });
    await evolver.record(episode);
    await evolver.drain();
    expect(await counts()).toEqual([[0, 0, 0]]);
  });
});

describe("which lessons", () => {
  const step = (command, output = "") => ({ tool: "ssh_execute", input: { command }, output, exitCode: 0 });
  const repaired = (service, source) => ({
    query: `the ${service} service will not start after a power cut`,
    host: "web-1",
    steps: [
      step(`ls /data/${service}`, `index\n${service}.lock`),
      step(`rm /data/${service}/${service}.lock && appctl start ${service}`),
      step(`appctl status ${service}`, "running"),
    ],
    outcome: { status: "success", source },
  });

  test("a learned one needs two verified runs, and then a value for its slot", async () => {
    const { evolver, plan } = site();
    const learn = async (episode) => {
      await evolver.record(episode);
      await evolver.drain();
      return (await evolver.memory.list({ kind: "lesson" })).items[0].id;
    };
    await learn(repaired("gateway", "verifier"));
    const id = await learn(repaired("tracker", "model"));
    await evolver.memory.edit(id, { note: "A note is no word for its steps." });
    expect((await plan(id)).message).toContain("1 of the 2 verified runs");
    await learn(repaired("billing", "verifier"));
    expect((await plan(id)).fix).toBe("rm /data/api/api.lock && appctl start api");
    expect(await plan(id, { values: {} })).toMatchObject({
      status: "needs-values",
      missing: [{ name: "service", examples: expect.arrayContaining(["gateway", "tracker"]) }],
    });
  });

  test("an imported one is no person's word until a person changes its steps", async () => {
    const { add, plan, evolver } = site();
    const id = await add({}, { by: "import" });
    expect((await plan(id)).message).toContain("no person wrote it");
    await evolver.memory.edit(id, { checks: ["test -e {{service}}/up"] });
    expect((await plan(id)).status).toBe("ready");
  });

  test.each([
    [{ confirm: [], expect: undefined }, "no confirm"],
    [{ checks: [] }, "no check"],
    [{ expect: undefined }, "what its confirm should show"],
    [{ confirm: ["grep -q a b || true"], expect: undefined }, "what its confirm should show"],
    [{ host: "web-2" }, "only for web-2"],
    [{ labels: { role: "db" } }, "role=db"],
    [{ labels: { user: "ada" } }, "another user's"],
    [{ commands: ["# on host db-1\nrm x"] }, "a step on db-1"],
    [{ commands: ['edit_file {"path":"/etc/a"}'] }, "only summed up"],
    [{ confirm: ["d=api; ls $d"], commands: ["rm $d/api.lock"] }, "cannot share $d"],
    [{ commands: [`mysql -p[REDACTED] -e "ALTER USER a IDENTIFIED BY '[REDACTED]'"`] }, "several secrets"],
  ])("one with %j is refused", async (fields, why) => {
    const { add, apply, ran } = site();
    const { error, recorded } = await apply(await add(fields));
    expect([error.message, recorded, ran]).toEqual([expect.stringContaining(why), false, []]);
  });
});

describe("values", () => {
  test("one with quotes and spaces stays one word, also in the expected text", async () => {
    const { add, apply, write, has } = site();
    const service = "it's; touch made";
    write(`${service}/${service}.lock`);
    expect((await apply(await add(), { service })).result).toBe("fixed");
    expect([has(`${service}/up`), has("made")]).toEqual([true, false]);
  });

  test("a process id is never the old one, and must be one", async () => {
    const { add, plan } = site();
    const id = await add({ confirm: ["ps -ef"], expect: "worker.sh", commands: ["kill 4242"], checks: ["true"] });
    const statusWith = async (values) => (await plan(id, { values })).status;
    expect(await Promise.all([{}, { pid: "1" }, { pid: "x" }, { pid: "77", other: "a" }].map(statusWith))).toEqual([
      ...["needs-values", "bad-values", "bad-values", "bad-values"],
    ]);
    expect((await plan(id, { values: { pid: "77" } })).fix).toBe("kill 77");
  });

  test("a slot that only the expected text has needs a value too", async () => {
    const { add, plan } = site();
    const id = await add({ expect: "{{file}}.lock" });
    const given = (file) => plan(id, { values: { service: "api", file } });
    expect((await plan(id)).missing).toEqual([{ name: "file", examples: [] }]);
    expect([(await given("a b")).confirmShows, (await given("")).status]).toEqual([["a b.lock"], "bad-values"]);
  });

  test("a secret needs a value, which is then in no event", async () => {
    const { add, apply, plan, ran } = site();
    const id = await add({ commands: ["echo {{key}} > {{service}}/up"] });
    expect((await plan(id)).message).toContain("key: a secret");
    const { events, result } = await apply(id, { service: "api", key: "blue-horse-9" });
    expect([result, ran[1]]).toEqual(["fixed", "echo blue-horse-9 > api/up"]);
    expect(JSON.stringify(events)).not.toContain("blue-horse");
  });
});

describe("a model", () => {
  const applies = (id) => ({ toolCalls: [{ name: "apply_lesson", input: { id, values: { service: "api" } } }] });
  const runs = (command) => ({ toolCalls: [{ name: "ssh_execute", input: { command } }] });
  const query = "the api service will not start after a power cut";

  test("is told what it can apply, and its run adds no lesson", async () => {
    const { add, run, counts } = site();
    const id = await add();
    const llm = scriptedLlm([runs("ls"), applies(id), runs("ls api"), "Done."]);
    expect((await run({ query }, { llm })).outcome).toEqual({ status: "success", source: "verifier" });
    expect(llm.requests[0].context).toContain(`Apply: apply_lesson(${id}; values: service)`);
    expect(await counts()).toEqual([[1, 0, 0]]);
  });

  test.each([
    ["ends the run with the answer that it gave beforehand, when the check passes", {}, "Beforehand."],
    ["is asked again, whatever it answered beforehand, when the check fails", { commands: ["true"] }, "Afterwards."],
  ])("%s", async (_, lesson, answer) => {
    const { add, run } = site();
    const input = { id: await add(lesson), values: { service: "api" }, answer: "Beforehand." };
    const llm = scriptedLlm([{ toolCalls: [{ name: "apply_lesson", input }] }, "Afterwards."]);
    expect(await run({ query }, { llm })).toMatchObject({ stop: "answered", answer });
  });

  test("is not offered a lesson that cannot be applied", async () => {
    const { add, run } = site();
    await add({}, { by: "import" });
    const llm = scriptedLlm(["Done."]);
    await run({ query }, { llm });
    expect(llm.requests[0].context).toContain("Fix: rm");
    expect(llm.requests[0].context).not.toContain("Apply:");
  });

  test("that goes on to its own fix after a failure does not credit the lesson", async () => {
    const { add, run, evolver } = site();
    const id = await add({ commands: ["rmdir {{service}}"] });
    const llm = scriptedLlm([applies(id), runs("touch api/up"), "Done."]);
    await run({ query, verify: { run: async () => ({ ok: true }) } }, { llm });
    expect((await evolver.memory.get(id)).evidence).toMatchObject({ successes: 0, failures: 1 });
    expect((await evolver.recall({ query, host: "web-1" })).items[0].commands).toEqual(["touch api/up"]);
  });
});
