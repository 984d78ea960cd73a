import { mapStrings } from "@evolver/memory/internal";
import type { Curation, SoulKeeper } from "../api/curation.ts";
import type { EvoMap, Soul } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { CREED, changeCreed, NO_CREED, type StoredCreed } from "./creed.ts";
import { readTallies, totalsBy, totalsOf } from "./totals.ts";

const TOOLS = 15;
const LESSONS = 10;

export function soulOf(engine: Engine, memory: Curation, evomap: EvoMap): SoulKeeper {
  async function get(): Promise<Soul> {
    const [creed, tools, lessons, tallies] = await Promise.all([
      engine.scoped.get(CREED),
      evomap.tools(),
      memory.list({ kind: "lesson", limit: LESSONS }),
      readTallies(engine),
    ]);
    return {
      ...((creed?.data as StoredCreed | undefined) ?? NO_CREED),
      proficiency: tools.slice(0, TOOLS),
      recentLessons: lessons.items,
      totals: totalsOf(tallies),
      byChannel: totalsBy(tallies, "channel"),
    };
  }

  return {
    get,
    async edit(patch, { version } = {}) {
      await engine.write((book) => changeCreed(book, () => mapStrings(patch, engine.redact), version));
      return get();
    },
  };
}
