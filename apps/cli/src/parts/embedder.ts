import { type Embedder, isEvolverError, messageOf } from "@evolver/core";
import type { Context } from "../program/context.ts";
import { embedderServer } from "../settings/servers.ts";

/** undefined when none is set. Nothing is downloaded or called. */
export async function createEmbedder({ settings, out }: Context): Promise<Embedder | undefined> {
  const { embedder = "none" } = settings;
  if (typeof embedder !== "string") return embedder;
  if (embedder === "none") return undefined;
  const name = /:(.+)/.exec(embedder)?.[1];
  if (embedder.startsWith("local")) {
    return (await import("@evolver/embed-local")).localEmbedder({
      model: name,
      onProgress: ({ file, loaded, total }) => out.progress(`Downloading ${file}`, loaded, total),
    });
  }
  return (await import("@evolver/llm-openai")).openaiEmbedder({ model: name ?? "", ...embedderServer(settings) });
}

/** Also installs and loads a local model now, so that its first download meets no time limit of recall or learning. */
export async function readyEmbedder(context: Context): Promise<Embedder | undefined> {
  const { settings, out, interrupts } = context;
  const embedder = await createEmbedder(context);
  if (typeof settings.embedder !== "string" || !settings.embedder.startsWith("local")) return embedder;
  const { installRuntime, isRuntimeInstalled } = await import("@evolver/embed-local");
  await interrupts.during(async (signal) => {
    if (!isRuntimeInstalled()) {
      out.note("Installing the runtime for local embeddings into your cache folder: about 475 MB, once.");
      out.progress("Installing");
      await installRuntime({ signal });
    }
    await embedder?.embed(["ready"], { purpose: "query", signal });
  });
  return embedder;
}

/** Memory still works without its embedder. */
export async function embedderOrKeywords(context: Context): Promise<Embedder | undefined> {
  try {
    return await readyEmbedder(context);
  } catch (error) {
    if (isEvolverError(error, "aborted")) throw error;
    context.out.warn(`Using keywords alone: ${messageOf(error)}`);
    return undefined;
  }
}
