import { type SecretOutput, secretOutputOfCommand, secretOutputOfFile } from "../output/hide.ts";

/** A tool call of any agent. A command is read from `input.command`, and a file's path from `input.path`. */
export interface Call {
  tool: string;
  input: unknown;
}

const READS_FILE = /read|view|(?:^|_)(?:cat|open|get_file)/i;

/** Arguments that hold a file's text. */
export const FILE_TEXT = /^(?:content|file_text|(?:old|new)_(?:text|str|string))$/;

export function secretOutputOfCall({ tool, input }: Call): SecretOutput | undefined {
  const { command, cmd, args } = argumentsOf(input);
  if (command === "view" || READS_FILE.test(tool)) {
    const file = secretFileIn(input);
    if (file) return file;
  }
  const parts = [command ?? cmd ?? [], args ?? []].map((part) =>
    Array.isArray(part) ? part.map(quote).join(" ") : part,
  );
  const line = parts.filter((part) => typeof part === "string").join(" ");
  return line.trim() ? secretOutputOfCommand(line) : undefined;
}

/** The file that the arguments name, if its job is to hold secrets. */
export function secretFileIn(input: unknown): SecretOutput | undefined {
  const { path, file_path: filePath = path } = argumentsOf(input);
  return typeof filePath === "string" ? secretOutputOfFile(filePath) : undefined;
}

/** Lists of words as command lines, in which a flag stands beside its value. */
export function wordListsIn(input: unknown): string[] {
  return Object.values(argumentsOf(input)).flatMap((value) =>
    Array.isArray(value) ? value.filter((word) => typeof word === "string").join(" ") : [],
  );
}

function argumentsOf(input: unknown): Record<string, unknown> {
  return typeof input === "object" && input !== null ? (input as Record<string, unknown>) : {};
}

function quote(word: unknown): string {
  return typeof word === "string" ? `'${word.replaceAll("'", "'\\''")}'` : "";
}
