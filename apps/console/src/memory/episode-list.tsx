import type { EpisodeView } from "@evolver/learn";
import { Inbox } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePages } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { optionsOf, Select } from "../ui/form.tsx";
import { LoadedList } from "../ui/lists.tsx";
import { Badge, OutcomeBadge, Time } from "../ui/marks.tsx";
import { Item } from "../ui/split.tsx";
import { Empty } from "../ui/states.tsx";

export function EpisodeList({ current }: { current?: string }): ReactNode {
  const { memory, states } = useWords();
  const [state, setState] = useState<EpisodeView["state"] | "">("");
  const episodes = usePages(["episodes", state], (api, after) =>
    api("GET /api/episodes", { query: { state: state || undefined, after } }),
  );
  const options = optionsOf({ "": memory.allEpisodes, ...states });
  return (
    <>
      <Select label={memory.state} value={state} options={options} onChange={setState} />
      <LoadedList query={episodes} empty={<Empty icon={Inbox} {...memory.noEpisodesYet} />}>
        {(views) => (
          <ul className="items">
            {views.map((view) => (
              <EpisodeItem key={view.id} view={view} current={view.id === current} />
            ))}
          </ul>
        )}
      </LoadedList>
    </>
  );
}

export function EpisodeItem({ view, current }: { view: EpisodeView; current?: boolean }): ReactNode {
  const { memory, states } = useWords();
  return (
    <Item href={episodePath(view.id)} current={current} title={view.episode?.query ?? memory.pruned}>
      <OutcomeBadge status={view.outcome.status} />
      {view.state !== "learned" && <Badge tone="warn">{states[view.state]}</Badge>}
      {view.episode?.host && <span>{view.episode.host}</span>}
      <Time at={view.at} />
    </Item>
  );
}

/** An id is any text. It is encoded twice, since the router decodes once and the page once. */
function episodePath(id: string): string {
  return `/memory/episodes/${encodeURIComponent(id).replaceAll("%", "%25")}`;
}
