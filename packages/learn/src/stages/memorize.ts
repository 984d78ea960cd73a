import type { Stage } from "../api/stage.ts";
import { REMEMBER, statesSetting } from "../facts/statement.ts";

const MAX_FACT = 500;

/** Keeps what the user stated as a fact. An agent's answer is never a source, so repeating a fact confirms nothing. */
export const memorize: Stage = {
  name: "memorize",
  run({ episode: { query, host, relayed } }) {
    if (query.length > MAX_FACT || /[?？]/.test(query)) return undefined;
    const text = query.replace(REMEMBER, "");
    if (text === "" || (text === query && !statesSetting(text))) return undefined;
    return { findings: [{ kind: "fact", text, source: relayed ? "model" : "user", host }] };
  },
};
