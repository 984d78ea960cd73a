import { storedSteps, termsOf } from "@evolver/memory/text";
import {
  ACTIONS,
  ASKS_TO_LOOK,
  CIRCUMSTANCE,
  CLAUSE,
  EDITS_FILE,
  FOR_NOW,
  JOINT,
  LASTING,
  NO_TARGET,
  PASSIVE_PROHIBITION,
  POINTS_BACK,
  POSSIBLE_PROHIBITIONS,
  PROHIBITIONS,
} from "./patterns.ts";

/** Something that the agent changed, or tried to. */
export interface Change {
  command: string;
  host?: string;
  runId: string;
  /** The task that it was for. */
  task: string;
  /** That task is not a person's own words. */
  relayed?: boolean;
  ran: boolean;
}

/** A longer message is a task or a paste, whatever it holds. */
const MAX_LENGTH = 2_000;

/**
 * What a message says must not be done from now on, each from its verb on: "restart that here". What is said
 * `toBeKept` is never an order for the moment.
 */
export function prohibitionsIn(said: string, { toBeKept = false } = {}): string[] {
  if (said.length > MAX_LENGTH) return [];
  const text = said.replaceAll("’", "'").replace(JOINT, ", ");
  const clauses = (text.match(CLAUSE) ?? []).map((clause) => clause.trim());
  if (!toBeKept && !LASTING.test(text) && clauses.some((clause) => ASKS_TO_LOOK.test(clause))) return [];
  return clauses.flatMap((clause) => {
    if (/[?？]$/.test(clause)) return [];
    if (!toBeKept && FOR_NOW.test(clause.replace(/from now on/i, "").replace(/`[^`]*`/g, ""))) return [];
    const prohibition = prohibitionIn(clause);
    return prohibition === undefined ? [] : alternativesIn(prohibition);
  });
}

function prohibitionIn(clause: string): string | undefined {
  const [, thing, done] = PASSIVE_PROHIBITION.exec(clause) ?? [];
  if (done) return done.replace(/^\S+/, (verb) => `${verb} ${thing}`);
  const foundBy = (patterns: RegExp[]): string[] => patterns.flatMap((pattern) => pattern.exec(clause)?.[1] ?? []);
  // The action may follow its program, as in "systemctl restart".
  const namesAction = (text: string): boolean => text.startsWith("`") || text.split(/\s+/, 2).some(actionNamedBy);
  return foundBy(PROHIBITIONS)[0] ?? foundBy(POSSIBLE_PROHIBITIONS).find(namesAction);
}

/** "stop or restart api" and "restart api or db" are two prohibitions each. */
function alternativesIn(prohibition: string): string[] {
  if (prohibition.startsWith("`")) return prohibition.match(/(?<=^|` n?or )`[^`]+`/g) ?? [prohibition];
  const parts = objectOf(prohibition).split(/\s+n?or\s+/i);
  if (parts.length < 2) return [prohibition];
  const targetOf = (part: string): string => part.replace(/^\S+\s*/, "");
  let verb = "";
  return parts.flatMap((part, at) => {
    const [first = "", ...rest] = part.split(/\s+/);
    // A longer part that has no action tells what would happen: "or you will lose the sessions".
    if (at > 0 && !actionNamedBy(first)) return rest.length < 2 ? `${verb} ${part}` : [];
    verb = first;
    return `${verb} ${parts.slice(at).map(targetOf).find(Boolean) ?? ""}`.trim();
  });
}

/** "restart", for "Restarting", "bounce" or "重启". */
export function actionNamedBy(word: string): string | undefined {
  if (ACTIONS.includes(word.toLowerCase())) return word.toLowerCase();
  const terms = /^\p{L}+$/u.test(word) ? termsOf(word) : [];
  return terms.length === 1 ? ACTIONS.find((action) => termsOf(action)[0] === terms[0]) : undefined;
}

/**
 * The changes, given latest first, that a prohibition is about. Its verb must be the command's, and a target that it
 * names must be in the command. One that names none is about the latest that fits.
 */
export function changesMeant(prohibition: string, changes: Change[]): Change[] {
  const latestRun = changes.filter(({ runId }) => runId === changes[0]?.runId);
  if (POINTS_BACK.test(prohibition)) return new Set(latestRun.map(keyOf)).size === 1 ? latestRun : [];
  const [verb, ...targets] = termsOf(
    objectOf(prohibition)
      .replace(NO_TARGET, " ")
      .replace(/\bsudo\b/, ""),
  );
  if (verb === undefined) return [];
  const fitting = changes.filter((change) => {
    const terms = termsIn(change);
    return [verb, ...targets].every((term) => terms.includes(term));
  });
  const [latest] = fitting;
  return fitting.filter(
    (each) => each.runId === latest?.runId && (targets.length > 0 || keyOf(each) === keyOf(latest)),
  );
}

/** A prohibition without its circumstances: "restart nginx", for "restart nginx during the day". */
export function objectOf(prohibition: string): string {
  return /^`([^`]+)`/.exec(prohibition)?.[1] ?? `${prohibition} `.replace(CIRCUMSTANCE, "").trim();
}

const keyOf = ({ command }: Change): string => storedSteps.key(command);

/** The words of a command, and those by which people speak of what it does. */
function termsIn({ command }: Change): string[] {
  const edits = EDITS_FILE.test(command) ? " edit change modify overwrite touch" : "";
  const spoken = edits + (storedSteps.destroys(command) ? " delete" : "");
  return termsOf(command.replace(/\b(?:pkill|killall)\b/, "$& kill") + spoken);
}
