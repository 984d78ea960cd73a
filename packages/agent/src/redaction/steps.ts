import type { Step } from "@evolver/core";
import type { RunRedactor } from "@evolver/redact";

/** The steps again, less the secrets that the run came to know only after them. */
export function withoutLaterSecrets(steps: Step[], redactor: RunRedactor): Step[] {
  if (!redactor.secrets || redactor.secrets.isEmpty) return steps;
  return steps.map(({ input, output, refused, ...step }) => ({
    ...step,
    input: redactor.value(input),
    ...(output !== undefined && { output: redactor.text(output) }),
    ...(refused && { refused: { ...refused, reason: refused.reason && redactor.text(refused.reason) } }),
  }));
}
