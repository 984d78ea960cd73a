import { clipMiddle, type Episode, type Step } from "@evolver/core";
import type { Turns } from "./arm.ts";

function describeStep(
  { tool, input, host, output = "", ok, refused }: Step,
  turn: Episode,
  outputChars: number,
): string {
  const call = typeof input.command === "string" ? input.command : `${tool} ${JSON.stringify(input)}`;
  const line = `${host && host !== turn.host ? host : ""}$ ${call}`;
  if (refused) return `${line}\nRefused by the ${refused.by}: ${refused.reason ?? ""}`;
  return [line, clipMiddle(output.trim(), outputChars), ok ? "" : "(failed)"].filter(Boolean).join("\n");
}

/** A task as text. Only the output of its commands is shortened: what the operator and the agent said is whole. */
export function transcriptOf(turns: Turns, outputChars: number): string {
  const lines = turns.flatMap((turn, index) => [
    index === 0 ? `Task on ${turn.host}: ${turn.query}` : `The operator then said: ${turn.query}`,
    ...turn.steps.map((step) => describeStep(step, turn, outputChars)),
    `Answer: ${turn.answer ?? ""}`,
    `The check ${turn.outcome?.status === "success" ? "passed" : "failed"}.`,
  ]);
  return lines.join("\n");
}
