import type { Assessment } from "@evolver/core";
import type { RunRedactor } from "@evolver/redact";

export function redactAssessment({ risk, rule, host, ...texts }: Assessment, redactor: RunRedactor): Assessment {
  return { risk, ...(rule && { rule }), ...(host && { host }), ...redactor.value(texts) };
}
