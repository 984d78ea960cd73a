import { clip, REDACTED } from "@evolver/core";
import type * as z from "zod";
import type { alert, SentAlert } from "../contract/alerts.ts";

const MAX_LABELS = 64;
const MAX_ANNOTATIONS = 16;
const MAX_NAME = 128;
const MAX_LABEL = 1_000;
const MAX_ANNOTATION = 4_000;
/** Only this much of an annotation is searched for secrets. What is kept lies far from the cut, which may split one. */
const REDACTED_LENGTH = 4 * MAX_ANNOTATION;

export type Alert = z.output<typeof alert>;

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

export const nameOf = ({ labels }: SentAlert): string => clip(oneLine(labels.alertname ?? ""), MAX_NAME) || "Alert";

export function summaryOf({ annotations: { summary, message, description } }: Alert): string {
  return oneLine(summary || message || description || "");
}

/** A label that is too long is left out and never cut, since its value may fill a slot of a command. */
export function readAlert(sent: SentAlert, host: string, redact: (text: string) => string): Alert {
  function redacted(name: string, value: string): string {
    const alone = redact(value);
    // Some secrets are known only by their name, as in a label "password".
    return redact(`${name}=${alone}`) === `${name}=${alone}` ? alone : REDACTED;
  }
  const labels = Object.entries(sent.labels)
    .filter(([name, value]) => name.length <= MAX_NAME && value.length <= MAX_LABEL)
    .slice(0, MAX_LABELS)
    .map(([name, value]) => [name, redacted(name, value)]);
  const annotations = Object.entries(sent.annotations ?? {})
    .filter(([name]) => name.length <= MAX_NAME)
    .sort(([a], [b]) => Number(b === "summary") - Number(a === "summary"))
    .slice(0, MAX_ANNOTATIONS)
    .map(([name, text]) => [name, clip(redacted(name, text.slice(0, REDACTED_LENGTH)), MAX_ANNOTATION)]);
  return {
    name: redact(nameOf(sent)),
    host,
    labels: Object.fromEntries(labels),
    annotations: Object.fromEntries(annotations),
    startsAt: sent.startsAt,
  };
}
