import { isKnownProgram } from "@evolver/memory/text";
import { actionOf, rateCommand } from "@evolver/shell";

/** Programs whose names are ordinary words. In a sentence, such a word is not taken for a program. */
const ALSO_WORDS = new Set(
  `at command cut date do done echo env exit export expand false file find fold free go groups head help history host id
  install join kill last less link local look make more mount nice open patch ping printf read route script service set
  sleep sort source split stat sum sync tail test time timeout top touch tree true type uniq unset uptime users view w
  wait watch which who write yes`.split(/\s+/),
);

const TOOL_NAME = /(?:ctl|adm|admin|-cli)$/;
/** Flags, pipes and redirections. */
const SYNTAX = /(?<=^|\s)(?:--?[a-zA-Z0-9][\w-]*|\||&&|>>?|\$\()/g;
const PROSE =
  /^(?:the|a|an|it|this|that|as|in|on|with|of|out|and|or|to|again|first|permissions?|bit|failed|succeeded|was|is)\.?$/i;

/** Whether every flag and program that a note names was run. A program may also be named because the task does. */
export function namesOnlyWhatRan(note: string, commands: string, task: string): boolean {
  const ran = new Set(commands.split(/[^\w.-]+/));
  const toRun = [...note.matchAll(/(?:\b(?:run|execute|invoke) |(?:运行|执行) ?)['"]?([a-z][\w.-]*)/gi)];
  if (!toRun.every(([, name = ""]) => ran.has(name) || PROSE.test(name))) return false;
  if (!(note.match(SYNTAX) ?? []).every((flag) => commands.includes(flag))) return false;
  // A site's own tool that was run must not be given a verb that was not.
  const verbs = [...note.matchAll(/([\w.-]+) (?:NAME )?([a-z][a-z|-]*)(?= NAME|`)|([\w.-]+) NAME ([a-z|-]+)/g)];
  const isMadeUp = ([, first, verb, second, other]: RegExpExecArray): boolean =>
    new RegExp(`^(?:sudo )?(?:\\S*/)?${(first ?? second ?? "").replaceAll(".", "\\.")} `, "m").test(commands) &&
    (verb ?? other ?? "").split("|").some((each) => !ran.has(each) && !PROSE.test(each));
  if (verbs.some(isMadeUp)) return false;
  const words = note.match(/(?<![\w/.-])[a-z][\w-]*(?![\w/-]|\.\w)/g) ?? [];
  return words.every((word, i) => {
    if (word === "sudo" || /^(?:ba)?sh$/.test(word)) return ran.has(word);
    // "after a reboot" speaks of an event.
    if (
      /^(?:an?|the|after|since|no)$/i.test(words[i - 1] ?? "") &&
      !TOOL_NAME.test(word) &&
      actionOf(`${word} ${words[i + 1]}`) === word
    )
      return true;
    if (ALSO_WORDS.has(word) || !(TOOL_NAME.test(word) || isKnownProgram(word))) return true;
    const next = words[i + 1] ?? "";
    const isSubcommand =
      note.includes(`${word} ${next}`) && !PROSE.test(next) && actionOf(`${word} ${next}`) === `${word} ${next}`;
    // Alone, the name of a program that only reads is a noun: "refused by hostname".
    const isNoun = !isSubcommand && rateCommand(word).risk === "read";
    return (ran.has(word) || task.includes(word) || isNoun) && (!isSubcommand || ran.has(next));
  });
}
