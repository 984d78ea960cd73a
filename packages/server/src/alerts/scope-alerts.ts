import { clip, type Store } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import { redact as builtIn } from "@evolver/memory";
import type { AlertReceipt, Notification, Offer } from "../contract/alerts.ts";
import type { RunEvent } from "../contract/runs.ts";
import { ServerError } from "../errors.ts";
import { type Alert, nameOf, oneLine, readAlert } from "./alert.ts";
import { type DiagnosisParts, diagnose } from "./diagnose.ts";
import type { Finding } from "./finding.ts";
import { hostFinder } from "./host.ts";
import { offerLesson } from "./offer.ts";
import { AlertQueue } from "./queue.ts";
import { logLines, type Receipt } from "./receipts.ts";
import type { Webhook } from "./webhook/webhook.ts";
import { AlertWorker } from "./worker.ts";

const MAX_INSTANCE = 2_000;
const RETRY_AFTER_SECONDS = 30;

export interface SharedParts extends Pick<DiagnosisParts, "settings" | "agent" | "runs" | "closing" | "consoleUrl"> {
  store: Store;
  webhook?: Webhook;
  /** Aborts when there is no more time to send findings. */
  stopSending: AbortSignal;
}

/** What is counted for the metrics, each with its result. */
export type Counted = "alerts" | "diagnoses" | "reports";

/** One scope's alerts, from the notification to the finding. */
export class ScopeAlerts {
  readonly queue: AlertQueue;
  readonly worker: AlertWorker;
  onCount: (what: Counted, result: string) => void = () => {};
  readonly #parts: SharedParts;
  readonly #evolver: Evolver;
  readonly #redact: (text: string) => string;

  constructor(scope: string, evolver: Evolver, parts: SharedParts) {
    const { settings, agent, store, webhook, closing } = parts;
    const { redact: given = builtIn, language } = agent.options({ scope, hosts: agent.hosts });
    const own = given || ((text: string): string => text);
    const redact = webhook ? (text: string): string => webhook.redact(own(text)) : own;
    this.#parts = parts;
    this.#evolver = evolver;
    this.#redact = redact;
    this.queue = new AlertQueue(store, scope, agent.hosts);
    this.worker = new AlertWorker({
      queue: this.queue,
      concurrency: settings.alerts.concurrency,
      closing,
      diagnose: async (job) => {
        const finding = await diagnose(job, { ...parts, scope, evolver, language, redact });
        if (finding) this.#announce(finding);
        return finding;
      },
      report: (finding) => this.#report(finding),
      warn: settings.warn,
    });
  }

  /** Resolves once the alerts are stored. `hosts` are those that the sender's token may reach. */
  async receive(notification: Notification, hosts: string[]): Promise<AlertReceipt[]> {
    const { agent, settings } = this.#parts;
    const findHost = hostFinder(agent.hosts, settings.alerts.aliases);
    const alerts = notification.alerts.map((sent) => {
      const instance = (sent.labels.instance ?? "").slice(0, MAX_INSTANCE);
      const found = findHost(instance, hosts);
      const receipt: Receipt = { name: nameOf(sent), host: found ?? shown(instance), status: "unknown-host" };
      return { sent, found, receipt };
    });
    const arrivals = alerts.flatMap(({ sent, found, receipt }) =>
      found ? { sent, receipt, read: () => readAlert(sent, found, this.#redact) } : [],
    );
    const admissions = await this.queue.admit(arrivals, notification.externalURL ?? "", settings.alerts.queue);
    for (const [at, { receipt }] of arrivals.entries()) receipt.status = admissions[at] ?? receipt.status;
    this.worker.wake();

    const receipts = alerts.map(({ receipt }) => receipt);
    this.#log(receipts, notification.truncatedAlerts ?? 0);
    const refused = admissions.filter((admission) => admission === "queue-full").length;
    if (refused === 0) return receipts as AlertReceipt[];
    const message = `${settings.alerts.queue} alerts are queued, so ${refused} of these ${receipts.length} were not taken. Send them again.`;
    throw new ServerError("queue_full", message, RETRY_AFTER_SECONDS);
  }

  offer(events: RunEvent[], alert: Alert): Promise<Offer | undefined> {
    return offerLesson(events, alert, { evolver: this.#evolver, agent: this.#parts.agent, redact: this.#redact });
  }

  #log(receipts: Receipt[], truncated: number): void {
    const { warn, notice } = this.#parts.settings;
    for (const { status } of receipts) this.onCount("alerts", status);
    for (const { level, text } of logLines(receipts)) {
      if (level === "notice") notice(this.#redact(text));
      else warn("alert_not_queued", this.#redact(text));
    }
    if (truncated > 0) warn("alert_not_queued", `Alertmanager left out ${truncated} alerts. Set its max_alerts to 0.`);
  }

  #announce({ status, alert: { name, host }, answer, error, runId }: Finding): void {
    const { warn, notice } = this.#parts.settings;
    this.onCount("diagnoses", status);
    if (error === undefined) notice(`Diagnosed ${name} on ${host} in run ${runId}: ${clip(oneLine(answer), 300)}`);
    else warn("diagnosis_failed", `The diagnosis of ${name} on ${host} failed: ${oneLine(error)}`);
  }

  async #report(finding: Finding): Promise<"done" | undefined> {
    const { webhook, stopSending, settings } = this.#parts;
    if (!webhook) return "done";
    const result = await webhook.send(finding, stopSending);
    if (result.status === "interrupted") return undefined;
    this.onCount("reports", result.status);
    if (result.status === "failed") {
      const { name, host } = finding.alert;
      settings.warn("report_failed", `The webhook did not take the finding for ${name} on ${host}: ${result.why}`);
    }
    return "done";
  }
}

const shown = (instance: string): string | undefined => clip(oneLine(instance), 200) || undefined;
