import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { openStore } from "@evolver/test-rig/open-store";

// Adds items, each in one commit with a shared count, and prints each key once its commit is acknowledged.
const [location, name, count, compactEvery] = process.argv.slice(2);
const store = openStore(location);
const write = (key, expect, data) => ({ key, expect, doc: { key, rev: randomUUID(), tags: [], data } });

for (let done = 0; done < Number(count); await setTimeout(Math.random() * 4)) {
  const counter = await store.get("count");
  const key = `item/${name}-${done}`;
  if (!(await store.commit([write(key, null, name), write("count", counter?.rev ?? null, (counter?.data ?? 0) + 1)])))
    continue;
  process.stdout.write(`${key}\n`);
  if (++done % Number(compactEvery) === 0) await store.compact();
}
await store.close();
