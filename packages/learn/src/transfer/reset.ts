import type { Engine } from "../engine.ts";
import { EPISODES } from "../episodes/journal.ts";

/** Episodes go first, so that no learner makes new records from them meanwhile. */
export async function resetScope(engine: Engine): Promise<void> {
  for (const prefix of [EPISODES, ""]) {
    for await (const docs of engine.scoped.pages({ prefix })) {
      await engine.write(async ({ transaction }) => {
        await transaction.load(docs.map(({ key }) => key));
        for (const { key } of docs) await transaction.delete(key);
      });
    }
  }
  await engine.compact();
}
