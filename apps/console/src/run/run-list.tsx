import type { Run } from "@evolver/server/protocol";
import { MessagesSquare, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRuns } from "../api/live.tsx";
import { addressOf } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { SearchBox, useFilters } from "../ui/filters.tsx";
import { optionsOf, Select } from "../ui/form.tsx";
import { LoadedList } from "../ui/lists.tsx";
import { Badge, Time } from "../ui/marks.tsx";
import { Item } from "../ui/split.tsx";
import { RunState } from "./run-heading.tsx";

/** The host is `on`, since `host` in this page's address fills in the new task. */
const FILTERS = { q: "", from: "", on: "" };

/** Gives a path the list's filters, so that they stay while runs are opened. */
export function useListAddress(): (path: string) => string {
  const [filters] = useFilters(FILTERS);
  return (path) => addressOf(path, filters);
}

export function RunList({ current }: { current?: string }): ReactNode {
  const { run: words, common } = useWords();
  const { canOperate } = useSession();
  const [{ q, from, on }, change] = useFilters(FILTERS);
  const { query, latest } = useRuns({ search: q, channel: from, host: on });
  return (
    <>
      <div className="heading">
        <h2>{words.recent}</h2>
        {current && canOperate && (
          <Link className="button" href="/run">
            <Plus /> {words.newTask}
          </Link>
        )}
      </div>
      <search className="stack tight">
        <SearchBox label={words.search} value={q} onChange={(q) => change({ q })} />
        <Select
          label={words.startedBy}
          value={from}
          options={optionsOf<string>(words.starters)}
          onChange={(from) => change({ from })}
        />
        {on && (
          <Button icon={X} label={common.remove(on)} onClick={() => change({ on: "" })}>
            {on}
          </Button>
        )}
      </search>
      <LoadedList query={query} empty={<p className="muted">{q || from || on ? words.noMatch : words.noRuns}</p>}>
        {(runs) => (
          <ul className="items">
            {threadsOf(runs.map(latest)).map((thread) => (
              <ThreadItem key={thread.at(-1)?.id} runs={thread} current={current} />
            ))}
          </ul>
        )}
      </LoadedList>
    </>
  );
}

function threadsOf(runs: Run[]): Run[][] {
  const threads = new Map<string, Run[]>();
  for (const run of runs) threads.set(run.thread, [...(threads.get(run.thread) ?? []), run]);
  return [...threads.values()];
}

/** `runs` are newest first. It is named after the oldest, and has the state of the newest. */
function ThreadItem({ runs, current }: { runs: Run[]; current?: string }): ReactNode {
  const { run: words } = useWords();
  const withFilters = useListAddress();
  const [last, first] = [runs[0], runs.at(-1)] as [Run, Run];
  const { host, hosts } = last;
  return (
    <Item href={withFilters(`/run/${last.id}`)} current={runs.some(({ id }) => id === current)} title={first.query}>
      <RunState run={last} />
      {first.alert && <Badge tone="warn">{words.alert}</Badge>}
      {last.continues && <MessagesSquare role="img" aria-label={words.followedUp} />}
      <span>{hosts.length > 1 ? `${host} +${hosts.length - 1}` : host}</span>
      <Time at={last.startedAt} />
    </Item>
  );
}
