import { join } from "node:path";
import type { JsonObject, Llm } from "@evolver/core";
import * as z from "zod";
import { readOr, writeJson } from "../saved-json.ts";
import { type ArmMemory, NO_MEMORY_LAYER, type Turns } from "./arm.ts";
import { transcriptOf } from "./transcript.ts";

const OUTPUT_CHARS = 1_000;

const SYSTEM = `You are an operations agent, and you keep a notes file for yourself. You see the whole file at the start of every later task, and remember nothing else.
You have just finished the task below. Update the file so that you do later tasks right, and in fewer steps. Keep it accurate and concise: correct or remove what is out of date, and repeat nothing.
Answer with JSON alone. "remove" has the numbers of the entries to delete, and "add" the new entries. To change an entry, remove it and add its new text. Both may be empty.`;

const editSchema = z.object({ remove: z.array(z.int()), add: z.array(z.string()) });

async function edited(entries: string[], turns: Turns, llm: Llm): Promise<string[]> {
  const numbered = entries.map((entry, index) => `${index + 1}. ${entry}`).join("\n") || "(empty)";
  const { text } = await llm.generate({
    system: SYSTEM,
    messages: [
      { role: "user", content: `# Your notes\n${numbered}\n\n# The task\n${transcriptOf(turns, OUTPUT_CHARS)}` },
    ],
    json: { name: "edit", schema: z.toJSONSchema(editSchema) as JsonObject },
  });
  // A reply that cannot be read stops the experiment, since going on would count against this arm unseen.
  const { remove, add } = editSchema.parse(JSON.parse(text));
  return [...entries.filter((_, index) => !remove.includes(index + 1)), ...add];
}

/** A notes file that the model edits after each task, and reads whole before the next. */
export function notesFile(folder: string): ArmMemory {
  const path = join(folder, "notes.json");
  let entries = readOr(path, z.array(z.string()), []);

  /** The agent would cut a long file to fit its prompt, so the file is added on the way to the model. */
  const reading = (llm: Llm): Llm => ({
    id: llm.id,
    generate(request, options) {
      const notes = entries.length > 0 && `# Your notes from earlier tasks\n- ${entries.join("\n- ")}`;
      return llm.generate({ ...request, context: [request.context, notes].filter(Boolean).join("\n\n") }, options);
    },
  });

  return {
    equip: (options) => ({ ...options, ...NO_MEMORY_LAYER, llm: reading(options.llm) }),
    async learn(turns, llm) {
      if (llm) entries = await edited(entries, turns, llm);
    },
    /** The notes that matter end up spread through the file, as they would over a year. */
    async addUnrelated(unrelated) {
      const place = (text: string, index: number, { length }: string[]) => ({ text, at: (index + 0.5) / length });
      const added = unrelated.map(({ text, command }) => `${text}: \`${command}\``);
      entries = [...entries.map(place), ...added.map(place)].sort((a, b) => a.at - b.at).map(({ text }) => text);
    },
    close: async () => writeJson(path, entries),
  };
}
