import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { EvolverError, messageOf } from "@evolver/core";
import { makeFolder } from "@evolver/core/folder";
import { cacheRoot, createFolderAtomically } from "./cache.ts";
import { type Precision, TEXT_FILES, WEIGHTS } from "./models.ts";

export interface DownloadProgress {
  file: string;
  /** Bytes so far. */
  loaded: number;
  /** Absent when the server does not say. */
  total?: number;
}

interface Download {
  model: string;
  precision: Precision;
  cacheDir?: string;
  onProgress?(progress: DownloadProgress): void;
}

/**
 * The folder of a model from the hub. The runtime's own downloader is set up through process-wide variables, which
 * belong to the application, so the runtime is only ever given a folder.
 */
export async function downloadModel({ model, precision, cacheDir, onProgress }: Download): Promise<string> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const folder = join(cacheRoot(cacheDir), "models", model, precision);
  try {
    await createFolderAtomically(folder, async (draft) => {
      for (const file of [...TEXT_FILES, WEIGHTS[precision]]) {
        const response = await fetch(`${hub}/${model}/resolve/main/${file}`);
        // A captive portal answers 200 with a page, which would stay in the cache for ever.
        if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) {
          await response.body?.cancel();
          throw new Error(`${file}: ${response.ok ? "a web page came in its place" : `HTTP ${response.status}`}`);
        }
        makeFolder(dirname(join(draft, file)));
        await writeFile(join(draft, file), withProgress(response, file, onProgress));
      }
    });
  } catch (cause) {
    const why = messageOf((cause as Error).cause ?? cause);
    throw new EvolverError(
      "embedder_unavailable",
      `Could not download ${model} from ${hub} to ${folder} (${why}). Name a public model with ONNX weights; HF_ENDPOINT selects a mirror.`,
      { cause },
    );
  }
  return folder;
}

async function* withProgress(
  response: Response,
  file: string,
  report: Download["onProgress"],
): AsyncIterable<Uint8Array> {
  const { headers, body } = response;
  const total = headers.has("content-encoding") ? undefined : Number(headers.get("content-length")) || undefined;
  let loaded = 0;
  for await (const chunk of body ?? []) {
    loaded += chunk.length;
    report?.({ file, loaded, total });
    yield chunk;
  }
}
