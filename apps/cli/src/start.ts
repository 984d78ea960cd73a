// All that this file imports is bundled with it, and has saved bytecode: see `evolver.ts`.
import { promisify } from "node:util";
import * as z from "zod";
import { main } from "./program/main.ts";

export * as sqlite from "@evolver/store-sqlite";
export * as hook from "./commands/hook.ts";
export * as recall from "./commands/recall.ts";
export * as hookRecall from "./hooks/recall.ts";

// Compiling a schema pays only after thousands of uses.
z.config({ jitless: true });

void main(process.argv.slice(2)).then(async (code) => {
  // A configuration module may hold sockets or timers that would keep the process alive.
  await Promise.allSettled(
    [process.stdout, process.stderr].map((stream) =>
      promisify(stream.write.bind(stream) as (text: string) => void)(""),
    ),
  );
  process.exit(code);
});
