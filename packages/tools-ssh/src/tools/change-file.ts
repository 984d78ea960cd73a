import { createHash } from "node:crypto";
import { type Assessment, coded, reasonFields, type Tool, type ToolResult } from "@evolver/core";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { printable } from "../exec/text.ts";
import { rejectNewRedactionMarkers } from "./edit.ts";
import { locateFile, type RemoteFile, rateFile, redacted, requireFile, runOnFile } from "./remote-file.ts";
import { invalidInput, type ToolDependencies } from "./shared.ts";

export const MAX_FILE = 1_000_000;
const MAX_CHANGED_LINES = 2_000;

/** Some builds of BusyBox lack cksum, and the BSDs md5sum. */
const CHECKSUM = '{ cksum 2>/dev/null || md5sum; } <"$1"';

const READ = `[ $(wc -c <"$1") -le ${MAX_FILE} ] || { echo "it is larger than ${MAX_FILE} bytes"; exit 1; }
${CHECKSUM} && cat "$1"`;

/** Follows the new text, so that input which was cut short is never taken for the whole. */
const END = ":evolver-end";
const RECEIVE = `text=$(cat); case $text in *${END}) text=\${text%${END}} ;; *) exit 1 ;; esac
trap '' HUP INT TERM PIPE`;

/**
 * Writes in place, which keeps the owner, the mode, ACLs, labels, hard links and bind mounts. The backup goes to a
 * private folder, on the first disk that has room: beside the file, a conf.d would load it or a web server serve it.
 */
const REPLACE = `${RECEIVE}
[ "$(${CHECKSUM})" = "$2" ] || { echo "it has changed since it was read, so nothing was written"; exit 1; }
for place in "\${TMPDIR:-/var/tmp}" /tmp /dev/shm; do
  old=; dir=$(mktemp -d "$place/evolver-backup.XXXXXX") || continue
  old=$dir/\${1##*/}
  cp -p "$1" "$old" || cat "$1" >"$old" && break
  old=; rm -rf "$dir"
done 2>/dev/null
[ -n "$old" ] || { echo "no backup could be made, so nothing was written"; exit 1; }
if printf %s "$text" | cat >"$1"; then printf %s "$old"; exit; fi
cat "$old" >"$1" && echo "the old text was put back"
echo "the backup is $old"; exit 1`;

const CREATE = `${RECEIVE}
mkdir -p "$(dirname "$1")" && (set -C; : >"$1") || exit
printf %s "$text" | cat >"$1" || { rm -f "$1"; exit 1; }`;

interface Plan {
  /** Undefined for a new file. */
  checksum?: string;
  before: string;
  after: string;
}

interface Change<In> {
  verb: string;
  creates: boolean;
  apply(before: string, input: In): string;
}

/** The `assess` and `run` of a tool that changes a file. What runs is the very change whose diff was shown. */
export function fileChange<In extends { host: string; path: string }>(
  deps: ToolDependencies,
  change: Change<In>,
): Pick<Tool<In>, "assess" | "run"> {
  const assessed = new WeakMap<In, { file: RemoteFile; plan?: Plan; fault?: unknown }>();

  async function planFor(file: RemoteFile, input: In, signal: AbortSignal): Promise<Plan> {
    const isNew = file.kind === "absent" && change.creates;
    if (!isNew) requireFile(file);
    const read = isNew ? "" : await runOnFile(deps, file, READ, { signal });
    const lineEnd = read.indexOf("\n");
    const before = read.slice(lineEnd + 1);
    if (/[\0\ufffd]/.test(before)) {
      throw invalidInput(`${file.path} is binary, or not in the encoding set for this host, and would be damaged.`);
    }
    const after = change.apply(before, input);
    rejectNewRedactionMarkers(before, after);
    return { checksum: isNew ? undefined : read.slice(0, lineEnd), before, after };
  }

  return {
    async assess(input, { signal }) {
      const file = await locateFile(deps, input, "write", signal);
      const rating = rateFile(deps, file, "write");
      const { reasonCodes = [] } = rating;
      const command = `${change.verb} ${file.path}${file.sudo ? " with sudo" : ""}`;
      const assessment: Assessment = { ...rating, command };
      assessed.set(input, { file });
      if (rating.risk === "forbidden" || rating.rule === "deny") return assessment;
      try {
        const plan = await planFor(file, input, signal);
        assessed.set(input, { file, plan });
        const hidden = hidesChange(deps, plan);
        const more = hidden ? [coded("tool_hidden_secret")`changes a secret, which the diff hides`] : [];
        const reasons = reasonFields([...reasonCodes, ...more]);
        const action = rating.risk === "write" && !hidden ? grantActionFor(file, plan) : undefined;
        return { ...assessment, ...reasons, action, diff: diffOf(deps, file.path, plan) };
      } catch (error) {
        // The error could reveal whether some text is in a protected file, so the model sees it only after approval.
        const reading = rateFile(deps, file, "read");
        if (file.kind !== "file" || (reading.risk === "read" && !reading.rule)) throw error;
        assessed.set(input, { file, fault: error });
        const risk = reading.risk === "read" ? rating.risk : "high";
        return { ...assessment, risk, ...reasonFields([...reasonCodes, coded("tool_no_diff")`no diff can be shown`]) };
      }
    },
    async run(input, { signal }) {
      const known = assessed.get(input);
      if (known?.fault) throw known.fault;
      const file = known?.file ?? (await locateFile(deps, input, "write", signal));
      const { checksum, before, after } = known?.plan ?? (await planFor(file, input, signal));
      const done = (output: string): ToolResult => ({ output, ok: true, host: file.host });
      if (checksum === undefined) {
        await runOnFile(deps, file, CREATE, { input: after + END, signal });
        return done(`Created ${file.path}.`);
      }
      if (before === after) return done(`${file.path} has that text already.`);
      const backup = await runOnFile(deps, file, REPLACE, { args: [checksum], input: after + END, signal });
      return done(`Wrote ${file.path}. Its old text is in ${printable(backup)}.`);
    },
  };
}

/** What an "always" answer allows: only this exact change from this old text to this new text. */
function grantActionFor({ path, sudo }: RemoteFile, { checksum, before, after }: Plan): string {
  const change = JSON.stringify([checksum === undefined ? null : before, after]);
  const digest = createHash("sha256").update(change).digest("hex").slice(0, 24);
  return `this exact change to ${path}${sudo ? " with sudo" : ""} (${digest})`;
}

/** Both sides are redacted whole, since a hunk may hold only part of a secret. */
function diffOf(deps: ToolDependencies, path: string, { checksum, before, after }: Plan): string {
  const names = [checksum === undefined ? "/dev/null" : path, path] as const;
  const [old = "", next = ""] = [before, after].map((text) => redacted(deps, text));
  const options = { context: 3, maxEditLength: MAX_CHANGED_LINES, headerOptions: FILE_HEADERS_ONLY };
  const diff = createTwoFilesPatch(...names, old, next, undefined, undefined, options) ?? rewriteDiff(names, old, next);
  // Control characters could hide a line from the person who approves it.
  return diff
    .replace(/\r\n/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** For texts so different that finding their common lines would take too long. */
function rewriteDiff(names: readonly string[], old: string, next: string): string {
  const [removed = [], added = []] = [old, next].map((text) => (text ? text.replace(/\n$/, "").split("\n") : []));
  const range = ({ length }: string[]): string => `${Math.min(length, 1)},${length}`;
  const header = [`--- ${names[0]}`, `+++ ${names[1]}`, `@@ -${range(removed)} +${range(added)} @@`];
  return `${[...header, ...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)].join("\n")}\n`;
}

function hidesChange(deps: ToolDependencies, { before, after }: Plan): boolean {
  const old = new Set(before.split("\n"));
  const added = after
    .split("\n")
    .filter((line) => !old.has(line))
    .join("\n");
  return redacted(deps, added) !== added || (before !== after && redacted(deps, before) === redacted(deps, after));
}
