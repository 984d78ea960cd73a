import { REDACTED, type Tool } from "@evolver/core";
import * as z from "zod";
import { looksBinary, printable } from "../exec/text.ts";
import { hostArgument, type Kit, optional, pathArgument, refusal, signature } from "./kit.ts";
import { locate, onFile, type RemoteFile, rateFile, requireFile } from "./remote-file.ts";

const DEFAULT_LINES = 200;
const MAX_LINES = 5_000;
/** More lines than a private key has. They are read ahead of the range, to tell whether it starts inside one. */
const LOOK_BACK = 250;

interface Input {
  path: string;
  host: string;
  start?: number;
  lines?: number;
}

export function readFileTool(kit: Kit): Tool<Input> {
  const assessed = new WeakMap<Input, RemoteFile>();
  const schema = z.object({
    path: pathArgument(),
    start: optional(z.coerce.number().int(), "The first line, from 1. -50 starts 50 lines before the end."),
    lines: optional(z.coerce.number().int().min(1).max(MAX_LINES), `How many lines. By default ${DEFAULT_LINES}.`),
    host: hostArgument(kit),
  });
  return {
    ...signature("read_file", schema),
    description: "Reads lines of a text file on a host, with sudo if that is needed.",
    async assess(input, { signal }) {
      const file = await locate(kit, input, "read", signal);
      assessed.set(input, file);
      const action = `read ${file.path}${file.sudo ? " with sudo" : ""}`;
      return { ...rateFile(kit, file, "read"), command: action, action };
    },
    async run(input, context) {
      const { runId, signal } = context;
      const { start = 1, lines = DEFAULT_LINES, host } = input;
      const file = assessed.get(input) ?? (await locate(kit, input, "read", signal));
      requireFile(file);
      const total = Number(await onFile(kit, file, `sed -n '$=' "$1"`, { signal }));
      const first = Math.max(1, start < 0 ? total + start + 1 : start);
      const last = Math.min(total, first + lines - 1);
      if (total === 0) return { output: `[${file.path} is empty]`, ok: true, host };
      if (first > total) throw refusal(`${file.path} has only ${total} lines.`);

      const from = Math.max(1, first - LOOK_BACK);
      const text = await onFile(kit, file, 'sed -n "$2" "$1"', { args: [`${from},${last}p;${last}q`], signal });
      if (looksBinary(text)) throw refusal(`${file.path} is binary. Inspect it with file, strings or od.`);
      const all = text.split("\n");
      const range = (kit.redact ? withoutKeys(all) : all).slice(first - from).join("\n");
      const redactor = kit.redactorOf(context);
      // Either name may be the one that says what the file is for.
      const calls = [file.given, file.path].map((path) => ({ tool: "read_file", input: { path } }));
      const call = calls.find(redactor.printsSecret);
      const plain = kit.ssh.redact(printable(range));
      const shown = kit.outputs.show(runId, call ? redactor.output(call, plain, true) : redactor.text(plain));
      return { output: `[${file.path}, lines ${first}-${last} of ${total}]\n${shown}`, ok: true, host };
    },
  };
}

/** Blanks private keys line by line, so that no range of lines shows a part that the redactor would not know. */
function withoutKeys(lines: string[]): string[] {
  let inside = false;
  return lines.map((line) => {
    const hidden = inside && !line.includes("-----END ");
    inside = hidden || /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY[A-Z ]{0,10}-----\s*$/.test(line);
    return hidden && line ? REDACTED : line;
  });
}
