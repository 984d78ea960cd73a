import type { RecordView } from "@evolver/learn";
import type { Trial } from "@evolver/memory";
import type { ReactNode } from "react";
import { HostNames } from "../run/host-names.tsx";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Card, DescriptionList } from "../ui/card.tsx";
import { Meter, OUTCOME_TONES, Time } from "../ui/marks.tsx";
import { labelTexts } from "../words/formats.ts";
import { LabelLinks } from "./content-view.tsx";
import { EpisodeLinks } from "./episode-links.tsx";

export function EvidenceCard({ record }: { record: RecordView }): ReactNode {
  const words = useWords();
  const { memory } = words;
  const evidence = "evidence" in record ? record.evidence : undefined;
  const hosts = [...new Set(evidence?.recent.toReversed().flatMap(({ host }) => host ?? []))];
  const labels = [...new Set(evidence?.recent.flatMap((trial) => labelTexts(trial.labels)))];
  return (
    <Card title={memory.evidence}>
      <DescriptionList
        rows={[
          [memory.confidence, <Meter key="confidence" share={record.confidence} />],
          [memory.trials, evidence && memory.counts(evidence)],
          [memory.latest, evidence && evidence.recent.length > 0 && <Trials trials={evidence.recent} />],
          [memory.triedOn, hosts.length > 0 && <HostNames hosts={hosts} />],
          [memory.triedWith, labels.length > 0 && <LabelLinks labels={labels.slice(-12)} />],
          [memory.source, "source" in record && words.sources[record.source]],
          [memory.confirmed, "confirmedAt" in record && <Time at={record.confirmedAt} />],
          [
            memory.sourceEpisodes,
            record.episodes.length > 0 ? <EpisodeLinks ids={record.episodes} /> : memory.noEpisodes,
          ],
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
