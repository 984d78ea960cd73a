import { Embedder } from "@evolver/core";
import { Prefixes } from "@evolver/core/provider";
declare const WEIGHTS: {
    fp32: string;
    q8: string;
};
type Precision = keyof typeof WEIGHTS;
interface DownloadProgress {
    file: string;
    loaded: number;
    total?: number;
}
interface RuntimeOptions {
    cacheDir?: string;
}
declare function isRuntimeInstalled({ cacheDir }?: RuntimeOptions): boolean;
declare function installRuntime({ cacheDir, signal }?: RuntimeOptions & {
    signal?: AbortSignal;
}): Promise<void>;
interface LocalEmbedderOptions extends RuntimeOptions {
    model?: string;
    precision?: Precision;
    pooling?: "cls" | "mean";
    prefixes?: Prefixes;
    onProgress?(progress: DownloadProgress): void;
}
declare function localEmbedder(options?: LocalEmbedderOptions): Embedder;
export {
    type DownloadProgress,
    type LocalEmbedderOptions,
    type RuntimeOptions,
    installRuntime,
    isRuntimeInstalled,
    localEmbedder,
};
