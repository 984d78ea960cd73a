import { type Layout, layoutOfFile } from "./files.ts";
import {
  DESCRIBERS,
  GETS_VALUE,
  HINTS_AT_PUBLIC,
  HINTS_AT_SECRET,
  LINE_FILTERS,
  PRINTERS,
  SCRIPTED,
  SECRET_NAME,
  SILENT,
  TRANSFORMERS,
} from "./printers.ts";

/**
 * Besides the layouts: `labelled` is a line of settings that was picked for its secret, which patterns find until its
 * name is cut off. `suspect` comes from a command that mentions secrets, and is not known to print one.
 */
export type Stream = Layout | "labelled" | "suspect" | "other";

export function isSecret(stream: Stream): boolean {
  return stream !== "other" && stream !== "suspect";
}

/** The stream of a command that no table knows. Flags and assignments hand a secret over, and do not ask for one. */
export function unknownStream(words: string[]): Stream {
  const hints = words.some((word) => !/^-|^[\w.-]+=/.test(word) && HINTS_AT_SECRET.test(word));
  return hints && !words.some((word) => HINTS_AT_PUBLIC.test(word)) ? "suspect" : "other";
}

/** As much of the arguments as the printers' patterns are tried on. */
const MAX_ARGUMENTS = 1_000;

/** Arguments with which a filter prints only names, counts or lengths. */
const TELLS_NOTHING: Record<string, RegExp> = {
  grep: / -[a-zA-Z]{0,6}[clLq][a-zA-Z]{0,6} | --(?:count|quiet|files-with-matches) /,
  cut: /^ -d ?[:=] -f ?1 /,
  awk: /\{ ?print (?:length\b[^,;}]{0,20}|NR) ?\}|^ -F ?[:=] .{0,80}\{ ?print \$1 ?\}/,
  jq: /\b(?:keys|keys_unsorted|length|keys\[\]) | \.(?:items\[\] ?\|? ?\.)?metadata\.name /,
  yq: /\b(?:keys|length) /,
  sed: / -[a-zA-Z]{0,3}i/,
};

/** What one program prints, given what is piped into it and the folder that it runs in. */
export function streamsOfProgram([path = "", ...args]: string[], input: Stream[], folder: string): Stream[] {
  const program = path.slice(path.lastIndexOf("/") + 1);
  if (SILENT.has(program)) return [];
  const line = ` ${args.slice(0, MAX_ARGUMENTS).join(" ").slice(0, MAX_ARGUMENTS)} `;
  if (program === "printenv")
    return args.length > 0 ? args.map((name) => (namesSecret(name) ? "bare" : unknownStream([name]))) : ["other"];
  if (program === "find" && / -exec (?:cat|head|tail) /.test(line)) return [layoutOfFile(`${args[0]}/*`) ?? "other"];
  if (!LINE_FILTERS.has(program) && !TRANSFORMERS.has(program)) {
    const row = PRINTERS.find((each) => each.programs.includes(program) && each.args.test(line));
    if (row) return [row.layout ?? "other"];
    return [getsSecret(program, args) ? "bare" : unknownStream([program, ...args])];
  }
  if (Object.hasOwn(TELLS_NOTHING, program) && TELLS_NOTHING[program]?.test(line)) return ["other"];

  const operands = args.filter((arg) => !/^[-+]|^\d+$/.test(arg));
  const script = SCRIPTED.has(program) ? (operands.shift() ?? "") : "";
  const files = /^(?:tee|tr|xargs|perl|python3?)$/.test(program) ? [] : operands;
  const inFolder = (file: string): string => (folder && !/^[/~]/.test(file) ? `${folder.slice(0, 256)}/${file}` : file);
  const searchesFolder = /grep|rg/.test(program) && / -[a-zA-Z]{0,6}[rR]/.test(line);
  const read = files.map(
    (file) => layoutOfFile(inFolder(searchesFolder && !/\.\w+$/.test(file) ? `${file}/*` : file)) ?? "other",
  );
  const sources: Stream[] = read.some((stream) => stream !== "other") || input.length === 0 ? read : input;

  // In a log or a list of processes, a word such as "password" is no setting.
  const readsSettings = files.length > 0 ? !files.some((file) => /\blogs?\b/.test(file)) : /[A-Z_.=^]/.test(script);
  const picksSecret = readsSettings && picksSecretSetting(script) && !/ -[a-zA-Z]{0,6}v/.test(line);
  const keepsLines = LINE_FILTERS.has(program) ? !/ -[a-zA-Z]{0,6}o/.test(line) : printsWholeLines(program, script);
  const decodes = program === "base64" && / (?:-[dD]|--decode) /.test(line);
  const unknown = decodes ? "suspect" : unknownStream(args);
  return (sources.length > 0 ? sources : [unknown]).map((source) => {
    const stream = !isSecret(source) && picksSecret ? "labelled" : source;
    if (isSecret(stream)) return keepsLines ? stream : "bare";
    return stream === "other" ? unknown : stream;
  });
}

function getsSecret(program: string, args: string[]): boolean {
  const verb = args.findIndex((arg) => GETS_VALUE.test(arg));
  if (verb < 0 || DESCRIBERS.test(program)) return false;
  // A bare "secret" or "token" is more often a kind of thing to list.
  return args.slice(verb + 1).some((arg) => namesSecret(arg) && !/^-|^(?:secret|token|credentials?)$/i.test(arg));
}

function namesSecret(name: string): boolean {
  return SECRET_NAME.test(name.slice(-64));
}

/** As in `grep ^DB_PASSWORD=`, `awk '/API_TOKEN/ …'` and `jq .db.password`. */
function picksSecretSetting(script: string): boolean {
  const name = /^(?:s?\/|\(\?<=)?\^?([\w.[\]-]{1,128})(?![\w.[\]-]| \w)/.exec(script)?.[1];
  return name !== undefined && namesSecret(name);
}

function printsWholeLines(program: string, script: string): boolean {
  if (program === "sed") return /^(?:[\d,$]+|\/.*\/)[pdq]$/.test(script);
  return /^[jy]q$/.test(program) && /^(?:\.|\.data)?$/.test(script);
}
