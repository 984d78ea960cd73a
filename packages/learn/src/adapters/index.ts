export { type AiSdkResult, aiSdkMapper, episodeFromAiSdk } from "./ai-sdk.ts";
export type { RunDetails } from "./messages.ts";
export { episodeFromMessages } from "./messages.ts";
export { type ObserveOptions, observeStream, type StreamEvent, type StreamMapper } from "./observe.ts";
