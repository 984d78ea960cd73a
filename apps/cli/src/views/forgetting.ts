import { clip } from "@evolver/core";
import type { Forgetting, RecordName } from "@evolver/learn";
import { bold, count, dim, joined, lines, number, oneLine, type Text } from "../terminal/text.ts";

/** How many of each list are printed. */
export const MAX_LISTED = 10;
const TITLE_LENGTH = 100;

/** The tasks of episodes, by id. One that is missing is listed by its id alone. */
export type Tasks = ReadonlyMap<string, string>;

const HEADINGS = {
  before: { erased: "Will erase", hosts: "Will remove an example from" },
  after: { erased: "Erased", hosts: "Removed an example from" },
  unfinished: { erased: "Began to erase", hosts: "Began to remove an example from" },
};

export function forgettingView(forgetting: Forgetting, stage: keyof typeof HEADINGS, tasks: Tasks): Text {
  const { records, episodes, hosts, alsoIn } = forgetting;
  const headings = HEADINGS[stage];
  const episodeRow = (id: string): Text => row(id, tasks.get(id));
  const both = (some: RecordName[], ids: string[]): Text =>
    joined([some.length > 0 && count(some.length, "record"), ids.length > 0 && count(ids.length, "episode")], " and ");
  return lines(
    records.length > 0 && bold(headings.erased, " ", both(records, episodes), ":"),
    listed(records, recordRow, "record"),
    listed(episodes, episodeRow, "episode"),
    hosts.length > 0 && bold(headings.hosts, " ", count(hosts.length, "host profile"), ":"),
    listed(hosts, recordRow, "host"),
    alsoIn.records.length + alsoIn.episodes.length > 0 &&
      bold("Kept, with the same text or as evidence for it: ", both(alsoIn.records, alsoIn.episodes)),
    listed(alsoIn.records, recordRow, "record"),
    listed(alsoIn.episodes, episodeRow, "episode"),
  );
}

const recordRow = ({ id, title }: RecordName): Text => row(id, title);

const row = (id: string, title?: string): Text => [oneLine(id), title && ["  ", clip(oneLine(title), TITLE_LENGTH)]];

function listed<T>(items: T[], view: (item: T) => Text, noun: string): Text {
  const rest = items.length - MAX_LISTED;
  return (
    items.length > 0 &&
    lines(
      ...items.slice(0, MAX_LISTED).map((item): Text => ["  ", dim(noun.padEnd(9)), view(item)]),
      rest > 0 && dim(" ".repeat(11), `and ${number(rest)} more; --json lists all`),
    )
  );
}
