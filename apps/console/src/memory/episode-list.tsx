import type { EpisodeView } from "@evolver/learn";
import type { Api } from "@evolver/server/protocol";
import type { ComponentProps, ReactNode } from "react";
import { usePages } from "../api/queries.ts";
import { segmentOf } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { NothingMatches, SearchBox, useFilters } from "../ui/filters.tsx";
import { Field, optionsOf, Select } from "../ui/form.tsx";
import { LoadedList } from "../ui/lists.tsx";
import { Badge, OutcomeBadge, Time } from "../ui/marks.tsx";
import { Item } from "../ui/split.tsx";

export function EpisodeList({ current }: { current?: string }): ReactNode {
  const { memory, states, outcomes, problems } = useWords();
  const [filters, change] = useFilters({ q: "", outcome: "", state: "", host: "", since: "", until: "" });
  const { q, outcome, state, host } = filters;
  const [since, until] = [momentOf(filters.since, "00:00"), momentOf(filters.until, "23:59:59.999")];
  const reversed = Date.parse(since) > Date.parse(until);
  const query = {
    search: q,
    outcome,
    state,
    host,
    since,
    until: reversed ? "" : until,
  } as Api["GET /api/episodes"]["query"];
  const episodes = usePages(["episodes", query], (api, after) =>
    api("GET /api/episodes", { query: { ...query, after } }),
  );
  return (
    <>
      <search className="stack tight">
        <div className="row fill">
          <SearchBox label={memory.searchEpisodes} value={q} onChange={(q) => change({ q })} />
          <SearchBox type="text" label={memory.onlyHost} value={host} onChange={(host) => change({ host })} />
        </div>
        <div className="row fill">
          <Select
            label={memory.outcome}
            value={outcome}
            options={optionsOf<string>({ "": memory.anyOutcome, ...outcomes })}
            onChange={(outcome) => change({ outcome })}
          />
          <Select
            label={memory.state}
            value={state}
            options={optionsOf<string>({ "": memory.anyState, ...states })}
            onChange={(state) => change({ state })}
          />
        </div>
        <div className="row fill start">
          {(["since", "until"] as const).map((end) => (
            <Field key={end} label={memory[end]} error={end === "until" && reversed && problems.rules.before_start}>
              <input
                type="date"
                max="9999-12-31"
                value={filters[end]}
                onChange={({ target }) => change({ [end]: target.value })}
              />
            </Field>
          ))}
        </div>
      </search>
      <LoadedList query={episodes} empty={<NothingMatches filters={filters} none={memory.noEpisodesYet} />}>
        {(views) => (
          <ul className="items">
            {views.map((view) => (
              <EpisodeItem key={view.id} view={view} current={view.id === current} filtered />
            ))}
          </ul>
        )}
      </LoadedList>
    </>
  );
}

/** A date is a day where the person is, as the times in the list are. The server reads anything else, such as `7d`. */
function momentOf(typed: string, clock: string): string {
  // A year passes through 0002 and 0020 while it is typed.
  if (/^\d{4}-/.test(typed) && typed < "1971") return "";
  return (/^\d{4}-\d\d-\d\d$/.test(typed) && new Date(`${typed}T${clock}`).toJSON()) || typed;
}

type ItemProps = { view: EpisodeView } & Pick<ComponentProps<typeof Item>, "current" | "filtered">;

export function EpisodeItem({ view, ...place }: ItemProps): ReactNode {
  const { memory, states } = useWords();
  return (
    <Item href={`/memory/episodes/${segmentOf(view.id)}`} title={view.episode?.query ?? memory.pruned} {...place}>
      <OutcomeBadge status={view.outcome.status} />
      {view.state !== "learned" && <Badge tone="warn">{states[view.state]}</Badge>}
      {view.episode?.host && <span>{view.episode.host}</span>}
      <Time at={view.at} />
    </Item>
  );
}
