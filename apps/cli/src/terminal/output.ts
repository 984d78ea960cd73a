import { hidePasswords } from "../settings/passwords.ts";
import { cyan, dim, number, printable, red, render, type Text, yellow } from "./text.ts";

export interface Output {
  readonly json: boolean;
  /** Prints to standard output: `value` as one line under `--json`, otherwise its view. */
  result(value: unknown, view: () => Text): void;
  /** Prints `{ items }` as a result, and the message `empty` in place of a view of no items. */
  list<T>(items: T[], empty: string, view: (items: T[]) => Text): void;
  /** Prints `value` to standard output as one line of JSON. */
  data(value: unknown): void;
  /** Prints part of a line. */
  write(stream: NodeJS.WriteStream, text: Text): void;
  /** Prints a line to standard error. */
  note(text: Text): void;
  /** The same message is printed once. */
  warn(message: string): void;
  error(message: string): void;
  /** Shows a status line, in a terminal only, until something else is printed. */
  progress(label: string, done?: number, total?: number): void;
  /** Leaves the cursor at the start of an empty line. */
  endLine(): void;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 80;

export function createOutput(json: boolean): Output {
  const { stdout, stderr } = process;
  const warned = new Set<string>();
  let drawnAt: number | undefined;
  let unfinished: NodeJS.WriteStream | undefined;

  function erase(): void {
    if (drawnAt !== undefined) stderr.write("\r\x1b[2K");
    drawnAt = undefined;
  }

  function write(stream: NodeJS.WriteStream, text: Text): void {
    const plain = render(text);
    if (plain === "") return;
    erase();
    stream.write(render(text, stream));
    unfinished = plain.endsWith("\n") ? undefined : stream;
  }

  function endLine(): void {
    erase();
    if (unfinished) write(unfinished, "\n");
  }

  function line(stream: NodeJS.WriteStream, text: Text): void {
    endLine();
    write(stream, [text, "\n"]);
  }

  function data(value: unknown): void {
    endLine();
    stdout.write(`${printable(JSON.stringify(value))}\n`);
  }

  return {
    json,
    data,
    write,
    endLine,
    result: (value, view) => (json ? data(value) : line(stdout, view())),
    list: (items, empty, view) => (json ? data({ items }) : line(stdout, items.length > 0 ? view(items) : empty)),
    note: (text) => line(stderr, text),
    error: (message) => line(stderr, [red("error: "), hidePasswords(message)]),
    warn(message) {
      if (!warned.has(message)) line(stderr, [yellow("warning: "), hidePasswords(message)]);
      if (warned.size < 1000) warned.add(message);
    },
    progress(label, done, total) {
      if (!stderr.isTTY || process.env.TERM === "dumb") return;
      if (done !== undefined && drawnAt !== undefined && performance.now() - drawnAt < REDRAW_MS) return;
      endLine();
      // With wrapping off, a line wider than the window can still be erased.
      stderr.write(`\x1b[?7l${render(statusLine(label, done, total), stderr)}\x1b[?7h`);
      drawnAt = performance.now();
    },
  };
}

function statusLine(label: string, done?: number, total?: number): Text {
  if (done === undefined) return dim(label, "…");
  if (!total) return [label, " ", number(done)];
  const share = Math.min(done / total, 1);
  const filled = Math.round(share * BAR_WIDTH);
  return [cyan("█".repeat(filled)), dim("░".repeat(BAR_WIDTH - filled)), ` ${Math.floor(share * 100)}% `, label];
}
