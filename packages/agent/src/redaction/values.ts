import { type Assessment, REDACTED, type Reason, type Step, type ToolCall } from "@evolver/core";
import type { Redact, RunRedactor } from "@evolver/redact";

/** If the redactor throws, the whole text is replaced by `[REDACTED]`. */
export function failClosed(redact: Redact): Redact {
  return (text) => {
    try {
      return redact(text).toWellFormed();
    } catch {
      return REDACTED;
    }
  };
}

/** A rated call as events show it. */
export function redactCall(call: ToolCall, assessment: Assessment, redactor: RunRedactor) {
  return { call: { ...call, input: redactor.value(call.input) }, assessment: redactAssessment(assessment, redactor) };
}

function redactAssessment(assessment: Assessment, redactor: RunRedactor): Assessment {
  const { risk, rule, effect, host, reasonCodes, ...texts } = assessment;
  const redacted: Assessment = {
    risk,
    ...(rule && { rule }),
    ...(effect && { effect }),
    ...(host && { host }),
    ...redactor.value(texts),
  };
  return reasonCodes ? { ...redacted, reasonCodes: redactReasons(reasonCodes, redactor) } : redacted;
}

/** A param lacks the words that may show it to be a secret. If it shows more than its text, only the text is kept. */
export function redactReasons(reasons: Reason[], redactor: RunRedactor): Reason[] {
  return redactor.value(reasons).map((reason) => {
    const { text, params = [] } = reason;
    return params.every((param) => text.includes(String(param))) ? reason : { text };
  });
}

/** Redacts the steps again, since a value in an early step may have been recognised as a secret only later. */
export function redactStepsAgain(steps: Step[], redactor: RunRedactor): Step[] {
  if (!redactor.secrets || redactor.secrets.isEmpty) return steps;
  return steps.map(({ input, output, refused, ...step }) => ({
    ...step,
    input: redactor.value(input),
    ...(output !== undefined && { output: redactor.text(output) }),
    ...(refused && { refused: { ...refused, reason: refused.reason && redactor.text(refused.reason) } }),
  }));
}
