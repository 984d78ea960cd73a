import { clip, messageOf, type Step, within } from "@evolver/core";
import type { Notices } from "@evolver/prompt";
import { redactStepsAgain } from "../redaction/values.ts";
import { askModel } from "./model.ts";
import type { Run } from "./state.ts";

export type Limit = keyof Notices["stopped"];

const SUMMARY_MS = 120_000;
const LISTED_STEPS = 20;

/** The answer of a run that reached a limit: the model's summary or, failing that, a list of the steps. */
export async function summariseStoppedRun(run: Run, limit: Limit): Promise<string> {
  const { notices, events } = run;
  if (run.steps.length > 0) {
    run.conversation.entries.push({ role: "notice", content: `${notices.stopped[limit]} ${notices.summarise}` });
    try {
      const reply = await within(SUMMARY_MS, events.signal, (signal) => askModel(run, signal, "none"));
      if (reply.text.trim() && reply.stop !== "tool" && reply.stop !== "refusal") return reply.text;
    } catch (error) {
      if (events.signal.aborted) throw error;
      run.warn("summary_failed", `The model gave no summary: ${messageOf(error)}`);
    }
    events.emit({ type: "retry", reason: "the model gave no summary" });
  }
  const summary = `${notices.stopped[limit]}\n${listSteps(redactStepsAgain(run.steps, run.redactor), notices)}`;
  events.emit({ type: "text", delta: summary });
  return summary;
}

function listSteps(steps: Step[], notices: Notices): string {
  if (steps.length === 0) return notices.noSteps;
  const lines = steps.slice(-LISTED_STEPS).map(({ tool, input, ok, refused, output = "" }) => {
    const call = typeof input.command === "string" ? input.command : `${tool} ${JSON.stringify(input)}`;
    const found = refused ? notices.notRun : clip(output, 160).trim();
    return `${ok ? "✓" : "✗"} ${[clip(call, 160), found].filter(Boolean).join(" → ")}`.replace(/\s+/g, " ");
  });
  const omitted = steps.length > LISTED_STEPS ? [notices.omitted(steps.length - LISTED_STEPS)] : [];
  return [notices.stepsSoFar, ...omitted, ...lines].join("\n");
}
