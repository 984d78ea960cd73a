import { type EpisodeInput, EvolverError } from "@evolver/core";
import { Conversation } from "../transcripts/conversation.ts";
import { asLoose } from "../transcripts/loose.ts";
import { turnsOf } from "../transcripts/messages.ts";
import { type RunDetails, withDetails } from "./details.ts";

/**
 * The last task of a message list: OpenAI's (Chat Completions or Responses), Anthropic's or the AI SDK's. Call it after
 * each task; the earlier ones in the list are left out.
 */
export function episodeFromMessages(messages: readonly object[], details: RunDetails = {}): EpisodeInput {
  const conversation = new Conversation();
  const place = { line: 0, fields: { host: details.host } };
  if (details.query) conversation.add([{ type: "user", text: details.query }], place);
  for (const message of messages) conversation.add(turnsOf(asLoose(message)), place);
  const task = conversation.peek();
  if (!task) throw new EvolverError("invalid_input", "The messages hold no request from the user. Pass it as `query`.");
  return withDetails({ ...task.episode, query: task.episode.query || task.request }, details);
}
