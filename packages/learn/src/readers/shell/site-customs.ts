// How a site differs from what an agent would guess: its own tools, and where it keeps a service's files.

import type { HostObservation } from "@evolver/memory";
import { withSlots } from "@evolver/memory/slots";
import { isUsage, joinedUsage, mentions, REPORTING_ARGUMENT } from "@evolver/memory/text";
import type { Statement } from "../../api/reader.ts";
import { has } from "../statements.ts";
import { LOG, UNKNOWN_SERVICE } from "./patterns.ts";

const MAX_USAGE = 80;
const MISSING = /no such file|cannot (?:open|access)|not found/i;
/** The shell's own complaint, which in a chained call has no exit code to go with it. */
const NO_PROGRAM = /[ /]([\w.+-]{1,64}): (?:No such file or directory|(?:command )?not found)\s*$/;
const FILES: [topic: string, path: RegExp][] = [
  ["logs", LOG],
  ["settings", /\.(?:conf|cfg|ini|toml|ya?ml)$|\/etc\//],
];

/** The services that the run asked a tool about. */
function servicesIn(statements: Statement[]): string[] {
  const asked = statements.filter(({ verb, operands }) => verb !== undefined && operands.length === 1);
  return [...new Set(asked.flatMap(({ operands }) => operands))].filter((name) => /^[\w@.-]+$/.test(name));
}

const generalised = (text: string, services: string[]): string =>
  withSlots(
    text,
    services.map((value) => ({ name: "NAME", value })),
  ).replaceAll("{{NAME}}", "NAME");

/** A status command that says "down" fails, and has still answered. */
function answered({ ok, output, nearby, operands, programs, traits }: Statement): boolean {
  const lines = `${output}\n${nearby}`.split("\n");
  const unknown = lines.some((line) => UNKNOWN_SERVICE.test(line) && operands.some((name) => mentions(line, name)));
  const absent = lines.some((line) => programs.includes(NO_PROGRAM.exec(line)?.[1] ?? ""));
  return !traits.includes("misused") && !unknown && !absent && (ok || output !== "");
}

/** Pure. How each of the site's own tools was called: to report, or in a fix that worked. */
export function usagesIn(statements: Statement[], proven: Statement[]): Map<string, string> {
  const services = servicesIn(statements);
  const usages = new Map<string, string>();
  for (const statement of statements) {
    const { programs, verb, command, unfit, folder } = statement;
    const [program = ""] = programs;
    const reports = REPORTING_ARGUMENT.test(verb ?? "") && answered(statement);
    const own = has(statement, "own-tool") || (programs.join() === "service" && statement.output !== "");
    const usage = generalised(command.replace(/^sudo | 2>(?:&1|\/dev\/null)$/g, ""), services);
    if (!own || unfit || folder || !(reports || proven.includes(statement))) continue;
    if (usage.length <= MAX_USAGE && !usage.startsWith(".") && isUsage(usage))
      usages.set(program, joinedUsage(usages.get(program), usage) ?? usage);
  }
  return usages;
}

/** Pure. What the run guessed wrong, and then found out. */
export function correctionsIn(statements: Statement[]): NonNullable<HostObservation["notes"]> {
  const services = servicesIn(statements);
  const notes = new Map<string, string>();
  for (const [i, guess] of statements.entries()) {
    const later = statements.slice(i + 1).filter(({ unfit }) => !unfit);
    const [program] = guess.programs;
    const isFoundOut = (other: Statement): boolean =>
      other.programs[0] !== program &&
      other.verb !== undefined &&
      other.operands.join() === guess.operands.join() &&
      answered(other);
    if (guess.verb !== undefined && !answered(guess) && UNKNOWN_SERVICE.test(guess.nearby) && later.some(isFoundOut))
      notes.set(`program ${program}`, `\`${program}\` does not know its services`);

    for (const path of pathsOf(guess, services).filter((each) => isMissing(each, guess))) {
      const [topic] = kindOf(path) ?? [];
      const found = later.flatMap((other) =>
        pathsOf(other, services).filter(
          (each) => kindOf(each)?.[0] === topic && other.nearby !== "" && !isMissing(each, other),
        ),
      )[0];
      const place = topic === "logs" ? found?.replace(/\/[^/]*[.*][^/]*$/, "") : found;
      if (topic && place && !path.startsWith(place)) notes.set(topic, `${topic}: ${generalised(place, services)}`);
    }
  }
  return [...notes].map(([topic, text]) => ({ topic, text }));
}

const kindOf = (path: string): (typeof FILES)[number] | undefined => FILES.find(([, pattern]) => pattern.test(path));

/** A look that hides its errors does not show that a path is there. */
function pathsOf({ effect, operands, command }: Statement, services: string[]): string[] {
  const paths =
    effect === "look" && !command.includes("2>") ? operands.filter((path) => /^\/[\w./*-]{1,80}$/.test(path)) : [];
  return paths.filter((path) => services.some((name) => mentions(path, name)));
}

function isMissing(path: string, { output, nearby }: Statement): boolean {
  return `${output}\n${nearby}`.split("\n").some((line) => line.includes(path) && MISSING.test(line));
}
