import type { Dashboard } from "@evolver/learn";
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useWrite } from "../api/queries.ts";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { Card, Table } from "../ui/card.tsx";
import { Time } from "../ui/marks.tsx";
import { Failure, Notice } from "../ui/states.tsx";
import { labelOf } from "../words/formats.ts";

export function Backlog({ stats, jobs }: Pick<Dashboard, "stats" | "jobs">): ReactNode {
  const { backlog: words, states, memory } = useWords();
  const { exact } = useFormats();
  const { canOperate } = useSession();
  const retry = useWrite((api) => api("POST /api/episodes/retry"));
  const { learned, pending, setAside } = stats.episodes;
  const counts = [
    [states.learned, learned, "episodes?state=learned"],
    [states.pending, pending, "episodes?state=pending"],
    [states["set-aside"], setAside, "episodes?state=set-aside"],
    [memory.proposals, stats.proposals, "proposals"],
  ] as const;
  return (
    <Card title={words.title} hint={words.hint}>
      <div className="counts">
        {counts.map(([label, count, address]) => (
          <Link key={label} href={`/memory/${address}`}>
            <span className="figure">{exact(count)}</span> <span className="muted">{label}</span>
          </Link>
        ))}
      </div>
      {setAside > 0 && (
        <Notice tone="warn">
          <span className="grow">{words.setAside}</span>
          {canOperate && (
            <Button icon={RotateCw} busy={retry.isPending} onClick={() => retry.mutate()}>
              {words.retry}
            </Button>
          )}
        </Notice>
      )}
      <Failure error={retry.error} />
      {stats.embeddings?.stale ? <Notice tone="warn">{words.stale(stats.embeddings.stale)}</Notice> : null}
      <Table
        head={[words.job, words.last, words.next]}
        rows={jobs.map(({ name, lastRunAt, dueAt, dueAtRuns }) => [
          labelOf(words.jobs, name),
          lastRunAt ? <Time key="last" at={lastRunAt} /> : words.never,
          (dueAt && <Time key="next" at={dueAt} />) || (dueAtRuns && words.atRuns(dueAtRuns)) || "–",
        ])}
      />
    </Card>
  );
}
