import { memoised } from "@evolver/core";
import { ACTIVATION, isKnownProgram, REPORTING_ARGUMENT, storedSteps } from "@evolver/memory/text";
import { actionOf, type Invocation, readCommand } from "@evolver/shell";
import type { StepReading, Trait } from "../../api/reader.ts";
import { isMisuse, traitsOf } from "../traits.ts";
import { DOING, FILE_READERS, LOG, RESUMING, SHOWING, STOPPING, UNKNOWN_SERVICE } from "./patterns.ts";

export type ShellReading = StepReading & Required<Pick<StepReading, "action" | "operands" | "programs" | "traits">>;

/** Pure. What a command does, by its text and by the output that is its own. */
export function readStatement(command: string, output: string): ShellReading {
  const { programs, operands, traits, ...reading } = readByText(command);
  const misused = isMisuse(output) || (reading.effect === "look" && UNKNOWN_SERVICE.test(output));
  return {
    ...reading,
    programs: [...programs],
    operands: [...operands],
    traits: misused ? [...traits, "misused"] : [...traits],
  };
}

const readByText = memoised((command): ShellReading => {
  const { programs, invocations } = readCommand(command);
  const action = actionOf(command) || "unknown";
  const effect = storedSteps.changes(command) ? "change" : "look";
  const verb = verbOf(invocations);
  const args = invocations.flatMap(({ args }) => args.map((arg) => arg.replace(/^--[\w-]+=/, "")));
  const operands = [...new Set(args.filter((arg) => arg !== "" && arg !== verb && !arg.startsWith("-")))];
  const [first = ""] = programs;
  const ownTool = programs.length === 1 && !isKnownProgram(first);
  const bare = invocations.every(({ args }) => args.length <= 1 && !ACTIVATION.test(args.join("")));
  const looks = effect === "look";
  const tests: { [T in Trait]?: boolean } = {
    "own-tool": ownTool,
    probe: looks && invocations.some((each) => REPORTING_ARGUMENT.test(verbOf([each]) ?? "") && isProbe(each)),
    "may-be-check": !looks && ownTool && bare && !DOING.test(command),
    stops: !looks && STOPPING.test(verb ?? first),
    activates: !looks && RESUMING.test(verb ?? first),
    waits: programs.join() === "sleep",
    idle:
      looks &&
      programs.length > 0 &&
      programs.every((program) => /^(?:echo|printf|sleep)$/.test(program)) &&
      !/\$(?!\?)/.test(command),
    guard: looks && programs.concat(command.startsWith("[[") ? "test" : []).some((program) => !SHOWING.has(program)),
    "shows-file": looks && (first === "git" || (FILE_READERS.has(first) && !LOG.test(command))),
  };
  const own = (Object.keys(tests) as Trait[]).filter((trait) => tests[trait]);
  const traits = [...new Set([...traitsOf(command, action, ""), ...own])];
  return {
    command,
    effect,
    action,
    verb,
    programs,
    operands,
    traits,
    overwrites: looks ? undefined : overwrittenBy(command),
  };
});

const isProbe = ({ program, args }: Invocation): boolean =>
  traitsOf([program, ...args].join(" "), program, "").includes("probe");

/** The word that says what a tool is to do, where its meaning gives it away: `svc api restart`. */
function verbOf([only, ...others]: Invocation[]): string | undefined {
  const words = others.length > 0 ? [] : (only?.args.filter((arg) => !arg.startsWith("-")).slice(0, 2) ?? []);
  const takesVerb =
    only &&
    (!isKnownProgram(only.program) ||
      only.program === "service" ||
      actionOf(`${only.program} ${words[0]}`).includes(" "));
  return takesVerb
    ? words.find((word) => [STOPPING, RESUMING, REPORTING_ARGUMENT].some((verbs) => verbs.test(word)))
    : undefined;
}

/** The file that the command writes from nothing, without reading it. */
function overwrittenBy(command: string): string | undefined {
  const [head = ""] = command.split("\n", 1);
  const [, file] =
    /^(?:sudo )?(?:echo|printf|cat)\b.*?(?:(?<![>\d&])>(?!>)|\| *(?:sudo )?tee(?= [^-])) *([\w./~-]+)/.exec(head) ?? [];
  return file !== undefined && head.split(file).length === 2 ? file : undefined;
}
