import type { ClassifyInput, Label } from "@evolver/core";
import * as z from "zod";
import { createClassifier } from "../parts/classifier.ts";
import { tryLoadEmbedder } from "../parts/embedder.ts";
import type { Context } from "../program/context.ts";
import { answerJsonLines } from "../program/stdin-requests.ts";
import { bold, dim, lines } from "../terminal/text.ts";

const requestSchema = z.object({ query: z.string(), commands: z.array(z.string()).optional() });

export async function classify(context: Context, words: string[]): Promise<void> {
  const classifier = await createClassifier(context, () => tryLoadEmbedder(context));
  async function answer(input: ClassifyInput): Promise<{ type?: string; labels: Label[] }> {
    const labels = await classifier.classify(input);
    return { type: labels[0]?.type, labels };
  }
  const query = words.join(" ");
  if (query === "-") return answerJsonLines(context, requestSchema, answer);
  const result = await answer({ query });
  context.out.result(result, () =>
    lines(bold(result.type), ...result.labels.map(({ type, score }) => dim(`  ${score.toFixed(2)}  ${type}`))),
  );
}
