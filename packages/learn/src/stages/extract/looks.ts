// Which looks confirm the problem and check the fix, and what they then show. Only output that is surely a look's own
// is quoted: a lesson with no confirm is better than one with a wrong confirm.

import { REDACTED } from "@evolver/core";
import type { Slot } from "@evolver/memory";
import { errorLines, errorSignatures, isInstruction, mentions, storedSteps } from "@evolver/memory/text";
import type { Statement } from "../../api/reader.ts";
import type { RunParts } from "../../api/stage.ts";
import { has, isChange, sameCall } from "../../readers/statements.ts";
import { lookThatGave } from "./slots.ts";

const MAX_EXPECTED = 100;
const MAX_RESULT = 40;
const MAX_LOOKUPS = 2;
/** A line that says no more than the task did: something is down. Many faults give it. */
const ONLY_DOWN = /^\S*:? ?(?:is )?(?:not running|inactive|failed(?: to start)?|dead|stopped|down)\b/i;

export const isLook = (statement: Statement): boolean =>
  !isChange(statement) &&
  !statement.unfit &&
  !["idle", "setting", "misused"].some((trait) => statement.traits.includes(trait as "idle"));

/** Pure. The looks before a fix and after it. */
export function looksAround(
  fix: Statement[],
  statements: Statement[],
  slots: Slot[],
): Pick<RunParts, "confirm" | "expect" | "lookups" | "checks" | "checkShows" | "checkLacks"> {
  const changes = fix.filter(isChange);
  const [first, last] = [changes[0], changes.at(-1)].map((change) => statements.indexOf(change as Statement));
  if (changes.length === 0) return { confirm: [], lookups: [], checks: [] };
  const looks = (among: Statement[]): Statement[] => among.filter((each) => isLook(each) && !fix.includes(each));
  const [before, after] = [looks(statements.slice(0, first)), looks(statements.slice((last ?? 0) + 1))];
  const targets = targetsOf(changes, slots);
  const { look, expect } =
    confirmIn(before, after, targets) ?? listingOfRemoved(changes, statements.slice(0, first)) ?? {};
  const check = checkIn(after, looks(statements.slice(0, last)), look, targets, changes);
  const gone = look && check && expect && sameCall(look, check) && !mentions(check.nearby, expect);
  const checkShows = check && resultOf(check, before);
  const leading = looks(statements.slice(0, last)).filter(
    (each) =>
      each !== look && each.ok && targets.some((name) => mentions(each.output, name) && !mentions(each.command, name)),
  );
  return {
    confirm: look ? [look] : [],
    expect,
    lookups: [...new Map(leading.map((each) => [each.step, each])).values()].slice(-MAX_LOOKUPS),
    checks: check ? [check] : [],
    checkShows,
    checkLacks: gone && !checkShows ? expect : undefined,
  };
}

/** What the changes act on. */
function targetsOf(changes: Statement[], slots: Slot[]): string[] {
  const operands = changes.flatMap(({ operands, action }) =>
    operands.filter((operand) => !action.split(" ").includes(operand)),
  );
  return [...new Set([...operands, ...slots.flatMap(({ value }) => value ?? [])])].filter((name) => name.length > 2);
}

/** The look that reported the fault, and best the one that named what the fix then acted on. */
function confirmIn(
  before: Statement[],
  after: Statement[],
  targets: string[],
): { look: Statement; expect: string } | undefined {
  const found = before.flatMap((look) => {
    if (has(look, "personal") || (look.ok && has(look, "shows-file"))) return [];
    const again = after.findLast((other) => sameCall(other, look) && other.output !== "");
    const changed = look.verb !== undefined && again ? look.output.split("\n").slice(-1) : [];
    const own = [...errorLines(look.output).filter((line) => isAboutHost(line, look)), ...changed];
    return own.flatMap((line) => {
      const expect = lastingPartOf(line, targets);
      const named = Math.max(0, ...targets.filter((name) => mentions(line, name)).map(({ length }) => length));
      const telling =
        expect && !ONLY_DOWN.test(line) && !again?.nearby.includes(expect) && (named > 0 || again !== undefined);
      return telling ? [{ look, expect, named }] : [];
    });
  });
  return found.toSorted((a, b) => a.named - b.named).at(-1);
}

/** `tail: cannot open …` tells of a wrong guess. The same from `nginx -t` or `curl` tells of the host. */
export function isAboutHost(line: string, look: Statement): boolean {
  return has(look, "probe") || !look.programs.some((program) => line.startsWith(`${program}: `));
}

/** The longest stretch of a line with no time, count or id in it. */
function lastingPartOf(line: string, targets: string[]): string | undefined {
  const pieces = line.split(/\S*\d\S*/).map((piece) => piece.trim());
  const [longest = ""] = pieces.toSorted((a, b) => b.length - a.length);
  const fits =
    longest.length <= MAX_EXPECTED && !longest.includes(REDACTED) && !isInstruction(line) && !/[`$|]/.test(longest);
  const specific =
    errorSignatures(longest).length > 0 ||
    longest.split(" ").length >= 4 ||
    targets.some((name) => name.includes("/") && longest.includes(name));
  return fits && specific ? longest : undefined;
}

/** A file or process that the fix removes was there to be seen. */
function listingOfRemoved(changes: Statement[], before: Statement[]): { look: Statement; expect: string } | undefined {
  const removals = changes.filter(
    ({ action, step }) => /^(?:rm|pkill|killall)\b/.test(action) && storedSteps.destroys(step),
  );
  for (const word of removals.flatMap(({ operands }) => operands)) {
    const expect = word.split("/").at(-1) ?? "";
    const look = /^[\w.-]{3,}$/.test(expect) ? lookThatGave(expect, word, before, !word.includes("/")) : undefined;
    // A folder is there whether or not it is the problem.
    const isFolder = removals.some(({ key }) => / -r\b/.test(key));
    if (look?.ok && isLook(look) && !has(look, "shows-file") && !isFolder) return { look, expect };
  }
  return undefined;
}

/** Best is a look that failed before, or that asks after what was changed. Of equals, the last. */
function checkIn(
  after: Statement[],
  earlier: Statement[],
  confirm: Statement | undefined,
  targets: string[],
  changes: Statement[],
): Statement | undefined {
  const kills = changes.some(({ programs }) => programs.some((program) => /kill/.test(program)));
  const weightOf = (look: Statement): number => {
    const before = earlier.filter((other) => sameCall(other, look));
    const onTarget = targets.some((name) => mentions(look.command, name));
    const moved = before.some(
      (other) => !other.ok || other === confirm || (other.output && look.output && other.output !== look.output),
    );
    const asks = has(look, "probe") && look.programs[0] !== "pgrep";
    const signs: [boolean, number][] = [
      [Boolean(moved), 4],
      [asks && onTarget, 4],
      [kills && has(look, "lists-processes"), 3],
      [before.length > 0, 1.5],
      [onTarget, 2],
      [asks, 1],
    ];
    return signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
  };
  const passed = after
    .filter(({ ok, errors }) => ok && errors.length === 0)
    .map((look) => ({ look, weight: weightOf(look) }));
  const best = passed.toSorted((a, b) => a.weight - b.weight).at(-1);
  // Among several looks that have nothing to do with the fix, none is the check.
  return best && (best.weight > 0 || best.look.call.size === 1 || passed.length === 1) ? best.look : undefined;
}

/** A check's short answer, such as "active", if it did not give that before. */
function resultOf(check: Statement, before: Statement[]): string | undefined {
  const line = check.output.trim().split("\n").at(-1) ?? "";
  const isAnswer = check.verb !== undefined || (has(check, "probe") && !check.output.trim().includes("\n"));
  const fits =
    /^[\p{L} :"{}_.-]+$/u.test(line) && line.length <= MAX_RESULT && !has(check, "personal") && !isInstruction(line);
  return isAnswer && fits && !before.some((look) => sameCall(look, check) && mentions(look.output, line))
    ? line
    : undefined;
}
