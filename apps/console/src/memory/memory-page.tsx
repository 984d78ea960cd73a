import { BrainCircuit, Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { useRead } from "../api/queries.ts";
import { NotFound } from "../shell/not-found.tsx";
import { useWords } from "../shell/preferences.tsx";
import { Split } from "../ui/split.tsx";
import { Empty } from "../ui/states.tsx";
import { TabbedHeading } from "../ui/tabs.tsx";
import { EpisodeDetail } from "./episode-detail.tsx";
import { EpisodeList } from "./episode-list.tsx";
import { Proposals } from "./proposals.tsx";
import { RecordDetail } from "./record-detail.tsx";
import { RecordList } from "./record-list.tsx";
import { Transfer } from "./transfer.tsx";

export function MemoryPage({ tab = "records", id }: { tab?: string; id?: string }): ReactNode {
  const { shell, memory } = useWords();
  const stats = useRead("GET /api/stats").data;
  const tabs = [
    { name: "records", label: memory.records },
    { name: "proposals", label: memory.proposals, count: stats?.proposals },
    { name: "episodes", label: memory.episodes },
    { name: "transfer", label: memory.transfer },
  ];
  if (!tabs.some(({ name }) => name === tab)) return <NotFound />;
  const episodeId = id && tab === "episodes" ? decodeURIComponent(id) : undefined;
  const back = id && `/memory/${tab}`;
  return (
    <>
      <TabbedHeading title={shell.memory} base="/memory" current={tab} tabs={tabs} />
      {tab === "records" && (
        <Split list={<RecordList current={id} types={Object.keys(stats?.byType ?? {})} />} back={back}>
          {id ? <RecordDetail key={id} id={id} /> : <Empty icon={BrainCircuit} {...memory.pickRecord} />}
        </Split>
      )}
      {tab === "proposals" && <Proposals />}
      {tab === "transfer" && <Transfer />}
      {tab === "episodes" && (
        <Split list={<EpisodeList current={episodeId} />} back={back}>
          {episodeId ? (
            <EpisodeDetail key={episodeId} id={episodeId} />
          ) : (
            <Empty icon={Footprints} {...memory.pickEpisode} />
          )}
        </Split>
      )}
    </>
  );
}
