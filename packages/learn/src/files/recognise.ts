import { type EpisodeInput, episodeSchema } from "@evolver/core";
import { isSessionEntry, mayGoOn, sessionFault, sessionTurns } from "../transcripts/claude-code.ts";
import { Conversation, type Task } from "../transcripts/conversation.ts";
import { asLoose, isLoose, type Loose } from "../transcripts/loose.ts";
import { isMessage, isPartial, messageFault, turnsOf } from "../transcripts/messages.ts";
import type { JsonItem } from "./json.ts";
import { type Fault, faultOf } from "./problem.ts";

export type Found = { episode: EpisodeInput; task?: Task } | { fault: Fault };

/** Tells episodes, conversations and single messages apart, value by value, so that a file may mix them. */
export async function* recognise(items: AsyncIterable<JsonItem>): AsyncGenerator<Found> {
  const conversation = new Conversation();
  let list = 0;
  // A log of requests repeats one conversation as it grows. Its last task waits to see whether it goes on.
  let last: Found | undefined;
  function* settle(found: Found[]): Generator<Found> {
    for (const next of found) {
      const repeats =
        last && "task" in last && "task" in next && next.task?.earlierIds.includes(last.task?.episode.id ?? "");
      if (repeats) last = undefined;
      if (!("task" in next) || next.task?.ended === "yes") yield next;
      else {
        if (last) yield last;
        last = next;
      }
    }
  }
  // A task with a line missing would count again once the line is mended.
  const gap = (fault: Fault): Found[] => [
    ...conversation
      .end()
      .filter((task) => task.ended !== "no")
      .map(checkTask),
    { fault },
  ];

  for await (const item of items) {
    if ("fault" in item) {
      yield* settle(gap(item.fault));
      continue;
    }
    const { value, line } = item;
    if (isLoose(value) && ("evolver" in value || "tool_sequence" in value) && !("steps" in value)) {
      yield { fault: { line, message: "this is a saved memory, not a file of episodes: import it" } };
      return;
    }
    if (item.list !== list) yield* settle(conversation.end().map(checkTask));
    list = item.list;
    if (isWhole(value)) yield* settle([...conversation.end().map(checkTask), ...readWhole(value, line)]);
    else if (isMessage(value)) {
      const fault = messageFault(value);
      yield* settle(
        fault
          ? gap({ line, ...fault })
          : conversation.add(turnsOf(value), { line, partial: isPartial(value) }).map(checkTask),
      );
    } else if (isSessionEntry(value)) {
      const fields = { channel: "claude-code", startedAt: value.timestamp as EpisodeInput["startedAt"] };
      const fault = sessionFault(value);
      yield* settle(
        fault
          ? gap({ line, ...fault })
          : conversation.add(sessionTurns(value), { line, fields, partial: mayGoOn(value) }).map(checkTask),
      );
    } else
      yield* settle(
        "content" in asLoose(value) ? gap({ line, field: "role", message: "is missing" }) : [check(value, line)],
      );
  }
  yield* settle(conversation.end().map(checkTask));
  if (last) yield last;
}

function isWhole(value: unknown): value is Loose | unknown[] {
  return Array.isArray(value) || (isLoose(value) && ("query" in value || "messages" in value || "episodes" in value));
}

function readWhole(value: Loose | unknown[], line: number): Found[] {
  if (Array.isArray(value)) return readConversation({ messages: value }, line);
  if ("messages" in value && !("steps" in value)) return readConversation(value, line);
  if (!Array.isArray(value.episodes) || "query" in value) return [check(value, line)];
  return value.episodes.map((episode, i) => check(episode, line, `episodes[${i}].`));
}

function readConversation({ messages, id, host, channel, startedAt, outcome }: Loose, line: number): Found[] {
  if (!Array.isArray(messages)) return [{ fault: { line, field: "messages", message: "is not a list" } }];
  for (const [i, message] of messages.entries()) {
    const fault = messageFault(message);
    if (fault) return [{ fault: { line, field: `messages[${i}].${fault.field}`, message: fault.message } }];
  }
  const given = episodeSchema.safeParse({ query: "?", id, host, channel, startedAt, outcome });
  if (!given.success) return [{ fault: { line, ...faultOf(given.error) } }];
  const conversation = new Conversation();
  const place = { line, fields: { ...given.data, outcome: undefined } };
  const tasks = [
    ...messages.flatMap((message) => conversation.add(turnsOf(message), { ...place, partial: isPartial(message) })),
    ...conversation.end(),
  ];
  const final = tasks.at(-1);
  if (final && given.data.outcome) {
    final.episode.outcome = given.data.outcome;
    if (final.ended === "no") final.ended = "probably";
  }
  return tasks.map(checkTask);
}

function check(value: unknown, line: number, path = ""): Found {
  const parsed = episodeSchema.safeParse(value);
  if (parsed.success) return { episode: parsed.data };
  const { field, message } = faultOf(parsed.error);
  return { fault: { line, ...(field && { field: path + field }), message } };
}

function checkTask(task: Task): Found {
  const found = check(task.episode, task.line);
  return "fault" in found ? found : { ...found, task };
}
