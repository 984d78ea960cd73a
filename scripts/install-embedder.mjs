// Puts the local embedder's runtime and default model in Evolver's cache, for the suites that use them. Build first.
import { installRuntime, localEmbedder } from "../packages/embed-local/dist/index.js";

await installRuntime();
await localEmbedder().embed(["ready"], { purpose: "query" });
