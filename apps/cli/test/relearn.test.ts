import { modelServer } from "@evolver/test-rig/model-server";
import { expect, test, vi } from "vitest";
import { EPISODES, newUser } from "./user.ts";

const modelFlags = (model) => ["--model", "openai:test", "--base-url", model.openaiUrl];

async function learned() {
  const user = newUser();
  // A run of one statement is not worth a model's call.
  const look = { input: { command: "uptime" }, output: "up 3 days", exitCode: 0 };
  await user.learn(EPISODES.map((episode) => ({ ...episode, steps: [look, ...episode.steps] })));
  const lessons = async () => (await user.json(["memory", "list", "--kind", "lesson"])).items;
  const counts = async () => (await lessons()).map(({ id, evidence }) => [id, evidence.successes]).sort();
  return { ...user, lessons, counts };
}

test("relearn counts nothing twice, and leaves a person's edit", async () => {
  const { evolver, json, lessons, counts } = await learned();
  const [[{ id }], before] = [await lessons(), await counts()];
  await json(["memory", "edit", id, "--cause", "my own words"]);
  expect(await evolver(["relearn"])).toMatchObject({
    code: 0,
    stdout: "Relearned 2 episodes.\nKept 1 episode whose lesson a person edited or pinned.\n",
  });
  expect(await counts()).toEqual(before);
  expect((await json(["memory", "show", id])).cause).toBe("my own words");
});

test("Ctrl-C stops it while the model thinks, and the next run goes on from there", async () => {
  const { start, json, counts } = await learned();
  const before = await counts();
  let asked = 0;
  const model = await modelServer(() => (++asked === 2 ? new Promise(() => {}) : "{}"));
  const { child, done } = start(["relearn", ...modelFlags(model)]);
  await vi.waitFor(() => expect(asked).toBe(2), { timeout: 30_000 });
  child.kill("SIGINT");
  expect(await done).toEqual({
    code: 130,
    stdout: "",
    stderr: expect.stringContaining('Stopped after 1 episode. Run "evolver relearn" again to go on'),
  });
  expect(await json(["relearn", ...modelFlags(model)])).toEqual({ relearned: 2, kept: 0, failed: 0, resumed: true });
  expect(await counts()).toEqual(before);
});

test("a model that fails gives a warning, and the rules do the work", async () => {
  const { evolver } = await learned();
  const model = await modelServer(() => ({ status: 401, body: { error: { message: "bad key" } } }));
  expect(await evolver(["relearn", ...modelFlags(model)])).toMatchObject({
    stdout: "Relearned 3 episodes.\n",
    stderr: expect.stringMatching(/^warning: /),
  });
});
