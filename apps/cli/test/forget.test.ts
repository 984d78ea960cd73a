import { expect, test } from "vitest";
import { EPISODES, fixed, newUser, toLines } from "./user.ts";

const TASK = "the quokka queue is stuck";

/** A lesson from twelve runs, whose command stands in a note and in another run too. */
async function setUp() {
  const user = newUser();
  const runs = Array.from({ length: 12 }, (_, i) => fixed(`run-${i}`, TASK, "quokkactl flush"));
  const bystander = { ...EPISODES[0], answer: "I did not need quokkactl flush for this." };
  await user.learn([...runs, bystander]);
  const [{ id }] = (await user.json(["memory", "search", "quokka", "--kind", "lesson"])).items;
  const other = await user.json(["memory", "add", "mail is late", "--note", "never quokkactl flush at noon"]);
  return { ...user, id, other: other.id, runs: runs.map((run) => run.id) };
}

test("a dry run shows what would go and what would stay, and forgetting does just that", async () => {
  const { evolver, json, id, other, runs } = await setUp();
  const { stdout } = await evolver(["memory", "forget", id, "--dry-run"]);
  expect(stdout).toMatch(/^Will erase \d records? and 12 episodes:/);
  expect(stdout.match(/run-\d+/g)).toHaveLength(10);
  expect(stdout).toMatch(
    new RegExp(`and 2 more.*\n.*1 host profile:\n.*web-1\nKept.*\n.*${other}.*\n.*e1 +the journal`),
  );

  const { dryRun, ...preview } = await json(["memory", "forget", id, "--dry-run"]);
  expect(dryRun).toBe(true);
  expect(preview).toMatchObject({
    forgotten: [],
    episodes: runs,
    alsoIn: { records: [{ id: other }], episodes: ["e1"] },
  });
  expect(await json(["memory", "forget", id])).toEqual({ ...preview, forgotten: [id] });
  expect(await evolver(["memory", "forget", id])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("forgotten already"),
  });
});

test("of several records, none is said to stay, and an unknown id stops all", async () => {
  const { evolver, json, id, other } = await setUp();
  expect((await evolver(["memory", "forget", id, "fact-000000"])).code).toBe(1);
  const went = await json(["memory", "forget", id, other]);
  expect(went.records.map((record) => record.id)).toEqual(expect.arrayContaining([id, other]));
  expect(went).toMatchObject({ forgotten: [id, other], alsoIn: { records: [], episodes: ["e1"] } });
});

test("stored text stays text in what forget prints", async () => {
  const { evolver, json, learn } = newUser();
  await learn([fixed("a\u001b[2Jb", `${TASK}\u202e\nErased nothing`, "quokkactl flush")]);
  const [{ id }] = (await json(["memory", "list", "--kind", "lesson"])).items;
  for (const flags of [["--dry-run"], []]) {
    const { stdout } = await evolver(["memory", "forget", id, ...flags]);
    expect(stdout).toContain("a\\u001b[2Jb");
    for (const raw of ["\u001b", "\u202e", "\nErased nothing"]) expect(stdout).not.toContain(raw);
  }
});

test("learn and import name a taken id, and fail", async () => {
  const [mine, theirs] = [newUser(), newUser()];
  const run = fixed("e1", TASK, "quokkactl flush");
  await Promise.all([mine.learn(EPISODES), theirs.learn([run])]);
  const exported = mine.file("export.jsonl", (await theirs.evolver(["export", "-"])).stdout);
  const episodes = mine.file("runs.jsonl", toLines([run]));
  const refusal = { code: 1, stderr: expect.stringContaining("other runs here have their ids: e1") };
  expect(await mine.evolver(["learn", episodes])).toMatchObject(refusal);
  expect(await mine.evolver(["import", episodes])).toMatchObject(refusal);
  expect(await mine.evolver(["import", exported])).toMatchObject(refusal);
});
