import * as z from "zod";
import { withoutScope } from "./scope.ts";

const time = z.iso.datetime({ offset: true });
const texts = z.record(z.string(), z.string());

const sentAlert = z.object({
  status: z.enum(["firing", "resolved"]),
  labels: texts.describe('"instance", less its port, names the host.'),
  annotations: texts.nullish(),
  startsAt: time,
  endsAt: time.nullish(),
});

export type SentAlert = z.output<typeof sentAlert>;

/** The fields of Alertmanager's webhook that are read. Any other is ignored. */
export const notification = withoutScope(
  z.object({
    version: z.literal("4", 'must be "4", as in Alertmanager\'s webhook'),
    alerts: z.array(sentAlert),
    externalURL: z.string().nullish().describe("Tells one Alertmanager from another. It is never requested."),
    truncatedAlerts: z.int().nullish(),
  }),
);

export type Notification = z.output<typeof notification>;

/** An alert as it is queued and shown: redacted, of a bounded size, and without its envelope. */
export const alert = z.object({
  name: z.string(),
  host: z.string(),
  labels: texts,
  annotations: texts,
  startsAt: z.string(),
});

export const lessonOffer = z.object({
  id: z.string(),
  problem: z.string(),
  fix: z.string().optional().describe("With the slots filled in. Absent while one is `missing`."),
  missing: z.array(z.string()).describe("The slots that the alert's labels do not fill."),
  host: z.string(),
  values: texts.describe("From the alert's labels. `POST /api/runs/apply` takes these, `host` and `labels`."),
  labels: texts.describe("Those that the lesson is bound to."),
});

export type Offer = z.output<typeof lessonOffer>;

export const alertReceipt = z.object({
  name: z.string(),
  host: z.string().optional(),
  status: z
    .enum(["queued", "duplicate", "resolved", "dropped", "unknown-host"])
    .describe("Only `queued` starts a diagnosis. `dropped`: it resolved before its diagnosis began."),
});

export type AlertReceipt = z.output<typeof alertReceipt>;
