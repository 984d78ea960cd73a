import { readFile, stat, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { EvolverError, isEvolverError, messageOf } from "@evolver/core";
import type { Soul, SoulAccess } from "@evolver/learn";
import { parseSoul, renderSoul } from "@evolver/learn/files";
import { openEvolver } from "../parts/evolver.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { decodeUtf8 } from "../program/utf8.ts";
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
  const saved = await (file === undefined ? fromEditor(soul) : fromFile(soul, file));
  const { version, principles, antiPatterns } = saved;
  context.out.result(
    saved,
    () =>
      `The Soul is at version ${version}: ${count(principles.length, "principle")}, ${count(antiPatterns.length, "anti-pattern")}.`,
  );
}

async function fromEditor(soul: SoulAccess): Promise<Soul> {
  const opened = await soul.get();
  return inEditor("Soul.md", renderSoul(opened), (markdown) =>
    soul.edit(parseSoul(markdown, opened), { version: opened.version }),
  );
}

async function fromFile(soul: SoulAccess, file: string): Promise<Soul> {
  try {
    const markdown = decodeUtf8(await (file === "-" ? buffer(process.stdin) : readFile(file)));
    const present = await soul.get();
    const saved = await soul.edit(parseSoul(markdown, present), { version: present.version });
    if (file !== "-" && saved.version !== present.version) await refresh(file, markdown, saved);
    return saved;
  } catch (cause) {
    const code = isEvolverError(cause, "conflict") ? "conflict" : "invalid_input";
    throw new EvolverError(code, `${file}: ${messageOf(cause)}`, { cause });
  }
}

/** Rewrites a file that was rendered from the Soul, so that its next edit is based on the version just saved. */
async function refresh(file: string, markdown: string, saved: Soul): Promise<void> {
  if (!/^base: /m.test(markdown) || !(await stat(file)).isFile()) return;
  // The edit is already in the store, so a read-only file is not an error.
  await writeFile(file, renderSoul(saved)).catch(() => {});
}
