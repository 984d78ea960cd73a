import { clip, messageOf, type Step } from "@evolver/core";
import type { Notices } from "@evolver/prompt";
import { withoutLaterSecrets } from "../redaction/steps.ts";
import { askModel } from "./model.ts";
import type { Run } from "./run.ts";
import { within } from "./waiting.ts";

export type Limit = keyof Notices["stopped"];

const SUMMARY_MS = 120_000;
const LISTED_STEPS = 20;

/** What a run found before it met a limit: in the model's words if it will give them, else as a list of the steps. */
export async function summarise(run: Run, limit: Limit): Promise<string> {
  const { notices, events } = run;
  if (run.steps.length > 0) {
    run.conversation.entries.push({ role: "notice", content: `${notices.stopped[limit]} ${notices.summarise}` });
    try {
      const reply = await within(SUMMARY_MS, (signal) => askModel(run, signal, "none"), events.signal);
      if (reply.text.trim() && reply.stop !== "tool" && reply.stop !== "refusal") return reply.text;
    } catch (error) {
      if (events.signal.aborted) throw error;
      run.warn("summary_failed", `The model gave no summary: ${messageOf(error)}`);
    }
    events.emit({ type: "retry", reason: "the model gave no summary" });
  }
  const summary = `${notices.stopped[limit]}\n${listSteps(withoutLaterSecrets(run.steps, run.redactor), notices)}`;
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
