import { isRecordId } from "../kinds/fields.ts";
import { isOutdated, placeFor } from "../kinds/lesson/identity.ts";
import { updateSkill } from "../kinds/skill/from-lesson.ts";
import { currentId, follow, wasForgotten } from "../kinds/tombstones.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import type { MemoryContext } from "./context.ts";
import { mergeFindings } from "./findings.ts";
import { importLine } from "./import.ts";
import type { Commit, ScopeStorage } from "./learner.ts";
import { prefetchFor } from "./prefetch.ts";
import { propose } from "./proposals.ts";
import { countTrials, dropUnsupported } from "./trials.ts";

/** What a learner may do in a transaction. */
export function commitOf(writer: RecordWriter): Commit {
  return {
    now: writer.now,
    transaction: writer.transaction,
    get: async (id) => (isRecordId(id) ? follow(writer, id) : undefined),
    currentId: (id) => currentId(writer, id),
    isForgotten: (id) => wasForgotten(writer, id),
    async knownLesson(draft, run) {
      const place = await placeFor(writer, draft, run, null);
      const lesson = place === "forgotten" ? undefined : place.lesson;
      return lesson && run.pass !== undefined && isOutdated(lesson, run) ? undefined : lesson;
    },
    prefetch: (run, findings) => prefetchFor(writer, run, findings),
    learn: (run, findings) => mergeFindings(writer, run, findings),
    addTrials: (run) => countTrials(writer, run, "add"),
    removeTrials: (run) => countTrials(writer, run, "remove"),
    dropUnsupported: (run, heir) => dropUnsupported(writer, run, heir),
    updateSkill: (lessonId, newName) => updateSkill(writer, lessonId, newName),
    propose: (proposal) => propose(writer, proposal),
    import: (line, ids, addOnly) => importLine(writer, line, ids, addOnly),
  };
}

export function storageOf({ documents, write }: MemoryContext): ScopeStorage {
  return { documents, commit: (change, embeddings) => write((writer) => change(commitOf(writer)), embeddings) };
}
