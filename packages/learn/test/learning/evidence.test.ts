import { describe, expect, test } from "vitest";
import { failed, ok, start, times, worked } from "./runs.ts";

const [task, fix] = ["the api returns 502", "systemctl restart api"];
const fleet = (size, ending = worked) => times(size, (i) => ending(task, [fix], { host: `h-${i}` }));

async function proven(options) {
  const evolver = start(options);
  await evolver.learn(worked(task, [fix], { host: "web-1" }));
  const [{ id }] = await evolver.all("lesson");
  return { evolver, id, evidence: async () => (await evolver.memory.get(id)).evidence };
}

describe("what never ran is no evidence", () => {
  const call = (command, rest) => ({ tool: "ssh_execute", input: { command }, ...rest });

  test.each([
    ["marked so", call(fix, { notRun: true, output: "no luck" })],
    [
      "a refused connection",
      call(fix, { exitCode: 255, output: "ssh: connect to host web-2 port 22: Connection refused" }),
    ],
    ["an unknown key", call(fix, { exitCode: 255, output: "Host key verification failed." })],
    ["a connection that timed out", call(fix, { ok: false, output: "Cannot reach web-2: connect timed out." })],
    ["a library's fault", call(fix, { ok: false, output: "Error: connect ECONNREFUSED 10.0.0.7:22" })],
    ["through ssh", call(`ssh web-2 '${fix}'`, { exitCode: 255, output: "ann@web-2: Permission denied (publickey)." })],
  ])("%s", async (_, step) => {
    const { evolver, id, evidence } = await proven();
    const tools = await evolver.evomap.tools();
    await evolver.learn(times(3, () => failed(task, [step], { host: "web-2", shown: [id] })));
    expect(await evidence()).toMatchObject({ successes: 1, failures: 0, unknown: 0 });
    expect(await evolver.advice(task, "web-2")).toMatchObject({ run: [fix], avoid: [] });
    expect(await evolver.all("host")).toMatchObject([{ name: "web-1" }]);
    expect(await evolver.evomap.tools()).toEqual(tools);
    expect((await evolver.stats()).totals).toMatchObject({ failures: 0, unknown: 3 });
  });

  test("the half of a fix that did run is not blamed", async () => {
    const evolver = start();
    await evolver.learn(failed(task, ["rm /run/api.lock", call(fix, { notRun: true })]));
    expect((await evolver.advice(task)).avoid).toEqual([]);
  });

  test("a change after which the host cannot be looked at is still blamed", async () => {
    const evolver = start();
    await evolver.learn(failed(task, ["ufw enable", call("uptime", { notRun: true })]));
    expect((await evolver.advice(task)).avoid).toEqual(["ufw enable"]);
  });

  test.each([
    ["bash: line 1: tesst: command not found", 0],
    ["sh: 1: tesst: not found", 0],
    ["bash: -c: line 2: syntax error: unexpected end of file", 0],
    ["bash: line 1: [: missing `]'", 0],
    ["curl: (22) 404: not found", 1],
    ["nginx: [emerg] syntax error in /etc/nginx/nginx.conf", 1],
  ])("a check that said %j counts as %i failures", async (note, failures) => {
    const { evolver, evidence } = await proven();
    await evolver.learn(worked(task, [fix], { outcome: { status: "failure", source: "verifier", note } }));
    expect((await evidence()).failures).toBe(failures);
  });
});

describe("a host's own trials survive in a fleet", () => {
  const here = (ending, count) => times(count, () => ending(task, [fix], { host: "web-1" }));

  test("its failures, before or after a thousand other hosts' successes", async () => {
    for (const episodes of [
      [...here(failed, 3), ...fleet(1_000)],
      [...fleet(40), ...here(failed, 3)],
    ]) {
      const evolver = start();
      await evolver.learn(episodes);
      expect(await evolver.advice(task, "web-1")).toMatchObject({ run: [], avoid: [fix] });
      expect((await evolver.recall({ query: task, host: "web-1" })).context).toContain("failed on this host");
      expect((await evolver.advice(task, "web-2")).run).toEqual([fix]);
      expect((await evolver.all("lesson"))[0].evidence.recent).toHaveLength(30);
    }
  });

  test("its successes, when the fix fails everywhere else", async () => {
    const evolver = start();
    await evolver.learn(here(worked, 5), fleet(100, failed));
    expect((await evolver.advice(task, "web-1")).run).toEqual([fix]);
    expect((await evolver.advice(task, "web-2")).run).toEqual([]);
  });

  test("through feedback and an export", async () => {
    const [evolver, copy] = [start(), start()];
    const failures = here(failed, 3);
    await evolver.learn(failures, fleet(60));
    await copy.import(await evolver.lines());
    expect((await copy.advice(task, "web-1")).run).toEqual([]);
    for (const { id } of failures) await evolver.feedback(id, { status: "success" });
    expect((await evolver.advice(task, "web-1")).run).toEqual([fix]);
  });

  test("but not a person's correction of the commands", async () => {
    const evolver = start();
    await evolver.learn(here(failed, 5), fleet(60));
    const [{ id }] = await evolver.all("lesson");
    await evolver.memory.edit(id, { commands: ["apictl bounce"] });
    await evolver.learn(times(60, (i) => worked(task, ["apictl bounce"], { host: `h-${i}`, shown: [id] })));
    expect((await evolver.advice(task, "web-1")).run).toEqual(["apictl bounce"]);
  });
});

test("a time in the future counts as now", async () => {
  const evolver = start();
  const early = worked(task, [fix], { startedAt: "2062-01-01T00:00:00Z" });
  await evolver.learn(
    early,
    times(3, () => failed(task, [fix])),
  );
  expect((await evolver.advice(task)).avoid).toEqual([fix]);
  expect(Date.parse((await evolver.episodes.get(early.id)).at)).toBeLessThanOrEqual(Date.now());
});

describe("an id that is taken", () => {
  const first = worked(task, [fix], { id: "deploy-1", host: "web-1" });

  test.each([
    ["task", { query: "add the user bob" }],
    ["host", { host: "web-2" }],
    ["command", { steps: [ok("useradd bob")] }],
    ["time", { startedAt: "2026-01-01" }],
  ])("by a run with another %s is reported, also after pruning", async (_, other) => {
    let now = Date.parse("2026-02-01");
    const evolver = start({ now: () => now });
    await evolver.learn(first);
    for (const day of ["2026-02-02", "2027-02-01"]) {
      now = Date.parse(day);
      await evolver.runJobs();
      expect(await evolver.record({ ...first, ...other })).toEqual({ id: "deploy-1", duplicate: true, conflict: true });
      expect(await evolver.record({ ...first, outcome: undefined })).toEqual({ id: "deploy-1", duplicate: true });
    }
    expect((await evolver.episodes.get("deploy-1")).episode).toBeUndefined();
    expect(evolver.events.filter(({ code }) => code === "episode_id_clash")).toMatchObject(
      times(2, () => ({ message: expect.stringContaining("deploy-1") })),
    );
  });
});
