import type { ReactNode } from "react";
import { useRead } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { ShortList } from "../ui/lists.tsx";
import { EpisodeItem } from "./episode-list.tsx";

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
