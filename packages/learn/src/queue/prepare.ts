import { clipMiddle, type Episode, type EpisodeInput, mapStrings, parseEpisode, type Step } from "@evolver/core";
import { digest } from "@evolver/memory";
import { createRunRedactor, KnownSecrets, type RunRedactor } from "@evolver/redact";

/** Characters kept of one text, and of all the steps' texts together. The middle of a longer text is dropped. */
const MAX_TEXT = 16_000;
const MAX_STEP_TEXTS = 1_000_000;
const MIN_TEXT = 250;
/** Read beyond what is kept, so that a cut never falls inside a secret that the redactor has not seen whole. */
const MARGIN = 4;

/** Names, which tell episodes, hosts and records apart and must not be changed. */
const NAMES = new Set([
  "id",
  "continues",
  "channel",
  "shown",
  "startedAt",
  "tool",
  "status",
  "source",
  "arm",
  "by",
  "effect",
  "via",
  "lesson",
  "fixKey",
  "result",
]);

/** Validates, redacts and bounds an episode, and gives it an id. Nothing is written before this. */
export function prepareEpisode(input: EpisodeInput, redact: (text: string) => string): Episode & { id: string } {
  const parsed = parseEpisode(input);
  const secrets = new KnownSecrets();
  const redactor = createRunRedactor(redact, secrets);
  for (const { host } of [parsed, ...parsed.steps, ...parsed.steps.flatMap(({ hosts = [] }) => hosts)])
    if (host) secrets.addName(host);

  // A value may appear in one step, and be recognised as a secret only in a later one. So redact twice if any is found.
  const once = cleaned(parsed, redactor, redact);
  const episode = secrets.isEmpty ? once : cleaned(parsed, redactor, redact);
  return { ...episode, id: episode.id ?? digest(JSON.stringify(episode, sortedKeys)) };
}

function cleaned(episode: Episode, redactor: RunRedactor, redactHost: (text: string) => string): Episode {
  const room = Math.max(MIN_TEXT, Math.min(MAX_TEXT, Math.floor(MAX_STEP_TEXTS / (episode.steps.length || 1))));
  const toRead = (text: string): string => clipMiddle(text, MARGIN * MAX_TEXT);
  const toKeep = (text: string): string => clipMiddle(text, MAX_TEXT);
  const clean = (text: string, key: string, max: number): string => {
    if (NAMES.has(key)) return text;
    return clipMiddle(key === "host" ? redactHost(text) : redactor.text(toRead(text)), max);
  };
  const cleanStep = ({ input: given, ...step }: Step): Step => {
    const call = { tool: step.tool, input: mapStrings(given, toRead, toRead) };
    const input = mapStrings(redactor.value(call.input), toKeep, toKeep);
    const rest = mapStrings(step, (text, key) =>
      key === "output" ? clipMiddle(redactor.output(call, toRead(text), step.ok), room) : clean(text, key, room),
    );
    return { ...rest, input };
  };
  return {
    ...mapStrings({ ...episode, steps: [] }, (text, key) => clean(text, key, MAX_TEXT)),
    // Labels are names too, whatever they are called: two users must not become one.
    ...(episode.labels && {
      labels: mapStrings(episode.labels, (text, key) => (key === "user" ? text : redactHost(text))),
    }),
    steps: episode.steps.map(cleanStep),
  };
}

function sortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
