import { type ReactNode, useState } from "react";
import { useRead } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "../ui/button.tsx";
import { EpisodeItem } from "./episode-list.tsx";

export const AT_A_TIME = 5;

/** Takes the oldest first, and shows the latest first. */
export function EpisodeLinks({ ids }: { ids: string[] }): ReactNode {
  const { common } = useWords();
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <div className="stack tight">
      <ul className="items">
        {ids
          .toReversed()
          .slice(0, count)
          .map((id) => (
            <EpisodeLink key={id} id={id} />
          ))}
      </ul>
      {count < ids.length && <Button onClick={() => setCount(count + AT_A_TIME)}>{common.more}</Button>}
    </div>
  );
}

function EpisodeLink({ id }: { id: string }): ReactNode {
  const { memory, common } = useWords();
  const { data, error } = useRead(["episode", id], (api) => api("GET /api/episodes/:id", { id }));
  return data ? (
    <EpisodeItem view={data} />
  ) : (
    <li className="absent muted">{error ? memory.unavailable(id) : common.loading}</li>
  );
}
