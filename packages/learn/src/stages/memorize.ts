import type { Stage } from "../api/stage.ts";
import { statesSetting } from "../facts/statement.ts";

const REMEMBER =
  /^(?:(?:please )?(?:remember|note|keep in mind)(?: that\b|[:,])|(?:please )?remember\b(?! to\b)|fyi\b[:,]?|请?记住[:：，,]?|记一下[:：，,]?)\s*/i;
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
