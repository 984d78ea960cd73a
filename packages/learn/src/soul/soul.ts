import { mapStrings } from "@evolver/core";
import type { EvoMap } from "../api/reports.ts";
import type { Soul, SoulAccess } from "../api/soul.ts";
import type { Engine } from "../engine.ts";
import { readTallies, totalsBy, totalsOf } from "../stats/totals.ts";
import { changeSoul, EMPTY_SOUL, SOUL, type StoredSoul } from "./editing.ts";

const TOOLS = 15;
const LESSONS = 10;

export function soulOf(engine: Engine, evomap: EvoMap): SoulAccess {
  async function get(): Promise<Soul> {
    const [content, tools, lessons, tallies] = await Promise.all([
      engine.documents.data<StoredSoul>(SOUL),
      evomap.tools(),
      engine.curation.list({ kind: "lesson", limit: LESSONS }),
      readTallies(engine),
    ]);
    return {
      ...(content ?? EMPTY_SOUL),
      proficiency: tools.slice(0, TOOLS),
      recentLessons: lessons.items,
      totals: totalsOf(tallies),
      byChannel: totalsBy(tallies, "channel"),
    };
  }

  return {
    get,
    async edit(patch, { version } = {}) {
      await engine.commit((commit) => changeSoul(commit, () => mapStrings(patch, engine.redact), version));
      return get();
    },
  };
}
