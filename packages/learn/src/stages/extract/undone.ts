// Changes of which nothing is left at the end of the run, by what the later ones say.

import type { Statement } from "../../api/reader.ts";
import { has, sameCall } from "../../readers/statements.ts";

/** Words of which the second takes back what the first did to the same things. */
const OPPOSITES: [RegExp, RegExp][] = [
  [/ (?:install|add)\b/, / (?:remove|purge|uninstall|erase|del)\b/],
  [/ enable\b/, / disable\b/],
  [/ disable\b/, / enable\b/],
  [/ -[AI]\b/, / -D\b/],
];

/**
 * Pure. Groups of changes that were made and then taken back, before the run went on to something else. A thing that
 * is moved aside for other changes and then put back is no such group: those changes needed it.
 */
export function undoneIn(changes: Statement[], statements: Statement[]): Statement[][] {
  const groups: Statement[][] = [];
  for (const [end, undo] of changes.slice(0, -1).entries()) {
    const start = changes.slice(0, end).findLastIndex((change) => takesBack(undo, change));
    const first = changes[start];
    if (!first || groups.flat().includes(first)) continue;
    const between = changes.slice(start + 1, end);
    const [file = "", copy = ""] = first.operands;
    const edits = between.filter(
      ({ command }) => first.action === "cp" && command.includes(file) && !command.includes(copy),
    );
    const others = between.filter((change) => !edits.includes(change));
    const failed = statements.slice(statements.indexOf(first), statements.indexOf(undo)).some(({ ok }) => !ok);
    const alone = others.length === 0 || (failed && others.every((change) => has(change, "activates")));
    // Removing a package and installing it again, or a copy with no edit after it, is a cure in itself.
    if (
      alone &&
      (first.action !== "cp" || edits.length > 0) &&
      (failed || first.action !== "cp" || edits.every(({ action }) => action !== "rm"))
    )
      groups.push([first, ...edits, undo]);
  }
  return groups;
}

function takesBack(later: Statement, change: Statement): boolean {
  if (later.host !== change.host || later.folder !== change.folder) return false;
  if ([later, change].every(({ action, operands }) => /^(?:mv|cp)$/.test(action) && operands.length === 2))
    return later.operands.toReversed().join("\n") === change.operands.join("\n");
  if (later.programs[0] === `${change.programs[0]}-restore`) return true;
  return OPPOSITES.some(
    ([did, undid]) =>
      did.test(change.key) && change.key.replace(did, "") === later.key.replace(undid, "") && undid.test(later.key),
  );
}

/** Pure. Whether a later change does this one again, or writes its file anew. */
export function isSuperseded(change: Statement, later: Statement[]): boolean {
  const [next] = later;
  if (!next) return false;
  if (isRetry(next, change)) return true;
  const again = later.findIndex((other) => sameCall(other, change));
  if (again >= 0 && has(change, "activates") && !later.slice(0, again).some((other) => has(other, "stops")))
    return true;
  const file = change.overwrites;
  const user = later.find(({ command, host }) => file !== undefined && host === change.host && command.includes(file));
  return user !== undefined && user.overwrites === file && user.folder === change.folder;
}

/** The same action on the same things, perhaps with other flags. */
function isRetry(next: Statement, change: Statement): boolean {
  if (sameCall(next, change)) return true;
  if (next.host !== change.host || next.folder !== change.folder) return false;
  if (next.action !== change.action || next.verb !== change.verb || next.programs.length === 0) return false;
  if (has(change, "not-a-retry") || next.call === change.call) return false;
  // On a file, a number is a size or a mode that was adjusted. Elsewhere it may be the target, as a port is.
  const things = (each: Statement): string[] =>
    each.operands.filter((operand) => !change.command.includes(" /") || !/^\d+[a-z]{0,3}$/i.test(operand));
  const [these, those] = [things(change), things(next)];
  if (these.length === 0) return false;
  return next.programs.length > 1
    ? these.every((operand) => those.includes(operand))
    : these.join("\n") === those.join("\n");
}
