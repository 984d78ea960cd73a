import { createEvolver } from "@evolver/learn";
import { postgresStore } from "@evolver/store-postgres";

const [url = "postgres:///evolver", host = "web-1"] = process.argv.slice(2);
const store = postgresStore(url);
// An agent only records and recalls. The workers learn.
const evolver = createEvolver({ store, scope: "ops", background: false });

const query = "nginx will not start because of a stale pid file";
const { context, items } = await evolver.recall({ query, host });
console.log(context || "Nothing is known about this yet.");

// Your agent runs here, with `context` in its prompt. This episode stands in for its run.
await evolver.record({
  query,
  host,
  startedAt: new Date().toISOString(),
  shown: items.map(({ id }) => id),
  steps: [
    { tool: "shell", input: { command: "rm /run/nginx.pid" }, output: "", exitCode: 0 },
    { tool: "shell", input: { command: "systemctl start nginx" }, output: "", exitCode: 0 },
  ],
  outcome: { status: "success", source: "verifier" },
});

await evolver.close();
await store.close();
