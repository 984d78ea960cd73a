import { setMaxListeners } from "node:events";
import { EvolverError } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import { memoryStore } from "@evolver/memory";
import type { Caller } from "../access/callers.ts";
import type { AlertReceipt, Notification, Offer } from "../contract/alerts.ts";
import type { Run, RunEvent } from "../contract/runs.ts";
import { noModel } from "../errors.ts";
import type { Settings } from "../options.ts";
import type { Runs } from "../runs/runs.ts";
import { ScopeAlerts } from "./scope-alerts.ts";
import { Webhook } from "./webhook/webhook.ts";

/** The alerts of every scope. They share one webhook. */
export class Alerts {
  /** Empty when the server cannot diagnose. */
  readonly scopes = new Map<string, ScopeAlerts>();
  readonly #stopSending = new AbortController();
  #consoleUrl = "";

  constructor(settings: Settings, evolvers: Map<string, Evolver>, runs: Runs, closing: AbortSignal) {
    const { agent, alerts } = settings;
    // Every finding that waits to be sent again listens to it.
    setMaxListeners(0, this.#stopSending.signal);
    const webhook = alerts.webhook === undefined ? undefined : new Webhook(alerts.webhook, alerts);
    if (!agent) return;
    const unknownHost = Object.values(alerts.aliases).find((host) => !agent.hosts.includes(host));
    if (unknownHost !== undefined) {
      throw new EvolverError("invalid_config", `An alias names the host "${unknownHost}", which the server lacks.`);
    }
    const shared = {
      settings,
      agent,
      runs,
      closing,
      webhook,
      store: alerts.store ?? memoryStore(),
      stopSending: this.#stopSending.signal,
      consoleUrl: () => this.#consoleUrl,
    };
    for (const [scope, evolver] of evolvers) {
      const hasModel = agent.options({ scope, hosts: agent.hosts }).llm !== undefined;
      if (hasModel) this.scopes.set(scope, new ScopeAlerts(scope, evolver, shared));
    }
  }

  /** Begins with what an earlier start left in the queue. Links lead to `url`. */
  start(url: string): void {
    const { origin, pathname } = new URL(url);
    this.#consoleUrl = origin + pathname.replace(/\/?$/, "/");
    for (const { worker } of this.scopes.values()) worker.start();
  }

  receive({ scope, hosts }: Caller, notification: Notification): Promise<AlertReceipt[]> {
    const alerts = this.scopes.get(scope);
    if (!alerts) throw noModel();
    return alerts.receive(notification, hosts);
  }

  /** Worked out anew each time, since the lesson may have been edited or forgotten since the finding. */
  async offer({ scope }: Caller, { run, events }: { run: Run; events: RunEvent[] }): Promise<Offer | undefined> {
    return run.alert && this.scopes.get(scope)?.offer(events, run.alert);
  }

  /** For after the runs have ended. Findings that are not sent within `graceMs` stay in the queue. */
  async finish(graceMs: number): Promise<void> {
    const timer = setTimeout(() => this.#stopSending.abort(), graceMs);
    await Promise.all([...this.scopes.values()].map(({ worker }) => worker.finish()));
    clearTimeout(timer);
  }
}
