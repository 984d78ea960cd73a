import { memoised } from "@evolver/core";
import { pipelinesIn } from "@evolver/shell";
import {
  ASSIGNMENT,
  BACKUP,
  FILE_PROGRAMS,
  IDLE_FLAGS,
  IDLE_REDIRECTION,
  REFRESH,
  SETTING,
  UNORDERED_OPERANDS,
} from "./patterns.ts";
import { splitHost } from "./place.ts";
import { shellCommands } from "./shell.ts";
import { isToolCall, toolCalls } from "./tool-call.ts";

/** One thing that a fix does, in one spelling. */
export interface CoreChange {
  /** "systemctl restart". "" for what only sets a folder or a variable. */
  action: string;
  words: string[];
  host?: string;
}

const WORD = /(?:[^\s'"]|'[^']*'|"(?:[^"\\]|\\.)*"|['"])+/g;

/**
 * What a fix does, apart from how it was written: without guards, waits, backups, and flags that change nothing.
 * Empty when it changes nothing.
 */
export function coreChangesOf(steps: string[]): CoreChange[] {
  return withoutGroundwork(steps.flatMap(changesIn));
}

const changesIn = memoised(readChanges);

function readChanges(step: string): CoreChange[] {
  const { host, command } = splitHost(step);
  if (isToolCall(command)) return toolCalls.changes(command) ? [{ ...toolCallWords(command), host }] : [];
  if (!SETTING.test(command) && !shellCommands.changes(command)) return [];
  let folder: string | undefined;
  return pipelinesIn(command).flatMap((pipeline): CoreChange[] => {
    const sets = ASSIGNMENT.test(pipeline) || pipeline.startsWith("cd ");
    if (!sets && !shellCommands.changes(pipeline)) return [];
    const words = wordsIn(pipeline);
    const [program = "", target] = words;
    if (program === "cd" && target?.startsWith("/")) {
      folder = target.replace(/\/$/, "");
      return [];
    }
    if (program === "cd") folder = undefined;
    if (sets) return [{ action: "", words, host }];
    return [{ action: shellCommands.action(shellCommands.key(pipeline)), words: inFolder(words, folder), host }];
  });
}

/** Arguments that are all slots say nothing, so a call with an optional one more is the same call. */
function toolCallWords(call: string): Omit<CoreChange, "host"> {
  const action = toolCalls.action(call);
  const given = call.slice(action.length + 1).replace(/"[^"]*":"\{\{\w+\}\}",?/g, "");
  return { action, words: [action, given] };
}

function wordsIn(pipeline: string): string[] {
  const key = shellCommands.key(pipeline).replace(IDLE_REDIRECTION, "");
  const words = (key.match(WORD) ?? []).map((word) => word.replace(/^(['"])(.*)\1$/s, "$2"));
  const idle = IDLE_FLAGS.get(words[0] ?? "") ?? [];
  const kept = words.filter((word) => !idle.includes(word));
  return UNORDERED_OPERANDS.has(words[0] ?? "") ? kept.map((word) => word.replace(/(?<=[\w-])\/$/, "")) : kept;
}

/** For a program that only takes files, its paths in full. For any other, the folder is one more word. */
function inFolder(words: string[], folder: string | undefined): string[] {
  const skipped = FILE_PROGRAMS.get(words[0] ?? "");
  if (folder === undefined) return words;
  if (skipped === undefined || words.some((word) => /^[|<>]/.test(word))) return [...words, `in ${folder}`];
  let operands = 0;
  return words.map((word, i) => {
    if (i === 0 || word.startsWith("-") || ++operands <= skipped || /^[/~$]/.test(word)) return word;
    return word === "." ? folder : `${folder}/${word.replace(/^\.\//, "")}`;
  });
}

function withoutGroundwork(all: CoreChange[]): CoreChange[] {
  const texts = all.map(({ words, host = "" }) => `${words.join(" ")} ${host}`);
  const core = all.filter(({ action, words }, i) => {
    const later = texts.slice(i + 1);
    if (texts[i] === later[0]) return false;
    if (action === "mkdir") return !later.some((text) => text.includes(words.at(-1) ?? ""));
    return later.length === 0 || !(REFRESH.test(texts[i] ?? "") || BACKUP.test(words.join(" ")));
  });
  return core.some(({ action }) => action !== "") ? core : [];
}
