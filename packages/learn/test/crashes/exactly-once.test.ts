import { onEveryStore } from "@evolver/test-rig/every-store";
import { openStore } from "@evolver/test-rig/open-store";
import { findPostgres, startPostgres } from "@evolver/test-rig/postgres";
import { runScript } from "@evolver/test-rig/script";
import { describe, expect, onTestFinished, test } from "vitest";
import { createEvolver } from "../../src/index.ts";

const MEMBER = new URL("member.ts", import.meta.url);

/** Learns what is left, checks that every count agrees with the stored episodes, and returns their number. */
async function expectCountedOnce(store, acknowledged) {
  const evolver = createEvolver({ store });
  await evolver.drain();
  const { episodes, totals } = await evolver.stats();
  const states = await Promise.all(acknowledged.map(async (id) => (await evolver.episodes.get(id))?.state));
  const recalls = await Promise.all(
    ["nginx", "redis", "postfix"].map((service) => evolver.recall({ query: `${service} is down` })),
  );
  const lessons = new Map(recalls.flatMap(({ items }) => items).map((item) => [item.id, item.successes]));
  await evolver.close();

  expect(new Set(states)).toEqual(new Set(["learned"]));
  expect(episodes).toEqual({ learned: totals.successes, pending: 0, setAside: 0 });
  expect([...lessons.values()].reduce((sum, successes) => sum + successes, 0)).toBe(episodes.learned);
  return episodes.learned;
}

onEveryStore(
  (fresh) => {
    test("counts each episode once when two processes record and learn, and one is killed", {
      timeout: 180_000,
    }, async () => {
      const { location, open } = await fresh();
      const [victim, survivor] = ["a", "b"].map((name) => runScript(MEMBER, location, "worker", name, "100"));
      await victim.printed(60);
      await victim.kill();
      await survivor.printed(100);
      const acknowledged = [...victim.lines, ...survivor.lines];
      // The victim may have died between a commit and its acknowledgement.
      expect([0, 1]).toContain((await expectCountedOnce(open(), acknowledged)) - acknowledged.length);
    });
  },
  ["jsonl", "sqlite"],
);

const programs = findPostgres();

describe.skipIf(!programs)("a team on Postgres", () => {
  test("counts each episode once while workers are killed and the server crashes", { timeout: 240_000 }, async () => {
    const server = await startPostgres(programs);
    onTestFinished(() => server.stop());
    const url = await server.createDatabase();
    const startWorker = () => runScript(MEMBER, url, "worker", "", "0");
    const [steady, ...victims] = [startWorker(), startWorker(), startWorker()];
    const agents = ["a", "b"].map((name) => runScript(MEMBER, url, "agent", name, "300"));

    for (const [i, victim] of victims.entries()) {
      // Straight after it has learned something it is busy with the next, unless the agents have finished.
      await Promise.race([victim.printed(victim.lines.length + 10), agents[0].ended]);
      await victim.kill();
      await agents[0].printed(100 * (i + 1));
      await server.restart();
    }
    expect(await Promise.all(agents.map(({ ended }) => ended))).toEqual([0, 0]);
    expect(await Promise.race([steady.ended, "alive"])).toBe("alive");

    const store = openStore(url);
    onTestFinished(() => store.close());
    expect(
      await expectCountedOnce(
        store,
        agents.flatMap(({ lines }) => lines),
      ),
    ).toBe(600);
  });
});
