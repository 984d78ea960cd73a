import { type Layout, layoutOfFile } from "./files.ts";
import { LINE_FILTERS, PRINTERS, SCRIPTED, SECRET_NAME, SILENT, TRANSFORMERS } from "./printers.ts";

/** `labelled` is a line of settings that was picked for its secret: patterns find it until its name is cut off. */
export type Stream = Layout | "labelled" | "other";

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
    return args.length > 0 ? args.map((name) => (namesSecret(name) ? "bare" : "other")) : ["other"];
  if (program === "find" && / -exec (?:cat|head|tail) /.test(line)) return [layoutOfFile(`${args[0]}/*`) ?? "other"];
  if (!LINE_FILTERS.has(program) && !TRANSFORMERS.has(program)) {
    const row = PRINTERS.find((each) => each.programs.includes(program) && each.args.test(line));
    return [row?.layout ?? "other"];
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

  const picksSecret = picksSecretSetting(script) && !files.some((file) => /\blogs?\b/.test(file));
  const keepsLines = LINE_FILTERS.has(program) ? !/ -[a-zA-Z]{0,6}o/.test(line) : printsWholeLines(program, script);
  const streams = (sources.length > 0 ? sources : (["other"] as const)).map((stream) =>
    stream === "other" && picksSecret ? "labelled" : stream,
  );
  return streams.map((stream) => (keepsLines || stream === "other" ? stream : "bare"));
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
