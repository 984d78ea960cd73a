import { setTimeout } from "node:timers/promises";
import { openStore } from "@evolver/test-rig/open-store";
import { createEvolver } from "../../src/index.ts";

// One process of a team. It records `count` episodes and prints each id once that is acknowledged. A worker also
// learns, until it is killed, and one that records nothing prints each id that it has learned.
const [location, role, name, count] = process.argv.slice(2);
const store = openStore(location);
const print = (line) => process.stdout.write(`${line}\n`);
const onEvent = (event) => event.type === "learned" && count === "0" && print(event.episodeId);
const evolver = createEvolver({ store, background: false, leaseMs: 1000, onEvent });
if (role === "worker") void evolver.work({ signal: new AbortController().signal, pollMs: 20 });

for (let done = 0; done < Number(count); await setTimeout(15)) {
  const service = ["nginx", "redis", "postfix"][done % 3];
  const episode = {
    id: `${name}-${done}`,
    query: `${service} is down`,
    steps: [{ tool: "shell", input: { command: `systemctl restart ${service}` }, output: "", exitCode: 0 }],
    outcome: { status: "success", source: "verifier" },
  };
  try {
    await evolver.record(episode);
    print(episode.id);
    done++;
  } catch (error) {
    if (error.code !== "store_unavailable") throw error;
  }
}
if (role !== "worker") await store.close();
