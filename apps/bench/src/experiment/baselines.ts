import { ruleClassifier } from "@evolver/classifier";
import { clip, clipMiddle, type Episode, estimateTokens, type Recall, type RecallRequest } from "@evolver/core";
import MiniSearch from "minisearch";

/** The memory of one arm (one condition of the experiment). `learn` is called after a run has been scored. */
export interface ArmMemory {
  recall(request: RecallRequest): Promise<Recall>;
  learn(episode: Episode): Promise<void>;
  close?(): Promise<void>;
}

/** The same limits as Evolver's defaults, so that no arm gets more of the prompt. */
const RUNS = 3;
const TOKENS = 800;

const NOTHING: Recall = { items: [], context: "" };

function describe(episode: Episode, outputChars: number): string {
  const steps = episode.steps.map(({ input, output, ok }) => {
    const command = `$ ${clip(String(input.command ?? JSON.stringify(input)), 200)}${ok ? "" : " (failed)"}`;
    return outputChars > 0 && output?.trim() ? `${command}\n${clipMiddle(output.trim(), outputChars)}` : command;
  });
  const verdict = episode.outcome?.status === "success" ? "solved" : "not solved";
  return [`Earlier task on ${episode.host} (${verdict}): ${episode.query}`, ...steps].join("\n");
}

/** The best run is always shown, and the others as far as they fit. */
function show(episodes: Episode[], outputChars: number): Recall {
  let left = TOKENS;
  const texts = episodes
    .slice(0, RUNS)
    .map((episode) => describe(episode, outputChars))
    .filter((text, index) => {
      left -= estimateTokens(text);
      return index === 0 || left >= 0;
    });
  return texts.length > 0 ? { items: [], context: `<memory>\n${texts.join("\n\n")}\n</memory>` } : NOTHING;
}

export function noMemory(): ArmMemory {
  return { recall: async () => NOTHING, learn: async () => {} };
}

/** The commands of the latest three runs of the task's type, solved ones first. */
export function recentRuns(): ArmMemory {
  const classifier = ruleClassifier();
  const typeOf = async (query: string): Promise<string | undefined> => (await classifier.classify({ query }))[0]?.type;
  const runs: { type?: string; episode: Episode }[] = [];
  const failed = (episode: Episode): number => Number(episode.outcome?.status !== "success");
  return {
    async recall({ query, error }) {
      if (error !== undefined) return NOTHING;
      const type = await typeOf(query);
      const latest = runs.filter((run) => run.type === type).map((run) => run.episode);
      return show(
        latest.toSorted((a, b) => failed(a) - failed(b)),
        0,
      );
    },
    async learn(episode) {
      runs.unshift({ type: await typeOf(episode.query), episode });
    },
  };
}

/** The three runs whose task is most like this one by BM25, with their output, however they ended. */
export function similarRuns(): ArmMemory {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  const index = new MiniSearch<{ id: number; query: string }>({
    fields: ["query"],
    tokenize: (text) => [...segmenter.segment(text)].filter((part) => part.isWordLike).map((part) => part.segment),
  });
  const runs: Episode[] = [];
  return {
    async recall({ query, error }) {
      if (error !== undefined) return NOTHING;
      const best = index.search(query).toSorted((a, b) => b.score - a.score || b.id - a.id);
      return show(
        best.flatMap(({ id }) => runs[id] ?? []),
        160,
      );
    },
    async learn(episode) {
      index.add({ id: runs.push(episode) - 1, query: episode.query });
    },
  };
}
