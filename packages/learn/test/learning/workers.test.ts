import { setTimeout as sleep } from "node:timers/promises";
import { memoryStore } from "@evolver/memory";
import { expect, test } from "vitest";
import { start, times, worked } from "./runs.ts";

/** A store that answers late, and counts its round trips. Gets that are made together are one, as on Postgres. */
function remote(store) {
  const seen = { trips: 0, refused: [] };
  const trip = () => sleep(1, seen.trips++);
  let gets;
  const link = {
    get(key) {
      gets ??= new Promise(process.nextTick).then(() => {
        gets = undefined;
        return trip();
      });
      return gets.then(() => store.get(key));
    },
    list: (query) => trip().then(() => store.list(query)),
    async commit(writes) {
      await trip();
      const written = await store.commit(writes);
      if (!written) seen.refused.push(writes.map(({ key }) => key));
      return written;
    },
  };
  return { link, seen };
}

const name = (i) => i.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const backlog = (size) => times(size, (i) => worked(`${name(i)} hangs`, [`/opt/${name(i % 40)}/mend ${name(i)}`]));

async function storeWith(episodes) {
  const store = memoryStore();
  await start({ store, background: false }).recordAll(episodes);
  return store;
}

test("a batch takes far fewer round trips than it has episodes", async () => {
  const store = await storeWith(backlog(128));
  const { link, seen } = remote(store);
  await start({ store: link, background: false }).drain();
  expect((await start({ store }).stats()).totals.successes).toBe(128);
  expect(seen.trips).toBeLessThan(64);
});

test("workers on one backlog commit their batches in turn, so that none is merged in vain", async () => {
  const store = await storeWith(backlog(512));
  const { link, seen } = remote(store);
  await Promise.all(times(4, () => start({ store: link, background: false }).drain()));
  expect((await start({ store }).stats()).totals.successes).toBe(512);
  // A claim may still be lost, and that writes nothing but episodes.
  expect(seen.refused.filter((keys) => keys.some((key) => !key.includes("/episode/")))).toEqual([]);
});

test("a worker waits for the batch before its own only while that batch's lease lasts", async () => {
  const store = await storeWith(backlog(128));
  let commits = 0;
  const commit = (writes) => (commits++ === 0 ? store.commit(writes) : Promise.reject(new Error("gone")));
  await expect(start({ store: { ...store, commit }, background: false, leaseMs: 1500 }).drain()).rejects.toThrow();
  const survivor = start({ store, background: false });
  await survivor.drain();
  expect((await survivor.stats()).totals.successes).toBe(128);
});
