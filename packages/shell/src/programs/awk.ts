import { readOptions, valuesOf } from "../syntax/options.ts";
import { inList } from "../table.ts";
import type { Program, ProgramCall } from "./program.ts";

const VALUES = "-F -v -e -f -i --field-separator --assign --source";
const HARMLESS = "-F -v -e -b -c -n -P -r -S -V --field-separator --assign --source --posix --re-interval --sandbox";

export const AWK: Program = {
  does: "reads",
  values: VALUES,
  optionsAffectRisk: false,
  check(use) {
    const parsed = readOptions(use.args, { values: VALUES }, 0);
    const given = valuesOf(parsed, "-e --source");
    const scripts = given.length > 0 ? given : parsed.operands.slice(0, 1);
    const files = parsed.operands.slice(given.length > 0 ? 0 : 1);
    const inPlace = valuesOf(parsed, "-i").some(({ text }) => text === "inplace");
    use.touches(files, inPlace ? "write" : "read");
    const strange = parsed.options.some(({ name, value }) => !inList(HARMLESS, name) && value?.text !== "inplace");
    if (strange || scripts.some(({ text, dynamic }) => dynamic || !readScript(text, use))) use.does("runs");
  },
};

const STRING = /"(?:\\[\s\S]|[^"\\\n])*"/y;
const REGEX = /\/(?:\\[\s\S]|[^/\\\n])*\//y;
const OTHER = /#.*|\\\n|\w+|\|\||>>|[\s\S]/y;

/** Reports the files that a script writes. False if it may run a command, or is not understood. */
function readScript(script: string, use: ProgramCall): boolean {
  // Sought in strings and patterns as well, because awks differ on where a pattern starts.
  if (/system[\s\\]*\(/.test(script)) return false;
  const tokens = tokensOf(script);
  if (!tokens) return false;
  let printing: number | undefined;
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    if (inList("| @ ENVIRON ARGV", token)) return false;
    if (token === "getline" && tokens.slice(at + 1, at + 8).includes("<")) return false;
    if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (token === "print" || token === "printf") printing = depth;
    else if (/^[;}]$/.test(token) || (token === "\n" && !inList(", && || ? :", tokens[at - 1] ?? "")))
      printing = undefined;
    else if (token.startsWith(">") && printing === depth) {
      const target = tokens[at + 1] ?? "";
      if (!/^"[^\\]*"$/.test(target) || !/^[;}\n]$/.test(tokens[at + 2] ?? ";")) return false;
      use.touches([{ text: target.slice(1, -1) }], "write");
    }
  }
  return true;
}

function tokensOf(script: string): string[] | undefined {
  const tokens: string[] = [];
  for (let at = 0; at < script.length; ) {
    const startsValue = /^([(,{};!~&|=\n?:]|\|\||print|printf)$/.test(tokens.at(-1) ?? ";");
    const pattern = script[at] === '"' ? STRING : script[at] === "/" && startsValue ? REGEX : OTHER;
    pattern.lastIndex = at;
    const token = pattern.exec(script)?.[0];
    if (token === undefined) return undefined;
    at += token.length;
    if (!/^([ \t#]|\\\n)/.test(token)) tokens.push(token);
  }
  return tokens;
}
