import { languageOf, mapStrings, messageOf } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import type { Offer } from "../contract/alerts.ts";
import type { RunEvent } from "../contract/runs.ts";
import type { ServerAgent, Settings } from "../options.ts";
import type { Runs } from "../runs/runs.ts";
import { summaryOf } from "./alert.ts";
import { type Finding, findingOf, type LessonOffer } from "./finding.ts";
import { approveUrl, offerLesson } from "./offer.ts";
import type { Job } from "./queue.ts";
import { diagnosisPlugin, taskFor } from "./task.ts";

/** An alert whose diagnosis keeps ending with the server may be what ends it. */
const MAX_ATTEMPTS = 2;

export interface DiagnosisParts {
  scope: string;
  evolver: Evolver;
  settings: Settings;
  agent: ServerAgent;
  runs: Runs;
  closing: AbortSignal;
  language?: Finding["language"];
  /** The console's address, ending in "/". */
  consoleUrl(): string;
  redact(text: string): string;
}

/** Never rejects. Resolves with `undefined` if the server's shutdown interrupted it. */
export async function diagnose({ id, alert, attempts }: Job, parts: DiagnosisParts): Promise<Finding | undefined> {
  const { runs, closing, redact } = parts;
  const language = parts.language ?? languageOf(summaryOf(alert));
  const task = taskFor(alert, parts.agent.labels?.([alert.host]));

  async function run(): Promise<RunEvent[]> {
    if (attempts > MAX_ATTEMPTS) throw new Error(`The server stopped during it ${MAX_ATTEMPTS} times.`);
    return runs.diagnose(parts, alert, task, diagnosisPlugin, language);
  }
  const result = await run().catch((error: unknown) => new Error(messageOf(error)));
  const finding = findingOf(id, alert, language, result);
  if (closing.aborted && finding.status === "failed") return undefined;
  const { answer, error, runId } = finding;
  const events = Array.isArray(result) ? result : [];
  const offer = await offerLesson(events, alert, parts).catch((error: unknown) => {
    parts.settings.warn("offer_failed", `A finding is sent without a lesson: ${messageOf(error)}`);
  });
  return {
    ...finding,
    ...mapStrings({ answer, error }, redact),
    runUrl: runId && `${parts.consoleUrl()}#/run/${runId}`,
    lesson: offer ? lessonIn(offer, parts.consoleUrl()) : undefined,
  };
}

function lessonIn(offer: Offer, consoleUrl: string): LessonOffer {
  const { id, problem, fix, missing } = offer;
  return { id, problem, fix, missing, approveUrl: approveUrl(offer, consoleUrl) };
}
