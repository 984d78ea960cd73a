import { Embedder } from "@evolver/core";
import { Prefixes } from "@evolver/core/provider";
declare const WEIGHTS: {
    fp32: string;
    q8: string;
};
declare function installRuntime({ cacheDir, signal }?: RuntimeOptions & {
    signal?: AbortSignal;
}): Promise<void>;
declare function isRuntimeInstalled({ cacheDir }?: RuntimeOptions): boolean;
declare function localEmbedder(options?: LocalEmbedderOptions): Embedder;
interface DownloadProgress {
    file: string;
    loaded: number;
    total?: number;
}
interface LocalEmbedderOptions extends RuntimeOptions {
    model?: string;
    precision?: Precision;
    pooling?: "cls" | "mean";
    prefixes?: Prefixes;
    onProgress?(progress: DownloadProgress): void;
}
interface RuntimeOptions {
    cacheDir?: string;
}
type Precision = keyof typeof WEIGHTS;
export {
    DownloadProgress,
    LocalEmbedderOptions,
    RuntimeOptions,
    installRuntime,
    isRuntimeInstalled,
    localEmbedder,
};
