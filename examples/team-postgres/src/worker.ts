import { createEvolver } from "@evolver/learn";
import { postgresStore } from "@evolver/store-postgres";

const [url = "postgres:///evolver"] = process.argv.slice(2);
const store = postgresStore(url);
const evolver = createEvolver({ store, scope: "ops", onEvent: (event) => console.log(JSON.stringify(event)) });

const stop = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
await evolver.work({ signal: stop.signal });

await evolver.close();
await store.close();
