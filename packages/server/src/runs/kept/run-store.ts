import type { RunRequest } from "@evolver/agent";
import type { Language } from "@evolver/core";
import { type Evolver, type KeptChanges, type Page, QUOTE_TAG, runLogPrefix } from "@evolver/learn";
import { type Documents, digest, type Transaction, transact } from "@evolver/memory";
import type { Run, RunEntry } from "../../contract/runs.ts";
import type { Owner } from "./owner.ts";
import { type Quote, withoutQuotes, withQuotes } from "./quotes.ts";

/** Lists the runs in the order of their start. It holds no text, and may outlast a run that was forgotten. */
const INDEX = "run/";
const LIVE = "live";
const ENTRIES_PER_DOC = 200;

/** A run in the store, less its events. All of it is redacted. */
export interface KeptRun {
  run: Run;
  /** What a follow-up needs of the request. `labels` are without those that the hosts have anyway. */
  request: Pick<RunRequest, "labels" | "relayed" | "attachment"> & { language?: Language };
  /** Of its last event. */
  seq: number;
  /** Until it has ended. */
  owner?: Owner;
  /** How to take back what its corrections kept. */
  corrections?: KeptChanges[];
  /** Until this time, a follow-up is being started. */
  claimedUntil?: number;
}

export interface RunFilter {
  channel?: string;
  thread?: string;
  /** The runs that have an owner. */
  live?: boolean;
}

const padded = (n: number): string => String(n).padStart(15, "0");
const headKey = (id: string): string => `${runLogPrefix(id)}head`;
const indexKey = ({ id, startedAt }: Run): string => `${INDEX}${padded(Date.parse(startedAt))}-${digest(id)}`;

function tagsOf({ channel, thread, live }: RunFilter): string[] {
  return [thread && `thread:${digest(thread)}`, live && LIVE, channel && `channel:${digest(channel)}`].filter(
    (tag): tag is string => Boolean(tag),
  );
}

/** One scope's runs in its evolver's store. Servers that share the store share them. */
export class RunStore {
  readonly #evolver: Evolver;
  readonly #documents: Documents;

  constructor(evolver: Evolver) {
    this.#evolver = evolver;
    this.#documents = evolver.runLogs.documents;
  }

  get(id: string): Promise<KeptRun | undefined> {
    return this.#documents.data(headKey(id));
  }

  /** Newest first. `after` is the `next` of the page before. */
  async list(
    filter: RunFilter,
    { after, limit = 50 }: { after?: string; limit?: number },
    fits: (run: Run) => boolean = () => true,
  ): Promise<Page<KeptRun>> {
    const items: KeptRun[] = [];
    const query = { prefix: INDEX, tags: tagsOf(filter), reverse: true, after: after && INDEX + after };
    for await (const docs of this.#documents.pages(query, limit + 1)) {
      for (const kept of await Promise.all(docs.map(({ data }) => this.get((data as { id: string }).id)))) {
        if (!kept || !fits(kept.run)) continue;
        const last = items[limit - 1];
        if (last) return { items, next: indexKey(last.run).slice(INDEX.length) };
        items.push(kept);
      }
    }
    return { items };
  }

  async entries(id: string, after = 0): Promise<RunEntry[]> {
    const past = async <T>(part: string): Promise<T[]> => {
      const prefix = `${runLogPrefix(id)}${part}/`;
      const found: T[] = [];
      for await (const { data } of this.#documents.each({ prefix, after: prefix + padded(after) }))
        found.push(data as T);
      return found;
    };
    const entries = (await past<RunEntry[]>("events")).flat().filter(({ seq }) => seq > after);
    const quotes = await past<Quote>("quotes");
    return entries.map((entry) => withQuotes(entry, quotes));
  }

  /**
   * Changes a run in one commit, or nothing if `change` returns nothing. It may be called again after a conflict.
   * `entries` are added to the stored ones, or with `replace` take their place.
   */
  update(
    id: string,
    change: (stored: KeptRun | undefined) => { kept: KeptRun; entries?: RunEntry[]; replace?: boolean } | undefined,
  ): Promise<KeptRun | undefined> {
    return transact(this.#documents, async (transaction) => {
      const changed = change(await transaction.get<KeptRun>(headKey(id)));
      if (!changed) return undefined;
      const { kept, entries = [], replace } = changed;
      if (replace) await transaction.deleteAll(runLogPrefix(id));
      await transaction.set(headKey(id), kept);
      const { channel, thread } = kept.run;
      await transaction.set(indexKey(kept.run), { id }, { tags: tagsOf({ channel, thread, live: !!kept.owner }) });
      await this.#putEntries(transaction, id, entries);
      return kept;
    });
  }

  /** Deletes the ended runs of a channel that are past the newest `most`, or began before `since`. */
  async prune(channel: string, most: number, since: number): Promise<void> {
    let newer = 0;
    for await (const doc of this.#documents.each({ prefix: INDEX, tags: tagsOf({ channel }), reverse: true })) {
      if (doc.tags.includes(LIVE) || (++newer <= most && doc.key >= INDEX + padded(Math.max(0, since)))) continue;
      await transact(this.#documents, async (transaction) => {
        await transaction.delete(doc.key);
        await transaction.deleteAll(runLogPrefix((doc.data as { id: string }).id));
      });
    }
  }

  /** Erases replaced text from the store's files. */
  compact(): Promise<void> {
    return this.#documents.compact();
  }

  /** Each document is named after its last entry, so that a listing can begin past what a client has. */
  async #putEntries(transaction: Transaction, id: string, entries: RunEntry[]): Promise<void> {
    const split = entries.map(withoutQuotes);
    for (let start = 0; start < split.length; start += ENTRIES_PER_DOC) {
      const part = split.slice(start, start + ENTRIES_PER_DOC).map(({ bare }) => bare);
      await transaction.set(`${runLogPrefix(id)}events/${padded(part.at(-1)?.seq ?? 0)}`, part);
    }
    for (const [position, quote] of split.flatMap(({ quotes }) => [...quotes.entries()])) {
      const forgotten = await Promise.all(quote.records.map((record) => this.#evolver.memory.isForgotten(record)));
      const key = `${runLogPrefix(id)}quotes/${padded(quote.entry.seq)}-${padded(position)}`;
      if (!forgotten.includes(true)) await transaction.set(key, quote, { tags: [QUOTE_TAG] });
    }
  }
}
