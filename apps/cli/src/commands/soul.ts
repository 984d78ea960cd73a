import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { EvolverError, messageOf } from "@evolver/core";
import type { Soul } from "@evolver/learn";
import { parseSoul, renderSoul } from "@evolver/learn/files";
import { openEvolver } from "../parts/evolver.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { utf8 } from "../program/utf8.ts";
import { canAsk } from "../terminal/ask.ts";
import { inEditor } from "../terminal/editor.ts";
import { bold, count, indented } from "../terminal/text.ts";

export async function show(context: Context): Promise<void> {
  const soul = await (await openEvolver(context, "read")).soul.get();
  context.out.result(soul, () =>
    indented("", renderSoul(soul).trimEnd(), (line) => (line.startsWith("#") ? bold(line) : line)),
  );
}

export async function edit(context: Context, file: string | undefined): Promise<void> {
  if (file === undefined && !canAsk()) throw new UsageError("Name a Soul.md to read. An editor needs a terminal.");
  const { soul } = await openEvolver(context, "read");
  const save = (markdown: string): Promise<Soul> => soul.edit(parseSoul(markdown));
  const saved = await (file === undefined
    ? inEditor("Soul.md", renderSoul(await soul.get()), save)
    : (file === "-" ? buffer(process.stdin) : readFile(file))
        .then((bytes) => save(utf8(bytes)))
        .catch((cause) => {
          throw new EvolverError("invalid_input", `${file}: ${messageOf(cause)}`, { cause });
        }));
  const { version, principles, antiPatterns } = saved;
  context.out.result(
    saved,
    () =>
      `The Soul is at version ${version}: ${count(principles.length, "principle")}, ${count(antiPatterns.length, "anti-pattern")}.`,
  );
}
