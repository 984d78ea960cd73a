import { placed } from "@evolver/memory/text";
import type { Move, Statement } from "../api/reader.ts";

/** Only this many statements of a run are taken apart, which keeps the work on any episode bounded. */
const MAX_STATEMENTS = 200;

/** A call as one statement. */
export function wholeCall(move: Move): Statement {
  const call = { step: move.step, size: 1, isChain: true };
  return { ...move, call, joint: ";", nearby: move.output, judged: true };
}

export function statementsOf(moves: Move[]): Statement[] {
  return moves.flatMap((move) => move.statements ?? wholeCall(move));
}

/**
 * The statements to take apart. A long run loses its earliest looks that passed, and then the earliest of the others.
 * `whole` is false when those had to go too, since a fix may then lack a step.
 */
export function condensed(all: Statement[]): { statements: Statement[]; whole: boolean } {
  const spare = all.filter(
    (each) => each.ok && each.effect === "look" && !has(each, "setting") && !(has(each, "guard") && each.call.size > 1),
  );
  const dropped = new Set(spare.slice(0, Math.max(0, all.length - MAX_STATEMENTS)));
  const left = all.filter((each) => !dropped.has(each));
  return { statements: left.slice(-MAX_STATEMENTS), whole: !left.slice(0, -MAX_STATEMENTS).some(({ ok }) => ok) };
}

export const has = ({ traits }: Move, trait: Move["traits"][number]): boolean => traits.includes(trait);
export const isChange = ({ effect }: Move): boolean => effect === "change";
export const sameCall = (a: Move, b: Move): boolean => a.key === b.key && a.host === b.host;

/** Statements as a lesson keeps them. Those of one call stay one step, joined as they were. */
export function stepsOf(statements: Statement[]): string[] {
  const calls = [...new Set(statements.map(({ call }) => call))];
  const steps = calls.map((call) => {
    const own = statements.filter((statement) => statement.call === call);
    return own.length === call.size ? call.step : placed(joined(own), call.place ?? {});
  });
  // Calls of another tool read the same once their arguments are slots.
  return steps.filter((step, i) => step !== steps[i - 1]);
}

function joined(statements: Statement[]): string {
  const pieces = statements.map(({ command, joint, chain }, i) => {
    const before = statements[i - 1];
    if (!before) return command;
    if (chain === before.chain) return ` && ${command}`;
    const endsLine = /\n|&$/.test(before.command);
    return (joint === "\n" || endsLine ? "\n" : "; ") + command;
  });
  return pieces.join("");
}
