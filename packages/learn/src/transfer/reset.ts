import type { Engine } from "../engine.ts";
import { EPISODES } from "../episodes/journal.ts";
import { ERASURES, finishErasures, noteErasure } from "../forgetting/erasure.ts";

/** Episodes go first, so that no learner makes new records from them meanwhile. */
export async function resetScope(engine: Engine): Promise<void> {
  await engine.write((book) => noteErasure(book, { id: "scope", kind: "scope" }));
  for (const prefix of [EPISODES, ""]) {
    for await (const docs of engine.scoped.pages({ prefix })) {
      await engine.write(async ({ transaction }) => {
        await transaction.load(docs.map(({ key }) => key));
        for (const { key } of docs) if (!key.startsWith(ERASURES)) await transaction.delete(key);
      });
    }
  }
  await finishErasures(engine);
}
