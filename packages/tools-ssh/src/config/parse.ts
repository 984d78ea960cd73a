import { isAbsolute, join } from "node:path";
import { EvolverError } from "@evolver/core";
import { glob, isDynamicPattern } from "tinyglobby";
import { expandHome, readSshFile } from "./files.ts";

export interface Directive {
  /** In lower case. */
  keyword: string;
  /** A keyword that takes a command has one: the rest of the line as written. */
  args: string[];
  /** File and line. */
  place: string;
}

const COMMANDS = new Set(["proxycommand", "localcommand", "remotecommand", "knownhostscommand"]);

function parseConfig(text: string, path: string): Directive[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const trimmed = line.trim();
    if (trimmed === "" || trimmed.startsWith("#")) return [];
    const place = `${path}, line ${index + 1}`;
    const [lead = "", name = ""] = /^([^\s=]*)\s*=?\s*/.exec(trimmed) ?? [];
    const keyword = name.toLowerCase();
    const rest = trimmed.slice(lead.length);
    const args = COMMANDS.has(keyword) && rest ? [rest] : splitWords(rest, place);
    if (!args[0]) throw configError(place, `${name} has no value`);
    return [{ keyword, args, place }];
  });
}

export async function readConfig(path: string): Promise<Directive[] | undefined> {
  const text = await readSshFile(path);
  return text === undefined ? undefined : parseConfig(text, path);
}

/** The files that one argument of Include names, in the order in which they are read. */
export async function includedFiles(pattern: string, folder: string): Promise<string[]> {
  const expanded = expandHome(pattern);
  const path = isAbsolute(expanded) ? expanded : join(folder, expanded);
  const parts = path.split("/");
  const first = parts.findIndex((part) => /[*?[]/.test(part) && isDynamicPattern(part));
  if (first < 0) return [path];
  const cwd = `${parts.slice(0, first).join("/")}/`;
  return (await glob(parts.slice(first).join("/"), { cwd, absolute: true, expandDirectories: false })).sort();
}

export function configError(place: string, problem: string): EvolverError {
  return new EvolverError("invalid_config", `${place}: ${problem}.`);
}

function splitWords(text: string, place: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  let quote: string | undefined;
  for (let i = 0; i < text.length; i++) {
    const char = text.charAt(i);
    if (char === "\\" && (quote ? /["'\\]/ : /["'\\ ]/).test(text.charAt(i + 1))) word = (word ?? "") + text[++i];
    else if (char === quote) quote = undefined;
    else if (quote) word += char;
    else if (char === '"' || char === "'") {
      quote = char;
      word ??= "";
    } else if (/\s/.test(char)) {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else if (char === "#" && word === undefined) break;
    else word = (word ?? "") + char;
  }
  if (quote) throw configError(place, "a quote is not closed");
  return word === undefined ? words : [...words, word];
}
