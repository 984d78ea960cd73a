import { loadEmbedder } from "../parts/embedder.ts";
import { openEvolver } from "../parts/evolver.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { count, number } from "../terminal/text.ts";

export async function reembed(context: Context): Promise<void> {
  const { out, settings } = context;
  if ((settings.embedder ?? "none") === "none") throw new UsageError("Name an embedder, such as --embedder local.");
  const evolver = await openEvolver(context, "read", { embedder: await loadEmbedder(context) });
  const onProgress = (done: number, total: number): void =>
    out.progress(`Embedding ${number(done)} of ${number(total)}`, done, total);
  const result = await context.interrupts.during((signal) => evolver.reembed({ signal, onProgress }));
  out.result(result, () => `Embedded ${count(result.embedded, "record")}.`);
}
