import { type Assessment, RISKS, type Risk } from "@evolver/core";

/** From the most careful to the least. */
export const MODES = ["read-only", "strict", "balanced", "auto"] as const;
export type Mode = (typeof MODES)[number];

type Verdict = "allow" | "ask" | "deny";

const VERDICTS: Record<Mode, Record<Risk, Verdict>> = {
  "read-only": { read: "allow", write: "deny", high: "deny", forbidden: "deny" },
  strict: { read: "allow", write: "ask", high: "ask", forbidden: "deny" },
  balanced: { read: "allow", write: "allow", high: "ask", forbidden: "deny" },
  auto: { read: "allow", write: "allow", high: "allow", forbidden: "deny" },
};

/** A user's rule overrides the mode, unless the mode denies. */
export function verdictFor(mode: Mode, { risk, rule }: Assessment): { verdict: Verdict; by: "mode" | "rule" } {
  const verdict = VERDICTS[mode][risk];
  return verdict === "deny" || !rule ? { verdict, by: "mode" } : { verdict: rule, by: "rule" };
}

export function noRiskier(risk: Risk, than: Risk): boolean {
  return RISKS.indexOf(risk) <= RISKS.indexOf(than);
}
