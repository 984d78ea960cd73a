import { factIn } from "@evolver/memory/text";
import type { Stage } from "../api/stage.ts";

/** Keeps what the user stated as a fact. An agent's answer is never a source, so repeating a fact confirms nothing. */
export const memorize: Stage = {
  name: "memorize",
  needs: [],
  run({ episode: { query, host, relayed } }) {
    const text = factIn(query);
    return text === undefined
      ? undefined
      : { findings: [{ kind: "fact", text, source: relayed ? "model" : "user", host }] };
  },
};
