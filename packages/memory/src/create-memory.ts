import type { Recall, RecallRequest, WarningEvent } from "@evolver/core";
import { putRecord } from "./curation/add.ts";
import { recordView } from "./curation/curation.ts";
import type { Curation, RecordView } from "./curation/types.ts";
import { isRecordId } from "./kinds/fields.ts";
import type { RecordDraft } from "./kinds/record.ts";
import { type MemoryOptions, openScope, recordsIn } from "./open-records.ts";

/** Records and recall, without learning. */
export interface RecordMemory extends Curation {
  /**
   * Like `add`, but it takes any field of a record, and replaces what it contradicts unless that is pinned. With the id
   * of a stored record, it becomes that record's next version.
   */
  put(draft: RecordDraft): Promise<RecordView>;
  /** Removes a record and its history. Unlike `forget`, it does not scrub the store's files or block a later import. */
  delete(id: string): Promise<void>;
  recall(request: RecallRequest): Promise<Recall>;
}

export function createMemory(options: MemoryOptions & { onWarning?(warning: WarningEvent): void } = {}): RecordMemory {
  const context = openScope(options);
  const { curation, find } = recordsIn(context, options);
  return {
    ...curation,
    put: async (draft) => recordView(await putRecord(context, draft), context.now()),
    async delete(id) {
      if (isRecordId(id)) await context.write((writer) => writer.delete(id));
    },
    recall: async (request) => (await find(request)).render(),
  };
}
