import { ASSIGNMENT } from "@evolver/memory/text";
import type { Statement } from "../../api/reader.ts";
import { has, isChange } from "../../readers/statements.ts";

const uses = ({ command }: Statement, assignment: Statement): boolean => {
  const [, name] = /^(?:export )?(\w+)=/.exec(assignment.command) ?? [];
  return new RegExp(String.raw`\$\{?${name}\b`).test(command);
};

/** Pure. Some statements, with the earlier ones that they make no sense without: guards, waits, `cd`s and variables. */
export function withContext(core: Statement[], statements: Statement[]): Statement[] {
  const needed = new Set(core);
  const later: Statement[] = [];
  let folderKnown: Statement["call"] | undefined;
  for (const statement of statements.toReversed()) {
    if (!needed.has(statement) && statement.ok && !isChange(statement) && !statement.unfit) {
      const { call, host } = statement;
      const inCall = later.filter((other) => other.call === call);
      const follows = core.some((other) => other.call === call && !later.includes(other));
      // Some shells keep their folder and variables from one call to the next.
      const lasts = call.size === 1 && later.some((other) => other.host === host);
      const setsFolder =
        has(statement, "sets-folder") && (inCall.length > 0 || (lasts && folderKnown !== later[0]?.call));
      if (setsFolder && lasts) folderKnown = later[0]?.call;
      if (
        setsFolder ||
        (lasts && has(statement, "sets-variable")) ||
        isNeededBy(statement, inCall, follows, statements)
      )
        needed.add(statement);
    }
    if (needed.has(statement) && (core.includes(statement) || statement.call.size > 1)) later.unshift(statement);
  }
  return statements.filter((statement) => needed.has(statement));
}

/** `later` are the needed statements after it in its call, and `follows` says that one comes before it too. */
function isNeededBy(look: Statement, later: Statement[], follows: boolean, all: Statement[]): boolean {
  if (later.length === 0) return false;
  if (ASSIGNMENT.test(look.command) && !has(look, "sets-variable")) return later.some((other) => uses(other, look));
  if (has(look, "setting")) return true;
  if (!later.some(isChange)) return false;
  if (has(look, "waits")) return follows;
  if (!has(look, "guard")) return false;
  const strict = all.some(({ call, command }) => call === look.call && /^set -\w*e/.test(command));
  return (
    later.some(({ chain }) => chain === look.chain) ||
    /(?:^|[\s;{])(?:exit|return)\b|^(?:while|until) /.test(look.command) ||
    (strict && /^(?:test|\[\[?|cmp|grep -\w*q|!) | -t$/.test(look.command))
  );
}

/** A look as a lesson keeps it. It needs the `cd` before it only if it may take a relative path. */
export function lookWithContext(look: Statement, statements: Statement[]): Statement[] {
  const anywhere =
    look.verb !== undefined || has(look, "lists-processes") || look.operands.some((operand) => /^\/|:/.test(operand));
  const own = statements.filter(({ call }) => call === look.call);
  return withContext([look], own).filter(
    (statement) =>
      statement === look || !(statement.command.startsWith("set ") || (anywhere && has(statement, "sets-folder"))),
  );
}
