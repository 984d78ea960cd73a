import { describe, expect, test } from "vitest";
import { failed, start, times, worked } from "./runs.ts";

const FIX = "systemctl restart api";
const HANG = "requests hang forever";
const DISK = "the disk is full";
const cures = (n) => times(n, () => worked(HANG, [FIX]));
const flops = (n) => times(n, () => failed(DISK, [FIX]));

async function having(...episodes) {
  const evolver = start();
  await evolver.learn(...episodes);
  return evolver;
}

/** For each lesson: its tasks, successes and failures. */
const lessons = async (evolver) =>
  (await evolver.all("lesson")).map(({ tasks, evidence }) => [tasks, evidence.successes, evidence.failures]).sort();

describe("a fix that cures one task and fails at another", () => {
  test.each([
    ["theirs only failed", () => [cures(2), flops(3)]],
    ["ours only failed", () => [flops(3), cures(2)]],
    [
      "each met the tasks in another order",
      () => [
        [...cures(1), ...flops(1)],
        [...flops(2), ...cures(1)],
      ],
    ],
  ])("stays two lessons when %s, however often the memories are swapped", async (_, runs) => {
    const [ours, theirs] = await Promise.all(runs().map((episodes) => having(episodes)));
    await ours.import(await theirs.lines());
    await theirs.import(await ours.lines());
    expect(await ours.import(await theirs.lines())).toMatchObject({ records: 0, episodes: 0 });
    for (const evolver of [ours, theirs]) {
      expect(await lessons(evolver)).toEqual([
        [[HANG], 2, 0],
        [[DISK], 0, 3],
      ]);
      expect((await evolver.advice(HANG)).run).toEqual([FIX]);
      expect(await evolver.advice(DISK)).toMatchObject({ run: [], avoid: [FIX] });
    }
  });

  test("takes a teammate's later correction on the lesson that it was about", async () => {
    const runs = flops(2);
    const [ours, theirs] = [await having(cures(2)), await having(runs)];
    await ours.import(await theirs.lines());
    await theirs.feedback(runs[0].id, { status: "unknown" });
    await ours.import(await theirs.lines());
    expect(await lessons(ours)).toEqual([
      [[HANG], 2, 0],
      [[DISK], 0, 1],
    ]);
  });

  test("keeps its ids in a move to an empty store", async () => {
    const [source, target] = [await having(flops(1), cures(1)), start()];
    await target.import(await source.lines());
    for (const { id, tasks } of await source.all("lesson"))
      expect(await target.memory.get(id)).toMatchObject({ tasks });
  });
});

test("a teammate's runs at a like task count for and against our lesson", async () => {
  const ours = await having(cures(2));
  await ours.import(await (await having(failed(HANG, [FIX]))).lines());
  await ours.import(await (await having(worked("the shop is stuck", [FIX]))).lines());
  expect(await lessons(ours)).toEqual([[[HANG, "the shop is stuck"], 3, 1]]);
});

test("another run under one of our ids is named, leaves our run alone, and counts once it has another id", async () => {
  const ours = await having(worked(HANG, [FIX], { id: "1" }));
  const theirs = await having(worked(DISK, ["apt-get clean"], { id: "1" }));
  await theirs.feedback("1", { status: "failure" });
  const lines = await theirs.lines();
  expect(await ours.import(lines)).toMatchObject({ episodes: 0, skipped: 1 });
  expect(ours.events.at(-1)).toMatchObject({ code: "episode_id_clash", message: expect.stringContaining("ids: 1.") });
  expect((await ours.episodes.get("1")).outcome.status).toBe("success");

  await ours.import(lines.map((line) => (line.type === "episode" ? { ...line, id: "kim-1" } : line)));
  expect(await lessons(ours)).toEqual([
    [[HANG], 1, 0],
    [[DISK], 0, 1],
  ]);
});

test("one run that both have learned is no clash, also with a secret in it", async () => {
  const run = worked("log in with password hunter2x9", ["mysql -u root -phunter2x9 -e 'flush hosts'"]);
  const [ours, theirs] = [await having(run), await having(run)];
  expect(await ours.import(await theirs.lines())).toMatchObject({ episodes: 0 });
  expect(ours.warnings()).toEqual([]);
});
