import { clipMiddle, REDACTED } from "@evolver/core";
import { digest } from "@evolver/memory";
import type { Run, RunEntry } from "../../contract/runs.ts";
import type { LiveRun } from "../live-run.ts";
import type { LogRedactor } from "./log-redactor.ts";
import { LEASE_MS, thisOwner } from "./owner.ts";
import { withoutQuotes } from "./quotes.ts";
import type { KeptRun, RunStore } from "./run-store.ts";
import { sizeLimit } from "./size-limit.ts";

const RENEW_MS = LEASE_MS / 6;
const LONGEST_ATTACHMENT = 32_000;

const digestOf = (entry: RunEntry): string => digest(JSON.stringify(entry));

/** Copies a run of this process to the store as it goes on. */
export class RunWriter {
  readonly #live: LiveRun;
  readonly #store: RunStore;
  readonly #redactor: LogRedactor;
  readonly #request: KeptRun["request"];
  /** The digest of each stored entry, by its `seq`. */
  readonly #stored = new Map<number, string>();
  #cut = sizeLimit();
  #last: { summary: Run; seq: number; at: number } | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(live: LiveRun, store: RunStore, redactor: LogRedactor, request: KeptRun["request"]) {
    this.#live = live;
    this.#store = store;
    this.#redactor = redactor;
    this.#request = request;
  }

  /** Writes what is new, or renews the lease if that is due. Resolves with the stored run if it has changed. */
  save(): Promise<Run | undefined> {
    const saved = this.#turn.then(() => this.#write());
    // Whether a failed commit was written is unknown, so the next one writes everything.
    this.#turn = saved.catch(() => {
      this.#last = undefined;
    });
    return saved;
  }

  async #write(): Promise<Run | undefined> {
    const { summary, log, corrections } = this.#live;
    const { seq } = log;
    const last = this.#last;
    const ended = summary.state === "ended";
    const unchanged = last?.summary === summary && last.seq === seq;
    if (unchanged && (ended || Date.now() - last.at < RENEW_MS)) return undefined;

    const all = log.after(0);
    const added = this.#cut(this.#redactor.entries(all.filter((entry) => entry.seq > (last?.seq ?? 0))));
    // A value that earlier events showed may only now be known for a secret.
    let whole = !last || ended || JSON.stringify(added).includes(REDACTED) ? this.#whole(all) : undefined;
    const hidesMore = whole?.some((entry) => (this.#stored.get(entry.seq) ?? digestOf(entry)) !== digestOf(entry));
    const differs =
      hidesMore || (whole && !isSameList(whole, [...this.#stored.keys(), ...added.map((each) => each.seq)]));

    const run = this.#redacted(summary);
    const { attachment, ...request } = this.#redactor.value(this.#request);
    const kept: KeptRun = {
      run,
      request: { ...request, attachment: attachment && clipMiddle(attachment, LONGEST_ATTACHMENT) },
      seq,
      corrections,
      owner: ended ? undefined : thisOwner(),
    };
    await this.#store.update(run.id, (stored) => {
      // A reset may have deleted it, or another server may have given this one up for dead.
      if (last && stored?.owner && !differs)
        return { kept, entries: whole?.filter((each) => each.seq > last.seq) ?? added };
      whole ??= this.#whole(all);
      return { kept, entries: whole, replace: true };
    });
    if (whole) this.#stored.clear();
    for (const entry of whole ?? added) this.#stored.set(entry.seq, digestOf(entry));
    this.#last = { summary, seq, at: Date.now() };
    if (hidesMore) await this.#store.compact();
    return unchanged ? undefined : run;
  }

  #whole(all: RunEntry[]): RunEntry[] {
    this.#cut = sizeLimit();
    return this.#cut(this.#redactor.entries(all));
  }

  /** The open question is the real call. Its event has the redacted one. */
  #redacted(summary: Run): Run {
    const { query, verify, labels, alert, end, approval } = summary;
    const asked = this.#live.log.after(0).findLast(({ event }) => event.type === "approval-request");
    const event = asked && withoutQuotes(asked).bare.event;
    const request = event?.type === "approval-request" && event.request.id === approval?.request.id && event.request;
    return {
      ...summary,
      ...this.#redactor.value({ query, verify, labels, alert }),
      end: end && { ...end, outcome: this.#redactor.value(end.outcome) },
      approval: approval && request ? { ...approval, request: this.#redactor.value(request) } : undefined,
    };
  }
}

function isSameList(entries: RunEntry[], seqs: number[]): boolean {
  return entries.length === seqs.length && entries.every(({ seq }, at) => seq === seqs[at]);
}
