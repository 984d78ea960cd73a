import { mentions, volatileIn } from "@evolver/memory/text";
import type { Move } from "../../api/reader.ts";
import type { RunParts } from "../../api/stage.ts";

/** Some moves, with the earlier ones that they make no sense without: a `cd`, an `export`, the lookup of a value. */
export function withContext(core: Move[], moves: Move[], task: string): Pick<RunParts, "fix" | "volatile"> {
  const volatile = volatileIn(
    core.map(({ command }) => command),
    task,
  );
  const before = (user: Move | undefined): Move[] =>
    moves
      .slice(0, Math.max(0, user ? moves.indexOf(user) : 0))
      .filter(({ ok, effect, host }) => ok && effect === "look" && host === user?.host);

  const sources = volatile.map(({ value, what }) => {
    const looks = before(core.find(({ command }) => mentions(command, value))).filter(
      ({ command }) => !mentions(command, value),
    );
    const printed = looks.findLast(({ output }) => mentions(output, value));
    return (
      printed ??
      looks.findLast(
        ({ traits, output }) => what === "process id" && output === "" && traits.includes("lists-processes"),
      )
    );
  });
  const folders = core.map((move) => before(move).findLast(({ traits }) => traits.includes("sets-folder")));
  const variables = before(core.at(-1)).filter(({ traits }) => traits.includes("sets-variable"));
  const needed = new Set([...core, ...sources, ...folders, ...variables]);
  return { fix: moves.filter((move) => needed.has(move)), volatile };
}
