import { hash } from "node:crypto";
import type { Doc, Json, Store, Write } from "@evolver/core";
import { termsOf } from "@evolver/memory/text";
import type { Task } from "../corpus.ts";
import { type Embed, SPACE } from "./contestant.ts";

const FOLDER = "s/default/record/";
const ORIGINALS = 5000;

type StoredLesson = { record: { [field: string]: Json }; phrases: { details: string } };

/** Writes each task as a copy of a learned lesson under the task's wording, which is many times faster than learning. */
export function lessonCopier(store: Store, embed: Embed): (tasks: Task[]) => Promise<void> {
  let originals: Doc[] = [];
  return async (tasks) => {
    if (originals.length === 0) originals = await store.list({ prefix: `${FOLDER}lesson-`, limit: ORIGINALS });
    const writes = tasks.map(({ text, command }, i): Write => {
      const { record, phrases, ...rest } = (originals[i % originals.length] as Doc).data as StoredLesson;
      const id = `lesson-${hash("sha256", text).slice(0, 16)}`;
      const [wording, details] = [termsOf(text), termsOf(command)];
      const data = {
        ...rest,
        record: { ...record, id, tasks: [text], commands: [command], slots: [], examples: [] },
        phrases: { wordings: [wording.join(" ")], details: details.join(" ") },
      };
      const terms = [...new Set([...wording, ...details])];
      const doc = { key: FOLDER + id, rev: "1", tags: [], data, terms, vector: { space: SPACE, values: embed(text) } };
      return { key: doc.key, expect: null, doc };
    });
    if (!(await store.commit(writes))) throw new Error("Two copied lessons have one id.");
  };
}
