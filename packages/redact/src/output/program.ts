import { layoutOfFile, type SecretLayout } from "./files.ts";
import {
  GETS_VALUE,
  HINTS_AT_PUBLIC,
  HINTS_AT_SECRET,
  LINE_FILTERS,
  METADATA_ONLY_PROGRAMS,
  SECRET_NAME,
  SECRET_PRINTERS,
  SILENT,
  TAKES_SCRIPT_FIRST,
  TRANSFORMERS,
} from "./program-tables.ts";

/**
 * What a program prints: a secret in some layout, or `labelled` (a setting with its name, as from `grep PASSWORD`),
 * `suspect` (the command mentions secrets, but is not known to print one) or `other` (no secret).
 */
export type OutputKind = SecretLayout | "labelled" | "suspect" | "other";

export function isSecret(kind: OutputKind): boolean {
  return kind !== "other" && kind !== "suspect";
}

/** For a program in no table: suspect if an operand mentions a secret. Flags and assignments only pass one in. */
export function guessOutputKind(words: string[]): OutputKind {
  const hints = words.some((word) => !/^-|^[\w.-]+=/.test(word) && HINTS_AT_SECRET.test(word));
  return hints && !words.some((word) => HINTS_AT_PUBLIC.test(word)) ? "suspect" : "other";
}

/** Only this many characters of the arguments are matched against `SECRET_PRINTERS`. */
const MAX_ARGUMENTS = 1_000;

/** Arguments with which a filter prints only names, counts or lengths. */
const PRINTS_NO_VALUES: Record<string, RegExp> = {
  grep: / -[a-zA-Z]{0,6}[clLq][a-zA-Z]{0,6} | --(?:count|quiet|files-with-matches) /,
  cut: /^ -d ?[:=] -f ?1 /,
  awk: /\{ ?print (?:length\b[^,;}]{0,20}|NR) ?\}|^ -F ?[:=] .{0,80}\{ ?print \$1 ?\}/,
  jq: /\b(?:keys|keys_unsorted|length|keys\[\]) | \.(?:items\[\] ?\|? ?\.)?metadata\.name /,
  yq: /\b(?:keys|length) /,
  sed: / -[a-zA-Z]{0,3}i/,
};

/** What one program prints, given what is piped into it and the folder that it runs in. */
export function outputKindsOfProgram(
  [path = "", ...args]: string[],
  input: OutputKind[],
  folder: string,
): OutputKind[] {
  const program = path.slice(path.lastIndexOf("/") + 1);
  if (SILENT.has(program)) return [];
  const line = ` ${args.slice(0, MAX_ARGUMENTS).join(" ").slice(0, MAX_ARGUMENTS)} `;
  if (program === "printenv")
    return args.length > 0 ? args.map((name) => (namesSecret(name) ? "bare" : guessOutputKind([name]))) : ["other"];
  if (program === "find" && / -exec (?:cat|head|tail) /.test(line)) return [layoutOfFile(`${args[0]}/*`) ?? "other"];
  if (!LINE_FILTERS.has(program) && !TRANSFORMERS.has(program)) {
    const row = SECRET_PRINTERS.find((each) => each.programs.includes(program) && each.args.test(line));
    if (row) return [row.layout ?? "other"];
    return [getsSecret(program, args) ? "bare" : guessOutputKind([program, ...args])];
  }
  if (Object.hasOwn(PRINTS_NO_VALUES, program) && PRINTS_NO_VALUES[program]?.test(line)) return ["other"];

  const operands = args.filter((arg) => !/^[-+]|^\d+$/.test(arg));
  const script = TAKES_SCRIPT_FIRST.has(program) ? (operands.shift() ?? "") : "";
  const files = /^(?:tee|tr|xargs|perl|python3?)$/.test(program) ? [] : operands;
  const inFolder = (file: string): string => (folder && !/^[/~]/.test(file) ? `${folder.slice(0, 256)}/${file}` : file);
  const searchesFolder = /grep|rg/.test(program) && / -[a-zA-Z]{0,6}[rR]/.test(line);
  const read = files.map(
    (file) => layoutOfFile(inFolder(searchesFolder && !/\.\w+$/.test(file) ? `${file}/*` : file)) ?? "other",
  );
  const sources: OutputKind[] = read.some((kind) => kind !== "other") || input.length === 0 ? read : input;

  // In a log or a list of processes, a word such as "password" is no setting.
  const readsSettings = files.length > 0 ? !files.some((file) => /\blogs?\b/.test(file)) : /[A-Z_.=^]/.test(script);
  const picksSecret = readsSettings && picksSecretSetting(script) && !/ -[a-zA-Z]{0,6}v/.test(line);
  const keepsLines = LINE_FILTERS.has(program) ? !/ -[a-zA-Z]{0,6}o/.test(line) : printsWholeLines(program, script);
  const decodes = program === "base64" && / (?:-[dD]|--decode) /.test(line);
  const unknown = decodes ? "suspect" : guessOutputKind(args);
  return (sources.length > 0 ? sources : [unknown]).map((source) => {
    const kind = !isSecret(source) && picksSecret ? "labelled" : source;
    if (isSecret(kind)) return keepsLines ? kind : "bare";
    return kind === "other" ? unknown : kind;
  });
}

function getsSecret(program: string, args: string[]): boolean {
  const verb = args.findIndex((arg) => GETS_VALUE.test(arg));
  if (verb < 0 || METADATA_ONLY_PROGRAMS.test(program)) return false;
  // A bare "secret" or "token" is more often a kind of thing to list.
  return args.slice(verb + 1).some((arg) => namesSecret(arg) && !/^-|^(?:secret|token|credentials?)$/i.test(arg));
}

export function namesSecret(name: string): boolean {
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
