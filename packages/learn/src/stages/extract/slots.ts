import type { Slot } from "@evolver/memory";
import { mentions, volatileSlotsIn, withDistinctNames } from "@evolver/memory/text";
import type { Statement } from "../../api/reader.ts";
import { has, isChange, stepsOf } from "../../readers/statements.ts";
import { lookWithContext } from "./with-context.ts";

const MAX_SLOTS = 12;
/** Of a long statement, such as one that writes a file, only the start is searched for values. */
const MAX_READ = 600;
const TOKEN = /(?<![\w$.@~/\\-]|\$\{)[\w.~/][\w.@~/-]*/g;
/** Folders that every host has. A task that says "log" or "cache" does not name one of them. */
const COMMON_FOLDER = /^(?:etc|var|lib|logs?|srv|opt|usr|run|tmp|data|home|cache|bin|local|spool|dev|proc|null)$/;

/** A value that is no ordinary word. */
const isNameLike = (text: string): boolean => /[a-z].*[\d_.-]\w|\d\.\d/i.test(text);

/** Pure. The values that a fix took from its task or from earlier output, and those that are bound to differ. */
export function slotsOf(fix: Statement[], statements: Statement[], task: string): Slot[] {
  const shell = fix.filter((statement) => !has(statement, "personal") && !has(statement, "waits"));
  const volatile = volatileSlotsIn(
    shell.map(({ command }) => command),
    task,
  );
  const found = new Map(volatile.map((slot) => [slot.value ?? "", slot]));
  if (fix.some(isChange)) {
    const values = new RunValues(statements, task);
    for (const slot of shell.flatMap((statement) => values.takenBy(statement))) {
      const overlaps = [...found.keys()].some((value) => mentions(slot.value ?? "", value));
      if (!overlaps && !shell.some(({ command }) => isEscapedIn(command, slot.value ?? "")))
        found.set(slot.value ?? "", slot);
    }
  }
  return withDistinctNames([...found.values()].slice(0, MAX_SLOTS)).map((slot) =>
    withLook(slot, fix, statements, task),
  );
}

/** A value that also stands in a pattern, as `db\.internal`, would be filled in at only some of its places. */
export function isEscapedIn(text: string, value: string): boolean {
  return value.includes(".") && text.includes(value.replaceAll(".", "\\."));
}

/** The slot with the look that printed its value, if the task did not give it and one look surely did. */
export function withLook(slot: Slot, fix: Statement[], statements: Statement[], task: string): Slot {
  const { value = "", varies } = slot;
  const word = fix.flatMap(({ operands }) => operands).find((operand) => mentions(operand, value)) ?? value;
  const look = mentions(task, value) ? undefined : lookThatGave(value, word, statements, varies === "process id");
  return look && !fix.includes(look) ? { ...slot, look: stepsOf(lookWithContext(look, statements)).join("\n") } : slot;
}

/** The statements that ran before any named the value, and whose output may have held it. */
export function printersOf(value: string, statements: Statement[]): Statement[] {
  const named = statements.findIndex(({ command }) => mentions(command, value));
  return statements.slice(0, named < 0 ? undefined : named).filter(({ nearby }) => mentions(nearby, value));
}

/** `word` is the operand that holds the value: a listing of its folder printed it, whatever else was in that output. */
export function lookThatGave(
  value: string,
  word: string,
  statements: Statement[],
  isProcess: boolean,
): Statement | undefined {
  const looks = printersOf(value, statements).filter(
    (each) => !isChange(each) && !each.unfit && !has(each, "personal"),
  );
  const lists = ({ programs, operands }: Statement): boolean =>
    /^(?:ls|du|find)$/.test(programs[0] ?? "") &&
    operands.some((folder) => word.startsWith(`${folder.replace(/\/$/, "")}/`));
  return (
    looks.findLast(({ output }) => mentions(output, value)) ??
    looks.find((look) => (isProcess ? has(look, "lists-processes") : lists(look)))
  );
}

class RunValues {
  readonly #statements: Statement[];
  readonly #task: string;
  /** The task without its paths. */
  readonly #prose: string;
  readonly #paths: string[];
  /** Words that the run passed to a program alone, and so treats as names. */
  readonly #names: Set<string>;
  readonly #services: Set<string>;
  readonly #programs: Set<string>;

  constructor(statements: Statement[], task: string) {
    this.#statements = statements;
    this.#task = task;
    this.#paths = task.match(/(?<![\w/])~?\/[\w.~/-]*\w/g) ?? [];
    this.#prose = task.replace(/\S*\/[\w.~/-]*/g, " ");
    this.#programs = new Set(statements.flatMap(({ programs }) => programs));
    const namesIn = (among: Statement[]): Set<string> =>
      new Set(
        among.flatMap(({ operands }) =>
          operands.flatMap((operand) => (/[\s/]/.test(operand) ? [] : operand.split(/[:=]/))),
        ),
      );
    this.#names = namesIn(statements.filter((statement) => !has(statement, "idle")));
    // In a query, a word in lower case after a keyword names a table or the like.
    for (const [name] of statements.flatMap(({ operands }) => [
      ...operands.join("\n").matchAll(/(?<=\b[A-Z]{2,20} )[a-z]\w*/g),
    ]))
      this.#names.add(name);
    this.#services = namesIn(statements.filter(({ verb }) => verb !== undefined));
  }

  takenBy(statement: Statement): Slot[] {
    if (statement.programs.length === 0 && !statement.command.includes("=")) return [];
    // The first word after a tool that nobody knows says what it is to do, unless the run uses that word as a name.
    const guessed =
      has(statement, "own-tool") &&
      statement.operands.find((word) => /^[a-z-]+$/.test(word) && !this.#services.has(word));
    const fixed = [...statement.action.split(" "), statement.verb ?? guessed];
    const text = statement.command.slice(0, MAX_READ);
    const tokens = [...text.matchAll(TOKEN)].flatMap(({ 0: found, index }) => {
      const token = found.replace(/[./]+$/, "");
      if (/^\d+[a-z]?$/.test(token)) return this.#number(token, text.slice(0, index), statement);
      const isProgram = statement.programs.includes(token.split("/").at(-1) ?? "");
      if (fixed.includes(token) || isProgram || token.length < 2 || token.startsWith("s/")) return [];
      return [...this.#asked(token), ...this.#printed(token, statement)];
    });
    // A program's name must stay, or a lesson on nginx would advise `redis -t`.
    return tokens.filter(({ value = "" }) => !this.#programs.has(value));
  }

  #asked(token: string): Slot[] {
    const isPath = token.includes("/");
    const isWord = !isPath && !token.includes(".");
    if (!isPath && mentions(this.#task, token) && (this.#names.has(token) || isNameLike(token)))
      return [this.#named(token)];
    if (isWord) return [];
    const pieces = token
      .split("/")
      .map((piece) => (mentions(this.#prose, piece) ? piece : piece.replace(/(?<=.)\..*/, "")));
    const named = pieces.filter(
      (piece) =>
        piece.length > 1 &&
        !COMMON_FOLDER.test(piece) &&
        mentions(this.#names.has(piece) ? this.#task : this.#prose, piece),
    );
    const path = this.#paths.findLast((each) => `${token}/`.startsWith(`${each}/`));
    return named.length > 0 ? named.map((piece) => this.#named(piece)) : path ? [{ name: "path", value: path }] : [];
  }

  /** Of a path only the file's name, since the folder and the kind of file are what the lesson knows. */
  #printed(token: string, user: Statement): Slot[] {
    const isPath = token.includes("/");
    const last = token.split("/").at(-1) ?? "";
    const value = last.replace(/(?<=.)\.[a-z]{1,6}$/, "");
    if (value.length < 2 || COMMON_FOLDER.test(value) || mentions(this.#task, value)) return [];
    if (!isPath && !this.#names.has(token) && !isNameLike(token)) return [];
    const before = this.#statements.slice(0, this.#statements.indexOf(user));
    if (printersOf(last, before).length === 0) return [];
    return [token !== value && !this.#names.has(value) ? { name: "file", value } : this.#named(value)];
  }

  /** A number that a listing gave is a row, a session or the like. One from a file is a setting, and so is a flag's. */
  #number(token: string, before: string, user: Statement): Slot[] {
    const value = token.replace(/[a-z]$/, "");
    if (mentions(this.#task, value)) return value.length > 1 ? [{ name: "number", value }] : [];
    const isLine = user.programs.includes("sed") && /(?:^|[\s'"])$/.test(before);
    if (
      (value !== token && !isLine) ||
      /(?:\s-[^p\s]\S*|\b(?:chmod|sleep|exit))[ =]$/.test(before) ||
      /^[>&]/.test(before.slice(-1))
    )
      return [];
    const field = new RegExp(
      value.length > 2 ? `(?:^|[\\s|=:"])${value}(?:$|[\\s|,)"])` : `^[\\s|[]*${value}[\\s|:\\]]|^\\s*${value}$`,
      "m",
    );
    const gave = ({ nearby, traits }: Statement): boolean =>
      isLine
        ? new RegExp(`^\\s*${value}[:\\t]`, "m").test(nearby)
        : !traits.includes("shows-file") && field.test(nearby);
    const looks = printersOf(value, this.#statements.slice(0, this.#statements.indexOf(user)));
    return looks.some((look) => look.ok && look.output !== "" && gave(look))
      ? [{ name: "number", value, varies: "number" }]
      : [];
  }

  #named(value: string): Slot {
    return { name: this.#services.has(value) ? "service" : /^[\d.]+$/.test(value) ? "address" : "name", value };
  }
}
