import type { RunEntry, RunEvent } from "../contract/runs.ts";

/** How much streamed text and output is kept. Tool results and the answer have events of their own, which all stay. */
export const LIVE_CHARACTERS = 1_000_000;

export const isStreamed = ({ type }: RunEvent): boolean => type === "text" || type === "tool-output";

/** A run's numbered events, for clients that join late or reconnect. */
export class EventLog {
  readonly #entries = new Map<number, RunEntry>();
  readonly #liveSizes = new Map<number, number>();
  #liveSize = 0;
  #seq = 0;

  /** Of the last event. */
  get seq(): number {
    return this.#seq;
  }

  add(event: RunEvent): RunEntry {
    const entry = { seq: ++this.#seq, at: new Date().toISOString(), event };
    this.#entries.set(entry.seq, entry);
    if (!isStreamed(event)) return entry;
    const size = JSON.stringify(entry).length;
    this.#liveSizes.set(entry.seq, size);
    this.#liveSize += size;
    for (const [seq, oldest] of this.#liveSizes) {
      if (this.#liveSize <= LIVE_CHARACTERS) break;
      this.#liveSize -= oldest;
      this.#liveSizes.delete(seq);
      this.#entries.delete(seq);
    }
    return entry;
  }

  after(seq: number): RunEntry[] {
    return Array.from({ length: this.#seq - seq }, (_, at) => this.#entries.get(seq + at + 1) ?? []).flat();
  }
}
