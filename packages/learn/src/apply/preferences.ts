import { canonicalHost, type RecordChange } from "@evolver/core";
import type { Preference } from "@evolver/memory";
import { type Book, digest, newRecord } from "@evolver/memory/internal";
import { keyOf } from "../runs/effect.ts";
import { goneOf } from "./gone.ts";
import { withWording } from "./lessons.ts";
import { revise, withEpisode } from "./revise.ts";

type Refusal = Pick<Preference, "command" | "reason" | "host">;

export function preferenceId({ command, host }: Omit<Refusal, "reason">): string {
  return `preference-${digest(keyOf(command), host && canonicalHost(host)).slice(0, 12)}`;
}

export async function applyPreference(
  book: Book,
  { command, reason, host }: Refusal,
  task: string,
  at: string,
  episodeId: string,
): Promise<RecordChange | "forgotten"> {
  const id = preferenceId({ command, host });
  const old = await book.get<Preference>(id);
  if (!old && (await goneOf(book, id))) return "forgotten";
  const base = old ?? newRecord({ kind: "preference", id, command, host, confirmedAt: at }, book.now);
  const latest = at >= base.confirmedAt;
  const next = {
    ...base,
    reason: (latest && reason) || base.reason || reason,
    tasks: withWording(base.tasks, task),
    confirmedAt: latest ? at : base.confirmedAt,
  };
  return revise(book, old, withEpisode(next, episodeId), "The operator refused it again.");
}
