import { type EpisodeInput, EvolverError, type Recall, type Step } from "@evolver/core";
import { Conversation } from "../transcripts/conversation.ts";
import { asLoose } from "../transcripts/loose.ts";
import { turnsOf } from "../transcripts/messages.ts";

/** What you know of a run beyond its messages. It takes precedence over what is read from them. */
export type RunDetails = Partial<Omit<EpisodeInput, "steps">> & {
  /** The result of `recall` for this run. The run's outcome then counts for or against those records. */
  recall?: Pick<Recall, "items" | "arm">;
  /** Says whether a call only read or changed something. Return undefined when unsure: learning then judges for itself. */
  effectOf?(call: Pick<Step, "tool" | "input">): Step["effect"];
};

export function withDetails(episode: EpisodeInput, { recall, effectOf, ...details }: RunDetails): EpisodeInput {
  // Steps that were read from messages or events have no short forms.
  const steps = (episode.steps as Step[] | undefined)?.map((step) => {
    const effect = step.effect ?? effectOf?.(step);
    return effect ? { ...step, effect } : step;
  });
  const given = { steps, shown: recall?.items.map((item) => item.id), arm: recall?.arm, ...details };
  return { ...episode, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

/**
 * The last task of a message list: OpenAI's (Chat Completions or Responses), Anthropic's or the AI SDK's. Call it after
 * each task; the earlier ones in the list are left out.
 */
export function episodeFromMessages(messages: readonly object[], details: RunDetails = {}): EpisodeInput {
  const conversation = new Conversation();
  const source = { line: 0, fields: { host: details.host } };
  if (details.query) conversation.add([{ type: "user", text: details.query }], source);
  for (const message of messages) conversation.add(turnsOf(asLoose(message)), source);
  const task = conversation.currentTask();
  if (!task) throw new EvolverError("invalid_input", "The messages hold no request from the user. Pass it as `query`.");
  return withDetails({ ...task.episode, query: task.episode.query || task.request }, details);
}
