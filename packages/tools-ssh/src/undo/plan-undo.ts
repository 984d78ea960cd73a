import { coded, EvolverError, isEvolverError, messageOf, type Reason, type Risk } from "@evolver/core";
import { redact as builtIn, createRunRedactor } from "@evolver/redact";
import { parseRiskRules } from "@evolver/shell";
import pLimit from "p-limit";
import { HOSTS_AT_ONCE } from "../fleet/unreached.ts";
import { MAX_FILE } from "../tools/change-file.ts";
import { diffOf } from "../tools/file-diff.ts";
import { readBackup, readText, removeFile, replaceText } from "../tools/file-scripts.ts";
import { type FileAccess, locateFile, type RemoteFile, rateFile } from "../tools/remote-file.ts";
import type { SshToolsOptions } from "../tools/tools.ts";
import { digestOf, type FileChange, newChangeId } from "./change-log.ts";

/** A text of `MAX_FILE` characters may take three bytes for each. */
const MAX_BYTES = 3 * MAX_FILE;

export type UndoOptions = Pick<SshToolsOptions, "ssh" | "rules" | "redact" | "changes"> & { signal?: AbortSignal };

type Verdict =
  | {
      action: "restore" | "remove";
      sudo: boolean;
      risk: Risk;
      /** From the file's present text, redacted. */
      diff: string;
      /** Makes that very change. It throws if the file has changed since the diff. */
      apply(options?: { signal?: AbortSignal }): Promise<void>;
    }
  | { action: "none" | "refuse"; reason: string; reasonCodes: Reason[] };

/** What taking a run back means for one file. */
export type FileUndo = { host: string; path: string } & Verdict;

type History = [first: FileChange, ...later: FileChange[]];

/** Works out how to put each file back as it was before a run's first change to it, the last changed first. It only reads. */
export async function planUndo(changes: FileChange[], options: UndoOptions): Promise<FileUndo[]> {
  const histories = new Map<string, History>();
  for (const change of changes.filter(({ state }) => state !== "failed").sort((a, b) => a.at - b.at)) {
    const key = JSON.stringify([change.host, change.path]);
    const earlier = histories.get(key);
    histories.delete(key);
    histories.set(key, earlier ? [...earlier, change] : [change]);
  }
  return pLimit(HOSTS_AT_ONCE).map([...histories.values()].reverse(), async (history) => {
    const [{ host, path }] = history;
    const verdict = await verdictOn(history, options).catch((error) => {
      options.signal?.throwIfAborted();
      return refuse((isEvolverError(error) && error.reasonCodes?.[0]) || { text: messageOf(error) });
    });
    return { host, path, ...verdict };
  });
}

const refuse = (why: Reason): Verdict => ({ action: "refuse", reason: why.text, reasonCodes: [why] });
const skip = (why: Reason): Verdict => ({ action: "none", reason: why.text, reasonCodes: [why] });
const ownSignal = (signal?: AbortSignal): AbortSignal => AbortSignal.any(signal ? [signal] : []);

async function verdictOn(history: History, options: UndoOptions): Promise<Verdict> {
  const { ssh, rules, redact = builtIn, changes: log } = options;
  const access: FileAccess = { ssh, rules: rules && parseRiskRules(rules), redact: redact || undefined };
  const signal = ownSignal(options.signal);
  const [first] = history;
  if (history.every(({ state }) => state === "undone")) return skip(coded("undo_done")`It was undone before.`);

  const found = await locateFile(access, first, "write", signal);
  if (found.path !== first.path || found.kind === "other")
    return refuse(coded("undo_replaced")`It has been replaced since, as by a link.`);
  // Removing a file takes the right to write its folder, which only the sudo that created it may have.
  const file = { ...found, sudo: found.sudo || (first.before === undefined && first.sudo) };
  const now = file.kind === "absent" ? undefined : await readText(access, file, MAX_BYTES, signal);
  const present = now && digestOf(now.text);
  if (present === first.before) return skip(coded("undo_unchanged")`It is as it was before the run.`);
  if (!now) return refuse(coded("undo_removed")`It has been removed since.`);
  const change = changeByOthers(history, present);
  if (change) return refuse(change);
  const { risk, rule } = rateFile(access, file, "write");
  if (rule === "deny") return refuse(coded("undo_denied")`A rule denies writing it.`);

  const text = first.before === undefined ? undefined : await originalText(access, file, history, signal);
  return {
    action: text === undefined ? "remove" : "restore",
    sudo: file.sudo,
    risk,
    diff: createRunRedactor(redact).diff(diffOf(access, file.path, now.text, text)),
    async apply({ signal: stop } = {}) {
      const { checksum } = now;
      if (text === undefined) await removeFile(access, file, checksum, ownSignal(stop));
      else await replaceText(access, file, { checksum, text, backupId: newChangeId() }, ownSignal(stop));
      for (const each of history) await log?.save({ ...each, state: "undone" });
    },
  };
}

/** Says when the file got a text that the run's tools did not give it, if it did. */
function changeByOthers(history: History, present: string | undefined): Reason | undefined {
  let expected = [history[0].before];
  for (const { before, after, state } of history) {
    if (!expected.includes(before))
      return coded(
        "undo_changed_between",
      )`It has changed by other means between the run's writes, and that change would be lost.`;
    expected = state === "begun" ? [before, after] : [after];
  }
  return expected.includes(present)
    ? undefined
    : coded("undo_changed")`It has changed since the run, and that change would be lost.`;
}

/** A write that was cut off may have made no backup, but then the next one started from the same text. */
async function originalText(
  access: FileAccess,
  file: RemoteFile,
  history: History,
  signal: AbortSignal,
): Promise<string> {
  const [{ before }] = history;
  for (const { id, sudo } of history.filter((change) => change.before === before)) {
    const text = await readBackup(access, { ...file, sudo }, id, signal);
    if (text !== undefined && digestOf(text) === before) return text;
  }
  throw new EvolverError(
    "not_found",
    coded("undo_no_backup")`Its backup (evolver-backup.${history[0].id}) is gone, or was altered.`,
  );
}
