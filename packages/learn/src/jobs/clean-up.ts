import type { Engine } from "../engine.ts";
import { runLogPrefix } from "../episodes/run-logs.ts";
import { EPISODES, episodeIn, episodeKeyFrom } from "../episodes/stored.ts";

const DAY = 86_400_000;

/** Finishes an erasure that failed, prunes old episodes, and merges lessons that have come to hold the same fix. */
export async function cleanUp(engine: Engine): Promise<string> {
  const merged = await engine.cleanUp();
  const pruned = await pruneEpisodes(engine);
  return `Pruned ${pruned} old episodes, and merged ${merged} lessons.`;
}

/** Deletes only their text. The `seen/` entry stays, so an episode that is recorded again is not counted twice. */
async function pruneEpisodes(engine: Engine): Promise<number> {
  const cutoff = episodeKeyFrom(engine.now() - engine.keepEpisodesDays * DAY);
  let pruned = 0;
  for await (const docs of engine.documents.pages({ prefix: EPISODES, tags: ["learned"] }, 200)) {
    const old = docs.filter(({ key }) => key < cutoff);
    await engine.commit(async ({ transaction }) => {
      for (const doc of old) {
        await transaction.delete(doc.key);
        await transaction.deleteAll(runLogPrefix(episodeIn(doc).id));
      }
    });
    pruned += old.length;
    if (old.length < docs.length) break;
  }
  return pruned;
}
