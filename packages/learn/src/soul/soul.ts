import { mapStrings } from "@evolver/core";
import type { EvoMap } from "../api/reports.ts";
import type { Soul, SoulAccess } from "../api/soul.ts";
import type { Engine } from "../engine.ts";
import { readTallies, totalsBy, totalsOf } from "../stats/totals.ts";
import { changeSoul, contentOf, EMPTY_SOUL, rollBackSoul, SOUL, SOUL_HISTORY, type StoredSoul } from "./editing.ts";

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
    async history() {
      const present = await engine.documents.data<StoredSoul>(SOUL);
      const earlier = await engine.documents.all<StoredSoul>(SOUL_HISTORY);
      // An edit between the two reads adds to the history what was read as the present version.
      const versions = present ? [...earlier.filter(({ version }) => version < present.version), present] : [];
      return [EMPTY_SOUL, ...versions]
        .map((soul) => ({ ...contentOf(soul), version: soul.version, at: soul.updatedAt }))
        .reverse();
    },
    async rollback(version, { from } = {}) {
      await engine.commit((commit) => rollBackSoul(commit, version, from));
      return get();
    },
  };
}
