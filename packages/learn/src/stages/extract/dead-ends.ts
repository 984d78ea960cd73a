import { clip } from "@evolver/core";
import type { DeadEnd } from "@evolver/memory";
import { errorLines, isInstruction, slotNamesIn, volatileSlotsIn } from "@evolver/memory/text";
import type { Statement } from "../../api/reader.ts";
import { has, isChange, sameCall, stepsOf } from "../../readers/statements.ts";
import { isSymptom } from "../../readers/symptoms.ts";
import { withContext } from "./with-context.ts";

const MAX_DEAD_ENDS = 8;
const DID_NOT_HELP = "did not help";

/** Pure. The changes that got nowhere, and the statements that gave an error of their own. */
export function deadEndsIn(statements: Statement[], abandoned: Statement[][], fix: Statement[]): DeadEnd[] {
  const onlyLooked = !statements.some(isChange);
  const isAdvised = (statement: Statement): boolean => fix.some((other) => sameCall(other, statement));
  // A call without its arguments is not what failed.
  const canWarn = (statement: Statement): boolean =>
    !isAdvised(statement) &&
    !has(statement, "on-file") &&
    !(has(statement, "personal") && slotNamesIn(statement.step).length > 0);
  const errored = statements.filter(
    (each, i) => !each.ok && (onlyLooked || isChange(each)) && !isSymptom(each, statements.slice(i + 1)),
  );
  const written = (changes: Statement[]): string => {
    const own = statements.filter(({ call }) => changes.some((change) => change.call === call));
    return stepsOf(withContext(changes, own)).join(" && ");
  };
  const deadEnds = [
    // Of several changes that got nowhere together, none is to blame by itself.
    ...abandoned
      .map((attempt) => attempt.filter(canWarn))
      .filter(({ length }) => length > 0)
      .map((attempt) => ({ command: written(attempt), reason: DID_NOT_HELP })),
    ...errored.filter(canWarn).map((each) => {
      const others = statements.filter((other) => other.call === each.call && other !== each);
      const whole = each.call.isChain && !others.some((other) => isChange(other) && fix.includes(other));
      return { command: whole ? each.call.step : written([each]), reason: reasonOf(each) };
    }),
  ];
  return deadEnds
    .filter(
      ({ command }, i) => deadEnds.findIndex((other) => other.command === command) === i && !namesProcess(command),
    )
    .slice(0, MAX_DEAD_ENDS);
}

/** A warning against killing one process id is of no use next time. */
function namesProcess(command: string): boolean {
  return volatileSlotsIn([command], "").some(({ varies }) => varies === "process id");
}

function reasonOf({ output, nearby }: Statement): string {
  const first = output.split("\n").find((line) => line.trim() !== "" && !isInstruction(line));
  const line = errorLines(output)[0] ?? first?.trim() ?? (nearby.trim() === "" ? "failed with no output" : "failed");
  return clip(line.replace(/^(?:\/\w+)*\/?(?:ba)?sh: (?:-c: )?(?:line \d+: )?/, ""), 160);
}
