import { createEvolver } from "@evolver/learn";
import { classifier } from "./help-desk.ts";

/** Records each ticket as a solved run, and gives the number of runs of each type. */
export async function countTickets(tickets: string[]): Promise<Record<string, number>> {
  const evolver = createEvolver({ classifier });
  for (const query of tickets) {
    await evolver.record({
      query,
      steps: [{ tool: "find_customer", input: { query }, ok: true }],
      outcome: { status: "success", source: "user" },
    });
  }
  await evolver.drain();
  const { byType } = await evolver.stats();
  await evolver.close();
  return Object.fromEntries(Object.entries(byType).map(([type, { runs }]) => [type, runs]));
}
