import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { hidePasswords } from "../settings/passwords.ts";
import { printable } from "../terminal/text.ts";
import { SECTIONS } from "./commands.ts";
import { COMMON_FLAGS } from "./flags.ts";
import type { CommandSpec, Flag, GroupSpec } from "./spec.ts";

export type Dispatch = (spec: CommandSpec, args: unknown[], flags: Record<string, unknown>) => Promise<void>;

const FIRST_STEPS = [
  "learn episodes.jsonl",
  'recall "the disk is full" --host web-1',
  'run "nginx will not start" --host web-1 --model openai:gpt-5',
  "help run",
];

export function buildProgram(dispatch: Dispatch): Command {
  const program = new Command("evolver")
    .description("A memory of what worked, and an SSH agent that uses it.")
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message, write) => write(printable(hidePasswords(message))) })
    .showHelpAfterError("Add --help for the flags and an example.")
    .exitOverride();
  addFlagsAndExamples(program, COMMON_FLAGS, FIRST_STEPS);

  function add(parent: Command, spec: CommandSpec | GroupSpec): void {
    const command = parent.command("usage" in spec ? spec.usage : spec.name).description(spec.summary);
    if ("usage" in spec) {
      addFlagsAndExamples(command, spec.flags ?? [], spec.examples);
      command.action(() => dispatch(spec, command.processedArgs, command.optsWithGlobals()));
      return;
    }
    addFlagsAndExamples(
      command,
      [],
      spec.commands.flatMap(({ examples }) => examples.slice(0, 1)),
    );
    for (const child of spec.commands) add(command, child);
  }
  for (const [heading, specs] of Object.entries(SECTIONS)) {
    program.commandsGroup(heading);
    for (const spec of specs) add(program, spec);
  }
  return program.helpCommand(true);
}

function addFlagsAndExamples(command: Command, flags: Flag[], examples: string[]): void {
  for (const { syntax, help, choices, parse } of flags) {
    const option = new Option(syntax, help);
    if (choices) option.choices(choices);
    command.addOption(parse ? option.argParser(parse as (value: string) => unknown) : option);
  }
  command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  evolver ${example}`).join("\n")}`);
}

/** Moves the command's name to the front, so that flags may come before it, and adds a group's default command. */
export function moveCommandFirst(program: Command, argv: string[]): string[] {
  const takingValues = (command: Command): (string | undefined)[] => [
    ...command.options.filter((option) => option.required).map((option) => option.long),
    ...command.commands.flatMap(takingValues),
  ];
  const valued = new Set(takingValues(program));
  const rest = [...argv];
  const path: string[] = [];
  let command: Command | undefined = program;
  for (let at = 0; command?.commands.length && at < rest.length && rest[at] !== "--"; ) {
    const word = rest[at] as string;
    if (word.startsWith("-")) {
      at += valued.has(word) ? 2 : 1;
      continue;
    }
    rest.splice(at, 1);
    if (word === "help") {
      rest.unshift("--help");
      at++;
      continue;
    }
    path.push(word);
    command = command.commands.find((child) => child.name() === word);
  }
  const fallback = command !== program && !rest.includes("--help") && !rest.includes("-h") && command?.commands[0];
  return [...path, ...(fallback ? [fallback.name()] : []), ...rest];
}
