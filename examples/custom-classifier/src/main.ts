import { createEvolver } from "@evolver/learn";
import { classifier } from "./help-desk.ts";

const evolver = createEvolver({ classifier });

for (const query of ["I was charged twice", "Any news of SHP-20417?", "我的快递还没到", "Who is in charge there?"]) {
  await evolver.record({
    query,
    steps: [{ tool: "find_customer", input: { query }, ok: true }],
    outcome: { status: "success", source: "user" },
  });
}
await evolver.drain();

for (const [type, totals] of Object.entries((await evolver.stats()).byType)) console.log(type, totals.runs);
await evolver.close();
