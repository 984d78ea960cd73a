import { writeSync } from "node:fs";
import { openStore } from "@evolver/test-rig/open-store";

// Commits and compacts, and prints a line at each acknowledgement.
const [location] = process.argv.slice(2);
const store = openStore(location);
const write = (key) => ({ key, expect: null, doc: { key, rev: "1", tags: [], data: key } });

for (const key of ["a", "b", "c"]) {
  await store.commit([write(key)]);
  writeSync(1, "committed\n");
  if (key !== "b") continue;
  await store.compact();
  writeSync(1, "compacted\n");
}
