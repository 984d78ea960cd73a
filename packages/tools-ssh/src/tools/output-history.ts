import { createHash } from "node:crypto";
import { clipMiddle } from "@evolver/core";

/** Characters of one result that the model sees. */
const SHOWN = 16_000;
const KEPT_CHARACTERS = 16_000_000;
const KEPT_OUTPUTS = 500;

/** Recent outputs in full, already redacted, for `analyze_output`. The oldest are forgotten first. */
export class OutputHistory {
  readonly #kept: { id: string; runId: string; text: string }[] = [];

  /** Keeps the text, and returns what the model is to see of it. */
  keepAndClip(runId: string, text: string): string {
    // The same output has the same id, so that an agent can tell that it is going in circles.
    const id = createHash("sha256").update(text).digest("hex").slice(0, 12);
    this.#kept.push({ id, runId, text });
    let size = this.#kept.reduce((sum, kept) => sum + kept.text.length, 0);
    while (size > KEPT_CHARACTERS || this.#kept.length > KEPT_OUTPUTS) size -= this.#kept.shift()?.text.length ?? 0;
    if (text.length <= SHOWN) return text;
    return `${clipMiddle(text, SHOWN)}\n[The output was cut. analyze_output with id "${id}" searches the rest.]`;
  }

  /** Without an id, the run's latest. */
  find(runId: string, id: string | undefined): string | undefined {
    return this.#kept.findLast((kept) => (id === undefined ? kept.runId === runId : kept.id === id))?.text;
  }
}
