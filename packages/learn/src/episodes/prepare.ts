import { clip, clipMiddle, type Episode, type EpisodeInput, parseEpisode, REDACTED, type Step } from "@evolver/core";
import { digest, findSecrets, mapStrings } from "@evolver/memory/internal";

/** Characters kept of one text, and of all the steps' texts together. The middle of a longer text is dropped. */
const MAX_TEXT = 16_000;
const MAX_STEP_TEXTS = 1_000_000;
const MIN_TEXT = 250;
/** Read beyond what is kept, so that a cut never falls inside a secret that the redactor has not seen whole. */
const MARGIN = 4;
const MIN_SECRET = 6;
const MAX_SECRETS = 50;
const SHOWS_A_SECRET = /^(?:sudo )?(?:cat|echo|printenv) \S*(?:secret|passw(?:or)?d.|_passw|token|api_?key)\S*$/i;

/** Names, which tell episodes, hosts and records apart and must not be changed. */
const NAMES = new Set(["id", "channel", "shown", "startedAt", "tool", "status", "source", "arm", "by"]);

/** Validates, redacts and bounds an episode, and gives it an id. Nothing is written before this. */
export function prepareEpisode(input: EpisodeInput, redact: (text: string) => string): Episode & { id: string } {
  const parsed = parseEpisode(input);
  const room = Math.max(MIN_TEXT, Math.min(MAX_TEXT, Math.floor(MAX_STEP_TEXTS / (parsed.steps.length || 1))));
  const secrets = new Set<string>();
  const clean = (text: string, max: number): string => {
    const read = clipMiddle(text, MARGIN * MAX_TEXT);
    const redacted = redact(read);
    if (redacted !== read) for (const secret of findSecrets(read)) secrets.add(secret);
    return clipMiddle(redacted, max);
  };
  /** A value such as `{"password": "x"}` is known for a secret only by its key. */
  const cleanArgument = (text: string, key: string): string => {
    const probe = `${clip(key, 80)}: x1y2z3`;
    if (key === "command" || text === "" || redact(probe) === probe) return clean(text, MAX_TEXT);
    secrets.add(text);
    return REDACTED;
  };

  for (const step of parsed.steps) for (const secret of secretsInContext(step)) secrets.add(secret);

  const redacted: Episode = {
    ...mapStrings({ ...parsed, steps: [] }, (text, key) => (NAMES.has(key) ? text : clean(text, MAX_TEXT))),
    steps: parsed.steps.map(({ input: given, ...step }) => ({
      ...mapStrings(step, (text, key) => (NAMES.has(key) ? text : clean(text, room))),
      input: mapStrings(given, cleanArgument, (key) => clean(key, MAX_TEXT)),
    })),
  };
  const episode = withoutEchoes(redacted, [...secrets].filter(isDistinctive).slice(0, MAX_SECRETS));
  return { ...episode, id: episode.id ?? digest(JSON.stringify(episode, sortedKeys)) };
}

/** Secrets that no one string gives away: a flag's value in a list of arguments, or the content of a secret file. */
function secretsInContext(step: Step): string[] {
  const lists = Object.values(step.input).filter((value) => Array.isArray(value));
  const inLists = lists.flatMap((words) => findSecrets(clip(words.join(" "), MAX_TEXT)));
  const { command } = step.input;
  const output = step.output?.trim() ?? "";
  const read =
    typeof command === "string" && SHOWS_A_SECRET.test(clip(command, MIN_TEXT)) && /^\S{1,500}$/.test(output);
  return read ? [...inLists, output] : inLists;
}

/** A password that is named once may stand bare elsewhere in the same episode. */
function withoutEchoes(episode: Episode, secrets: string[]): Episode {
  if (secrets.length === 0) return episode;
  return mapStrings(episode, (text, key) =>
    NAMES.has(key) || key === "host"
      ? text
      : secrets.reduce((cleaned, secret) => cleaned.replaceAll(secret, REDACTED), text),
  );
}

/** A password such as "postgres" or "redis" is also a word that commands need. */
function isDistinctive(secret: string): boolean {
  return secret.length >= MIN_SECRET && !REDACTED.includes(secret) && (secret.length > 10 || !/^[a-z]+$/.test(secret));
}

function sortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
