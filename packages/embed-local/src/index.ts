export type { DownloadProgress } from "./download.ts";
export { type LocalEmbedderOptions, localEmbedder } from "./embedder.ts";
export { installRuntime, isRuntimeInstalled, type RuntimeOptions } from "./runtime.ts";
