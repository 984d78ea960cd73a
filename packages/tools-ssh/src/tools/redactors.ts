import type { ToolContext } from "@evolver/core";
import { createRunRedactor, KnownSecrets, type Redact, type RunRedactor } from "@evolver/redact";

/** Tools are not told when a run ends, so the secrets of this many recent runs are kept. */
const KEPT_RUNS = 500;

/** The redactor for a call's run. `@evolver/agent` passes `secrets`, so that it learns of those a tool finds. */
export type RedactorOf = (context: ToolContext & { secrets?: KnownSecrets }) => RunRedactor;

export function runRedactors(redact: Redact | false): RedactorOf {
  const runs = new Map<string, KnownSecrets>();
  return ({ runId, secrets: shared }) => {
    if (shared) return createRunRedactor(redact, shared);
    const secrets = runs.get(runId) ?? new KnownSecrets();
    runs.delete(runId);
    runs.set(runId, secrets);
    if (runs.size > KEPT_RUNS) runs.delete(runs.keys().next().value as string);
    return createRunRedactor(redact, secrets);
  };
}
