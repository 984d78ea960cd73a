// What a server keeps of a run besides its episode. The server reads and writes it. It is erased here, so that
// forgetting reaches it from any process.

import { digest, type MemoryRecord, type ScopeStorage } from "@evolver/memory";

const RUN_LOGS = "run-log/";

/** All the documents under this prefix are deleted with the episode. */
export const runLogPrefix = (episodeId: string): string => `${RUN_LOGS}${digest(episodeId)}/`;

/** Tags a document of a run's log whose data is a `RunLogQuote`. */
export const QUOTE_TAG = "quote";

/** It holds the text of these records, and is deleted when one of them is forgotten. */
export interface RunLogQuote {
  records: string[];
}

/** A host's profile copies commands from lessons, so its quotes also go with any lesson. */
export async function eraseQuotes(storage: ScopeStorage, { kind }: Pick<MemoryRecord, "kind">): Promise<void> {
  for await (const docs of storage.documents.pages({ prefix: RUN_LOGS, tags: [QUOTE_TAG] }, 200)) {
    await storage.commit(async (commit) => {
      for (const { key, data } of docs) {
        for (const id of (data as unknown as RunLogQuote).records) {
          const mayCopy = kind === "lesson" && id.startsWith("host-");
          if (mayCopy || !(await commit.get(id))) await commit.transaction.delete(key);
        }
      }
    });
  }
}
