import { expect, test } from "vitest";
import { start, times, worked } from "./runs.ts";

const FIX = "systemctl restart api";

async function disputed(...ports) {
  const evolver = start();
  const { memory } = evolver;
  const { id } = await memory.add({ kind: "fact", text: "the api port is 8080" });
  const claim = (port) => memory.add({ kind: "fact", text: `the api port is ${port}`, source: "model" });
  for (const port of ports) await claim(port);
  const proposalOf = async (port) => (await memory.proposals()).find(({ patch }) => patch.value === port);
  return { evolver, memory, id, claim, proposalOf };
}

async function pinnedLesson(...wordings) {
  const evolver = start();
  await evolver.learn(worked("the api returns 502", [FIX]));
  const [{ id }] = await evolver.all("lesson");
  await evolver.memory.pin(id);
  await evolver.learn(wordings.map((task) => worked(task, [FIX])));
  return { evolver, memory: evolver.memory, id };
}

test("an approval applies what was shown, although another value was proposed since", async () => {
  const { memory, id, claim, proposalOf } = await disputed("9090");
  const shown = await proposalOf("9090");
  await claim("6666");
  await claim("9090");
  expect(await memory.proposals()).toHaveLength(2);
  await memory.review(shown.id, "approve");
  expect(await memory.get(id)).toMatchObject({ value: "9090", source: "user" });
  expect(await memory.proposals()).toMatchObject([{ patch: { value: "6666" }, outdated: true }]);
});

test("a proposal that an edit has overtaken is a conflict, until it is made again", async () => {
  const { memory, id, claim, proposalOf } = await disputed("9090");
  const shown = await proposalOf("9090");
  await memory.edit(id, { value: "7070" });
  await expect(memory.review(shown.id, "approve")).rejects.toMatchObject({ code: "conflict" });
  await claim("9090");
  await expect(memory.review(shown.id, "approve")).rejects.toMatchObject({ code: "not_found" });
  expect((await memory.get(id)).value).toBe("7070");
  expect(await memory.proposals()).toMatchObject([{ before: { value: "7070" }, patch: { value: "9090" } }]);
});

test("an edit to the proposed value settles that proposal alone", async () => {
  const { memory, id } = await disputed("9090", "6666");
  await memory.edit(id, { value: "9090" });
  expect(await memory.proposals()).toMatchObject([{ patch: { value: "6666" } }]);
});

test("two additions to one list outlive an edit, and can both be approved", async () => {
  const { memory, id } = await pinnedLesson("checkout hangs", "the cart times out");
  await memory.edit(id, { note: "Tell the team.", tasks: ["the gateway gives 502"] });
  for (const proposal of await memory.proposals()) await memory.review(proposal.id, "approve");
  const { tasks, note } = await memory.get(id);
  expect([tasks.toSorted(), note]).toEqual([
    ["checkout hangs", "the cart times out", "the gateway gives 502"],
    "Tell the team.",
  ]);
});

test("a flood of claims leaves the first ten waiting", async () => {
  const { memory, proposalOf } = await disputed(...times(25, (i) => `${9000 + i}`));
  expect(await memory.proposals()).toHaveLength(10);
  expect(await proposalOf("9000")).toBeDefined();
});

test("all of a record's proposals move with an export, once, and go when it is forgotten", async () => {
  const { evolver, id } = await disputed("9090", "6666");
  const other = start();
  await other.import(await evolver.lines());
  await other.import(await evolver.lines());
  expect(await other.memory.proposals()).toEqual(await evolver.memory.proposals());
  await other.memory.forget(id);
  expect(await other.memory.proposals()).toEqual([]);
});

test("a rollback from a version that is no longer the latest is a conflict", async () => {
  const { memory, id } = await pinnedLesson();
  const { version } = await memory.edit(id, { note: "mine" });
  await memory.edit(id, { note: "theirs" });
  await expect(memory.rollback(id, 1, { from: version })).rejects.toMatchObject({ code: "conflict" });
  expect((await memory.get(id)).note).toBe("theirs");
});
