import type { RecordView } from "@evolver/learn";
import type { Trial } from "@evolver/memory";
import { type ReactNode, useState } from "react";
import { useRead } from "../api/queries.ts";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Button } from "../ui/button.tsx";
import { Card, Facts } from "../ui/card.tsx";
import { Meter, OUTCOME_TONES, Time } from "../ui/marks.tsx";
import { EpisodeItem } from "./episode-list.tsx";

const AT_A_TIME = 5;

export function EvidenceCard({ record }: { record: RecordView }): ReactNode {
  const words = useWords();
  const { memory } = words;
  const evidence = "evidence" in record ? record.evidence : undefined;
  return (
    <Card title={memory.evidence}>
      <Facts
        rows={[
          [memory.confidence, <Meter key="confidence" share={record.confidence} />],
          [memory.trials, evidence && memory.counts(evidence)],
          [memory.latest, evidence && evidence.recent.length > 0 && <Trials trials={evidence.recent} />],
          [memory.source, "source" in record && words.sources[record.source]],
          [memory.confirmed, "confirmedAt" in record && <Time at={record.confirmedAt} />],
          [memory.sourceEpisodes, record.episodes.length > 0 ? <Sources ids={record.episodes} /> : memory.noEpisodes],
        ]}
      />
    </Card>
  );
}

function Trials({ trials }: { trials: Trial[] }): ReactNode {
  const words = useWords();
  const formats = useFormats();
  return (
    <span className="trials">
      {trials.map(({ ok, at, host, source }, index) => {
        const status = (ok === null && "unknown") || (ok ? "success" : "failure");
        const label = [words.outcomes[status], words.sources[source], host, formats.moment(at)]
          .filter(Boolean)
          .join(" · ");
        return <span key={index} className={OUTCOME_TONES[status]} role="img" aria-label={label} title={label} />;
      })}
    </span>
  );
}

function Sources({ ids }: { ids: string[] }): ReactNode {
  const { common } = useWords();
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <div className="stack tight">
      <ul className="items">
        {ids
          .toReversed()
          .slice(0, count)
          .map((id) => (
            <Source key={id} id={id} />
          ))}
      </ul>
      {count < ids.length && <Button onClick={() => setCount(count + AT_A_TIME)}>{common.more}</Button>}
    </div>
  );
}

function Source({ id }: { id: string }): ReactNode {
  const { memory, common } = useWords();
  const { data, error } = useRead(["episode", id], (api) => api("GET /api/episodes/:id", { id }));
  return data ? (
    <EpisodeItem view={data} />
  ) : (
    <li className="absent muted">{error ? memory.unavailable(id) : common.loading}</li>
  );
}
