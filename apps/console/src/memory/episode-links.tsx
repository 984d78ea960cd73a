import type { EpisodeView } from "@evolver/learn";
import type { ReactNode } from "react";
import { useRead } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { ShortList } from "../ui/lists.tsx";
import { EpisodeItem } from "./episode-list.tsx";

export function Episodes({ views }: { views: EpisodeView[] }): ReactNode {
  const items = views.map((view) => <EpisodeItem key={view.id} view={view} />);
  return <ShortList>{items}</ShortList>;
}

/** `ids` are oldest first. They are shown in reverse. */
export function EpisodeLinks({ ids }: { ids: string[] }): ReactNode {
  return (
    <ShortList>
      {ids.toReversed().map((id) => (
        <EpisodeLink key={id} id={id} />
      ))}
    </ShortList>
  );
}

function EpisodeLink({ id }: { id: string }): ReactNode {
  const { memory, common } = useWords();
  const { data, error } = useRead("GET /api/episodes/:id", { id });
  return data ? (
    <EpisodeItem view={data} />
  ) : (
    <li className="absent muted">{error ? memory.unavailable(id) : common.loading}</li>
  );
}
