import { abbreviates, hasOption, valuesOf } from "../syntax/options.ts";
import type { Program, ProgramCall } from "./program.ts";

export const SED: Program = {
  does: "reads",
  values: "-e -f -l --expression --file --line-length",
  attached: "-i",
  flags: { "-f --file": "runs", "-i -I --in-place": "writes" },
  check(use) {
    const given = valuesOf(use, "-e --expression");
    const inline = given.length === 0 && !hasOption(use, "-f --file");
    const files = use.operands.slice(inline ? 1 : 0);
    const inPlace = use.options.some(({ name }) => abbreviates(name, "-i -I --in-place"));
    use.touches(files, inPlace ? "write" : "read");
    const shortened = use.options.some(({ name }) => name !== "--expression" && abbreviates(name, "--expression"));
    const scripts = inline ? use.operands.slice(0, 1) : given;
    const script = scripts.map(({ text }) => text).join("\n");
    if (shortened || scripts.some(({ dynamic }) => dynamic) || !readScript(script, use)) use.does("runs");
  },
};

/** Reports the files that a script reads and writes. False if it runs a command, or is not understood. */
function readScript(script: string, use: ProgramCall): boolean {
  let at = 0;
  const take = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    const text = pattern.exec(script)?.[0] ?? "";
    at += text.length;
    return text;
  };
  const skipTo = (delimiter: string | undefined, regex: boolean): boolean => {
    for (; at < script.length; at++) {
      if (script[at] === delimiter) return ++at > 0;
      if (script[at] === "\\") at++;
      else if (regex && script[at] === "[") {
        const bracket = take(/\[\^?\]?(?:\[:\w+:\]|[^\]])*\]/y);
        if (bracket === "") return false;
        at--;
      }
    }
    return false;
  };
  const file = (access: "read" | "write"): void => use.touches([{ text: take(/.*/y).trim() }], access);

  for (take(/[\s;]*/y); at < script.length; take(/[\s;]*/y)) {
    const command = script[at++] as string;
    if (/[\d$,~+!IM{}=dDgGhHlnNpPqQxzF]/.test(command)) continue;
    if (command === "/" || command === "\\") {
      if (!skipTo(command === "/" ? command : script[at++], true)) return false;
    } else if (command === "s" || command === "y") {
      const delimiter = script[at++];
      if (!skipTo(delimiter, command === "s") || !skipTo(delimiter, false)) return false;
      take(/[gpiImM\d]*/y);
    } else if (/[wW]/.test(command)) file("write");
    else if (/[rR]/.test(command)) file("read");
    else if (/[aic]/.test(command)) take(/(?:\\[\s\S]|[^\n\\])*/y);
    else if (/[:btT]/.test(command)) take(/[ \t]*[^\s;}]*/y);
    else if (command === "#") take(/.*/y);
    else return false;
  }
  return true;
}
