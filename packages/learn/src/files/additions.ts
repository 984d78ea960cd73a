import { isEvolverError } from "@evolver/core";
import type { RecordKind } from "@evolver/memory";
import type { NewRecord, RecordView } from "../api/curation.ts";
import type { Evolver } from "../api/evolver.ts";
import { OverwriteError } from "../curation/addition.ts";

export async function* recordsOf(evolver: Evolver, kind: RecordKind): AsyncGenerator<RecordView> {
  let after: string | undefined;
  do {
    const page = await evolver.memory.list({ kind, after, limit: 200 });
    yield* page.items;
    after = page.next;
  } while (after !== undefined);
}

/** Adds the records of one import, and tells those that are news from those that were known. */
export class Additions {
  readonly #evolver: Evolver;
  /** Whether a file may overwrite what the memory says. */
  readonly replace: boolean;
  readonly #versions = new Map<RecordKind, Map<string, number>>();

  constructor(evolver: Evolver, replace: boolean) {
    this.replace = replace;
    this.#evolver = evolver;
  }

  /** undefined: it is known already, or forgotten. One that would overwrite something is a `conflict`. */
  async add(record: NewRecord): Promise<RecordView | undefined> {
    const versions = await this.#versionsOf(record.kind);
    try {
      const added = await this.#evolver.memory.add(record, { by: "import", replace: this.replace });
      if (versions.get(added.id) === added.version) return undefined;
      versions.set(added.id, added.version);
      return added;
    } catch (error) {
      if (isEvolverError(error, "conflict") && !(error instanceof OverwriteError)) return undefined;
      throw error;
    }
  }

  async #versionsOf(kind: RecordKind): Promise<Map<string, number>> {
    const known = this.#versions.get(kind);
    if (known) return known;
    const versions = new Map<string, number>();
    for await (const { id, version } of recordsOf(this.#evolver, kind)) versions.set(id, version);
    this.#versions.set(kind, versions);
    return versions;
  }
}
