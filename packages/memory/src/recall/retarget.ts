import type { Lesson } from "../records.ts";
import { isName, termsOf } from "../text/terms.ts";

/** From a name or number in a lesson's commands to the one that stands in its place in a request. */
export type Swaps = Map<string, string>;

const MAX_TEXT = 2_000;
const MAX_TARGETS = 3;
/** What a stand-in must score. A word that is merely unknown, or shares a neighbour such as "the", falls short. */
const SURE = 2;

/** A name is only ever these characters, so one that is put into a command is one plain word there. */
const WORD = /[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)*/g;
const TOKEN = new RegExp(`${WORD.source}|\\p{sc=Han}{1,2}|[^\\s]`, "gu");
const PROGRAM = /(?:^|[\n|;&])\s*(?:sudo )?\S+/g;
const NUMBER = /^\d{3,5}$/;
const ABSOLUTE_PATH = /(?<![\w/])\/\w(?:[\w./-]*\w)?/g;
/** Never a stand-in: `rm -r /scratch` must not become `rm -r /var`. */
const SYSTEM_FOLDER =
  /^(?:s?bin|boot|dev|etc|home|lib(?:32|64)?|local|mnt|opt|proc|root|run|share|srv|sys|tmp|usr|var)$/;
/** Every host has these, so they stand unless a request gives a path of its own. */
const STANDARD_FOLDERS = /(?<![\w/])(?:\/(?:bin|etc|home|lib|local|mnt|opt|run|share|srv|tmp|usr|var)(?=\/))+/g;

const tokensOf = (text: string): string[] => text.slice(0, MAX_TEXT).match(TOKEN) ?? [];
const pathsIn = (text: string): string[] => text.slice(0, MAX_TEXT).match(ABSOLUTE_PATH) ?? [];
const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const canBeTarget = (word: string): boolean => NUMBER.test(word) || isName(word);

/** A word by itself or within a path or file name, and not as part of a longer name. */
function occurrences(words: string[]): RegExp {
  return new RegExp(`(?<![A-Za-z0-9]|[A-Za-z0-9][-_])(?:${words.join("|")})(?![A-Za-z0-9]|[-_][A-Za-z])`, "g");
}

/** Pure. The names and numbers that a lesson's task put into its commands' arguments. */
export function targetsOf({ tasks: [task = ""], commands }: Lesson): string[] {
  const used = commands.join("\n").replace(PROGRAM, " ");
  return [...new Set(tokensOf(task))].filter((word) => canBeTarget(word) && occurrences([word]).test(used));
}

/** Pure. The lesson's targets that a request does not name, when it names something else. */
export function foreignTargets(lesson: Lesson, query: string): string[] {
  const implied = pathsIn(query).length > 0 ? [] : (lesson.tasks[0]?.match(STANDARD_FOLDERS) ?? []);
  const asked = [query, ...implied].flatMap(tokensOf).map((word) => word.toLowerCase());
  const foreign = targetsOf(lesson).filter((target) => !asked.includes(target.toLowerCase()));
  return strangersIn(query, lesson).length > 0 ? foreign : [];
}

/**
 * Pure. What to put in place of each foreign target, or nothing unless every one has a single clear stand-in: half a
 * replacement would be a command for neither task. `known` gives the targets of other lessons.
 */
export function swapsFor(lesson: Lesson, query: string, known: () => Set<string>): Swaps | undefined {
  const all = foreignTargets(lesson, query);
  // Beside a word that is plainly a name, one such as "sessions" is only what the task was about.
  const plain = all.filter((word) => nameLikeness(word, lesson.tasks[0] ?? "") > 0);
  const foreign = all.filter((word) => plain.length === 0 || plain.includes(word) || NUMBER.test(word));
  if (foreign.length === 0 || foreign.length > MAX_TARGETS) return undefined;
  // A fix that runs its target, as in `nginx -t`, is about that product and fits no other.
  if (occurrences(foreign).test(lesson.commands.join("\n").match(PROGRAM)?.map(baseName).join(" ") ?? ""))
    return undefined;
  const strangers = strangersIn(query, lesson);
  const names = known();
  const swaps: Swaps = new Map();
  for (const target of foreign) {
    const places = lesson.tasks.flatMap((task) => placesOf(target, task));
    const [best, next] = strangers
      .filter((word) => NUMBER.test(word) === NUMBER.test(target) && !SYSTEM_FOLDER.test(word))
      .map((word) => ({ word, score: nameLikeness(word, query, names) + agreement(places, placesOf(word, query)) }))
      .sort((a, b) => b.score - a.score);
    if (!best || best.score < SURE || best.score === next?.score) return undefined;
    swaps.set(target, best.word);
  }
  const distinct = new Set(swaps.values()).size === swaps.size;
  return distinct && !inventsPath(swaps, lesson.tasks[0] ?? "", query) ? swaps : undefined;
}

/**
 * A path of the lesson's task may only turn into one that the request gives. When it gives none, a path may follow a
 * name that the task also used by itself, as a service's folder follows the service.
 */
function inventsPath(swaps: Swaps, task: string, query: string): boolean {
  const given = pathsIn(query);
  const apart = tokensOf(task.replace(ABSOLUTE_PATH, " "));
  if (given.length === 0 && [...swaps.keys()].every((target) => apart.includes(target))) return false;
  return pathsIn(task).some((path) => swapped(path, swaps) !== path && !given.includes(swapped(path, swaps)));
}

/** Pure. A lesson's commands as a run that was shown them would have got them, going by the names that it used. */
export function commandsFor(lesson: Lesson, query: string, ran: string[]): string[] {
  const swaps = swapsFor(lesson, query, () => new Set(ran.flatMap(tokensOf)));
  return lesson.commands.map((command) => swapped(command, swaps));
}

export function swapped(text: string, swaps: Swaps | undefined): string {
  return swaps ? text.replace(occurrences([...swaps.keys()]), (word) => swaps.get(word) ?? word) : text;
}

/** The words of a request that could be a target, and that the lesson has never met. */
function strangersIn(query: string, { tasks, commands }: Lesson): string[] {
  const met = new Set([...tasks, ...commands].flatMap(tokensOf).map((word) => word.toLowerCase()));
  return [...new Set(tokensOf(query))].filter((word) => canBeTarget(word) && !met.has(word.toLowerCase()));
}

/** Signs that a word is a name, and not just a word that the vocabulary lacks. */
function nameLikeness(word: string, query: string, known?: Set<string>): number {
  const tokens = tokensOf(query);
  const opensInLowerCase = tokens[0] === word && /^[a-z]/.test(word) && /\.\s+[A-Z]|\.$/.test(query);
  const signs = [
    known?.has(word),
    query.includes(`/${word}`),
    /[-_]/.test(word) || (/\d/.test(word) && !NUMBER.test(word)),
    /\p{sc=Han}/u.test(query) && !NUMBER.test(word),
    opensInLowerCase,
  ];
  return SURE * signs.filter(Boolean).length;
}

type Place = [before: string, after: string];

function placesOf(word: string, text: string): Place[] {
  const tokens = tokensOf(text);
  const at = (index: number): string => tokens[index]?.toLowerCase() ?? "";
  return tokens.flatMap((token, i): Place[] => (token === word ? [[at(i - 1), at(i + 1)]] : []));
}

/** How alike two words' surroundings are. A neighbour that means something counts on either side, in either language. */
function agreement(theirs: Place[], ours: Place[]): number {
  const meanings = (places: Place[]): string[] => termsOf(places.flat().join(" , "));
  const beside = meanings(theirs);
  const sides = ours.flatMap(([before, after]) => theirs.map(([b, a]) => Number(b === before) + Number(a === after)));
  return Math.max(0, ...sides) + (meanings(ours).some((term) => beside.includes(term)) ? SURE : 0);
}
