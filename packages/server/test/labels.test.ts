import { scriptedLlm } from "@evolver/testing";
import { expect, test } from "vitest";
import { eventually, fixed, serve } from "./rig.ts";

test("a lesson is added for a place, and recalled there with its parts while the budget lasts", async () => {
  const { ok } = await serve();
  const query = "a service will not start after a power cut";
  const parts = {
    cause: "a stale lock",
    confirm: ["ls /run/{{service}}"],
    expect: "lock",
    commands: ["rm /run/{{service}}/lock"],
  };
  await ok("POST /api/memory", { kind: "lesson", tasks: [query], host: "web-1", labels: { role: "web" }, ...parts });
  const recall = async (more) => (await ok("POST /api/recall", { query, ...more })).items;
  expect(await recall({ host: "web-1", labels: { role: "web" } })).toMatchObject([
    { ...parts, slots: [{ name: "service" }] },
  ]);
  for (const other of [{ labels: { role: "db" } }, { host: "db-1" }, { spent: 790 }])
    expect(await recall(other)).toEqual([]);
});

test.each([
  ["POST /api/memory", { kind: "fact" }],
  ["POST /api/remember", {}],
])("%s keeps a fact for one user", async (route, more) => {
  const { ok } = await serve();
  await ok(route, { text: "the favourite shell is zsh", user: "ada", ...more });
  const recall = async (labels) => (await ok("POST /api/recall", { query: "which favourite shell?", labels })).context;
  expect(await recall({ user: "ada" })).toContain("zsh");
  expect([await recall({ user: "bob" }), await recall(null)]).toEqual(["", ""]);
});

test("an episode keeps its labels and effects", async () => {
  const { ok } = await serve();
  const given = { labels: { role: "web" }, steps: [{ input: { command: "appctl x" }, exitCode: 0, effect: "read" }] };
  await ok("POST /api/episodes", fixed("e1", "look", "", given), "record");
  expect((await ok("GET /api/episodes/e1")).episode).toMatchObject(given);
});

test("a run recalls with its labels, and records them", async () => {
  const llm = scriptedLlm(["zsh"]);
  const { ok } = await serve({ agent: { hosts: ["web-1"], options: () => ({ llm }) } });
  await ok("POST /api/remember", { text: "the favourite shell is zsh", user: "ada" });
  const { id } = await ok("POST /api/runs", { query: "which favourite shell?", labels: { user: "ada" } });
  const { episode } = await eventually(() => ok(`GET /api/episodes/${id}`));
  expect(episode.labels).toEqual({ user: "ada" });
  expect(llm.requests[0].context).toContain("is zsh");
});

test.each([
  ["POST /api/recall", { query: "q" }],
  ["POST /api/episodes", { query: "q" }],
  ["POST /api/runs", { query: "q" }],
  ["POST /api/memory", { kind: "lesson", tasks: ["q"], note: "n" }],
])("%s names a bad label", async (route, body) => {
  const { call } = await serve();
  expect(await call("operate", route, { ...body, labels: { role: ["web"] } })).toMatchObject({
    status: 400,
    body: { error: { message: expect.stringContaining("labels.role") } },
  });
});
