import { createMemory, memoryStore } from "@evolver/memory";
import { toolCall } from "@evolver/memory/text";
import { describe, expect, test } from "vitest";
import { createEvolver, fullStages, lightStages } from "../../src/index.ts";

const without = (stages, name) => stages.filter((stage) => stage.name !== name);
const restart = {
  query: "nginx is down",
  steps: [{ input: { command: "systemctl restart nginx" }, exitCode: 0 }],
  outcome: { status: "success", source: "verifier" },
};

async function learned(options, episode = restart) {
  const warnings = [];
  const evolver = createEvolver({ ...options, onEvent: (event) => event.type === "warning" && warnings.push(event) });
  await evolver.record(episode);
  await evolver.drain();
  return { evolver, warnings, lessons: (await evolver.memory.list({ kind: "lesson" })).items };
}

describe("a list of stages", () => {
  test.each([
    ["observe", without(fullStages, "observe"), /"extract" needs "moves".*Put "observe" before it/],
    ["extract", without(fullStages, "extract"), /"score" needs "anatomy".*Put "extract" before it/],
    ["learn", without(fullStages, "learn"), /"distill" needs "lesson"/],
    ["the light preset's classify", without(lightStages, "classify"), /"learn" needs "anatomy"/],
    ["the right order", fullStages.toReversed(), /"feedback" needs "anatomy"/],
  ])("is refused when it lacks %s", (_, stages, message) => {
    expect(() => createEvolver({ stages })).toThrow(
      expect.objectContaining({ code: "invalid_config", message: expect.stringMatching(message) }),
    );
  });

  test.each([
    "score",
    "compare",
    "reflect",
    "adapt",
    "memorize",
    "consolidate",
    "predict",
    "distill",
    "store",
    "feedback",
  ])("still learns a lesson without %s", async (name) => {
    const { lessons, warnings } = await learned({ stages: without(fullStages, name) });
    expect(lessons).toMatchObject([{ commands: ["systemctl restart nginx"], evidence: { successes: 1 } }]);
    expect(warnings).toEqual([]);
  });

  test("may have a stage of your own in place of a built-in one", async () => {
    const own = { name: "mine", run: fullStages[0].run };
    const { lessons, warnings } = await learned({ stages: fullStages.with(0, own) });
    expect(lessons).toHaveLength(1);
    expect(warnings).toEqual([]);
  });

  test("is refused when a stage of your own does not provide what is missing", () => {
    const logger = { name: "logger", run: () => undefined };
    expect(() => createEvolver({ stages: [{ ...logger, provides: [] }, ...without(fullStages, "observe")] })).toThrow(
      /needs "moves"/,
    );
  });

  test("warns when a stage that declares nothing leaves a later one without its input", async () => {
    const { warnings } = await learned({ stages: fullStages.with(0, { name: "mine", run: () => undefined }) });
    expect(warnings).toMatchObject([{ code: "stage_input_missing", message: expect.stringContaining("moves") }]);
  });
});

describe("a step reader", () => {
  const sql = (statement) => ({ tool: "run_sql", input: { statement }, ok: true });
  const episode = {
    ...restart,
    query: "the orders page is slow",
    steps: [sql("EXPLAIN SELECT * FROM orders"), sql("CREATE INDEX ON orders (customer)")],
  };
  const reader = {
    name: "sql",
    read: ({ tool, input }) =>
      tool === "run_sql"
        ? { command: toolCall(tool, input), effect: /^(select|explain)/i.test(input.statement) ? "look" : "change" }
        : undefined,
  };
  const [, index] = episode.steps.map(({ tool, input }) => toolCall(tool, input));

  test("tells a tool's looks from its changes", async () => {
    expect((await learned({}, episode)).lessons[0].commands).toEqual(['run_sql {"statement":"{{statement}}"}']);
    expect((await learned({ readers: [reader] }, episode)).lessons[0].commands).toEqual([index]);
  });

  test("leaves other tools to the built-in readers", async () => {
    expect((await learned({ readers: [reader] })).lessons[0].commands).toEqual(["systemctl restart nginx"]);
  });
});

test("a lesson that createMemory forgets has its runs erased when an evolver next opens the store", async () => {
  const store = memoryStore();
  const { evolver, lessons } = await learned({ store });
  expect((await evolver.episodes.list()).items).toHaveLength(1);
  await createMemory({ store }).forget(lessons[0].id);
  expect((await createEvolver({ store }).episodes.list()).items).toEqual([]);
});
