import { clip, type EpisodeInput } from "@evolver/core";
import type { Turn } from "./messages.ts";
import { Run } from "./run.ts";
import { ANNOUNCEMENT, CLOSING_TOOL, COURTESY, FILLER, QUESTION, QUESTION_FOR_DETAILS, YES_OR_NO } from "./wording.ts";

export interface Task {
  episode: EpisodeInput & { id: string };
  /** The user's latest words. The query may add those that they follow up. */
  request: string;
  line: number;
  /** `probably`: it reads as ended, but the format cannot say. */
  ended: "yes" | "probably" | "no";
  /** The ids under which it may have been recorded before it ended: one for each of its steps. */
  earlierIds: string[];
  /** Its id once it has ended with no further step. */
  endedId: string;
}

/** Where a turn stands. */
export interface Place {
  line: number;
  fields?: Partial<EpisodeInput>;
  /** The agent's text may be only the first part of its message. */
  partial?: boolean;
}

interface Draft {
  query: string;
  /** The user's latest words, which with the steps identify the task. */
  request: string;
  place: Place;
  run: Run;
  partial: boolean;
}

const QUERY_LENGTH = 16_000;

/**
 * Splits a conversation into tasks. A task runs from a request, through any questions about it, to the agent's answer.
 * Nothing that follows an answer changes its task, so a longer conversation gives the same tasks and then more.
 */
export class Conversation {
  #draft: Draft | undefined;
  /** The request that follow-ups refer to. */
  #topic = "";

  /** Returns the tasks that these turns ended. */
  add(turns: Turn[], place: Place): Task[] {
    return turns.flatMap((turn) => {
      if (turn.type === "user") return this.#hear(clip(turn.text, QUERY_LENGTH), place);
      this.#draft?.run.add(turn);
      if (this.#draft && turn.type === "text") this.#draft.partial = place.partial ?? false;
      return [];
    });
  }

  /** The last task as it stands, however little happened in it. */
  peek(): Task | undefined {
    return this.#draft && toTask(this.#draft, ending(this.#draft));
  }

  /** Returns the last task, and starts afresh. */
  end(): Task[] {
    const draft = this.#draft;
    this.#draft = undefined;
    this.#topic = "";
    return draft && isWorthKeeping(draft) ? [toTask(draft, ending(draft))] : [];
  }

  #hear(text: string, place: Place): Task[] {
    const draft = this.#draft;
    const filler = isFiller(text);
    if (draft && filler && draft.run.steps.length > 0 && ending(draft) === "no") return [];

    const reply = draft?.run.answer ?? "";
    const untouched = draft?.run.steps.length === 0 && !isSlashCommand(draft.query);
    const asked = asks(reply);
    let query = text;
    if (filler) query = untouched ? draft.query : this.#topic;
    else if (untouched && (asked || (reply === "" && draft.query === draft.request))) query = `${draft.query}\n${text}`;
    else if (asked && (YES_OR_NO.test(text) || QUESTION_FOR_DETAILS.test(reply.slice(-300))))
      query = `${this.#topic}\n${text}`;
    else this.#topic = text;
    this.#topic ||= filler ? "" : text;

    this.#draft = { query: clip(query.trim(), QUERY_LENGTH), request: text, place, run: new Run(), partial: false };
    return draft && isWorthKeeping(draft) ? [toTask(draft, "yes")] : [];
  }
}

const isFiller = (text: string): boolean => text.length < 100 && text.replace(FILLER, "") === "";
const isSlashCommand = (text: string): boolean => /^\/[\w:-]+(?: |$)/.test(text);
const asks = (reply: string): boolean => QUESTION.test(reply.slice(-2000)) && !COURTESY.test(reply.slice(-200));

function isWorthKeeping({ query, request, run }: Draft): boolean {
  if (query === "") return false;
  return run.steps.length > 0 || (run.answer.trim() !== "" && !asks(run.answer) && !isFiller(request));
}

function ending({ run, partial }: Draft): Task["ended"] {
  const answer = run.answer.trim();
  if (answer === "") return CLOSING_TOOL.test(run.lastTool) ? "probably" : "no";
  if (!partial) return "yes";
  return ANNOUNCEMENT.test(answer.slice(-300)) ? "no" : "probably";
}

function toTask({ query, request, place, run }: Draft, ended: Task["ended"]): Task {
  const ids = run.ids(`${place.fields?.id ?? ""}\n${place.fields?.host ?? ""}\n${request}`);
  const earlierIds = ids.map((id) => `${id}-open`);
  const endedId = ids.at(-1) as string;
  const id = ended === "yes" ? endedId : `${endedId}-open`;
  return {
    episode: { ...place.fields, ...run.fields(), query, id },
    request,
    line: place.line,
    ended,
    earlierIds,
    endedId,
  };
}
