import type { ExecResult } from "../types.ts";

/** Output that means a program wanted a person, and what to do about it. */
const HINTS: [RegExp, string][] = [
  [
    /^sudo: (a terminal is required|a password is required|no tty present)/m,
    "sudo wants a password. None that works was given for this host, or sudo was started by another program " +
      "(put sudo first). Never guess one: work without sudo, or tell the operator.",
  ],
  [
    /^sudo: sorry, you must have a tty/m,
    "sudoers on this host has requiretty, so sudo cannot be used. Tell the operator.",
  ],
  [
    /not a (tty|terminal)|Error opening terminal|TERM environment variable not set|failed tty get/i,
    "There is no terminal. Use the program's batch or non-interactive options.",
  ],
];

/** Appends notes for the model on what the output does not show, such as a timeout or a lost connection. */
export function withStatusNotes(shown: string, result: ExecResult, timeoutSeconds: number): string {
  const processNote = result.mayBeRunning
    ? "It could not be ended, and may still be running."
    : "Its processes were ended.";
  const notes = [
    result.dropped > 0 && `${result.dropped} characters of its middle were not kept at all.`,
    result.timedOut && `Timed out after ${timeoutSeconds} s. ${processNote}`,
    result.aborted && `Interrupted. ${processNote}`,
    result.disconnected &&
      "The connection was lost. The command may have run, or may still be running: check before repeating it.",
    result.signal && `Killed by ${result.signal}.`,
    result.background &&
      "A background process still held the output, and may die when it next writes. Start it with >FILE 2>&1.",
    result.binary && "To inspect it, pipe it to file, strings or od.",
    shown.includes("\ufffd") && "Some bytes were not text in the encoding set for this host.",
    result.exitCode !== 0 && HINTS.find(([pattern]) => pattern.test(shown))?.[1],
  ].filter(Boolean);
  if (notes.length === 0) return shown;
  return [shown.trimEnd(), ...notes.map((note) => `[${note}]`)].filter(Boolean).join("\n");
}
