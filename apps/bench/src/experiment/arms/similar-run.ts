import { join } from "node:path";
import { episodeSchema, type RecallRequest } from "@evolver/core";
import MiniSearch from "minisearch";
import * as z from "zod";
import { readOr, writeJson } from "../saved-json.ts";
import { type ArmMemory, recordNothing, type Turns, unrelatedEpisodes } from "./arm.ts";
import { transcriptOf } from "./transcript.ts";

const OUTPUT_CHARS = 400;

const savedSchema = z.array(z.tuple([episodeSchema], episodeSchema));

/** The earlier task that is most like this one by BM25, however it ended. One from the same site comes first. */
export function similarRun(folder: string): ArmMemory {
  const path = join(folder, "runs.json");
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  const index = new MiniSearch<{ id: number; query: string }>({
    fields: ["query"],
    tokenize: (text) => [...segmenter.segment(text)].filter((part) => part.isWordLike).map((part) => part.segment),
  });
  const runs: Turns[] = [];
  function add(added: Turns[]): void {
    for (const turns of added) index.add({ id: runs.push(turns) - 1, query: turns[0].query });
  }
  function closest({ query, labels }: RecallRequest): Turns | undefined {
    const found = index.search(query).toSorted((a, b) => b.score - a.score || b.id - a.id);
    const ranked = found.map(({ id }) => runs[id] as Turns);
    return ranked.find(([first]) => first.labels?.site === labels?.site) ?? ranked[0];
  }
  add(readOr(path, savedSchema, []));

  return {
    equip: (options) => ({
      ...options,
      memory: {
        async recall(request) {
          const turns = request.error === undefined ? closest(request) : undefined;
          return { items: [], context: turns ? `<memory>\n${transcriptOf(turns, OUTPUT_CHARS)}\n</memory>` : "" };
        },
        record: recordNothing,
      },
    }),
    learn: async (turns) => add([turns]),
    addUnrelated: async (entries) => add(unrelatedEpisodes(entries).map((episode) => [episode])),
    close: async () => writeJson(path, runs),
  };
}
