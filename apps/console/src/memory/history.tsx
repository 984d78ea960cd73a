import type { Revision } from "@evolver/learn";
import type { UseQueryResult } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useRead, useWrite } from "../api/queries.ts";
import type { Request } from "../api/request.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Card } from "../ui/card.tsx";
import { DecisionButton, useJustReplaced } from "../ui/decision.tsx";
import { More } from "../ui/lists.tsx";
import { Badge, Time } from "../ui/marks.tsx";
import { Failure, Loaded } from "../ui/states.tsx";
import { contentOf } from "./content.ts";
import { ContentDiff } from "./content-view.tsx";

const AT_A_TIME = 5;

export function History({ id }: { id: string }): ReactNode {
  const { memory } = useWords();
  return (
    <Card title={memory.history} hint={memory.historyHint}>
      <Revisions
        history={useRead("GET /api/memory/:id/history", { id })}
        rollBack={(api, body) => api("POST /api/memory/:id/rollback", { id, body })}
        diff={(before, after) => <ContentDiff before={contentOf(before.record)} after={contentOf(after.record)} />}
      />
    </Card>
  );
}

interface Props<T> {
  /** Newest first. */
  history: UseQueryResult<{ items: T[] }>;
  /** `from` is the latest version that the person has seen. */
  rollBack(api: Request, versions: { version: number; from?: number }): Promise<unknown>;
  diff(before: T, after: T): ReactNode;
}

export function Revisions<T extends Pick<Revision, "version"> & Partial<Revision>>(props: Props<T>): ReactNode {
  const { history, rollBack, diff } = props;
  const { memory, authors } = useWords();
  const { canOperate } = useSession();
  const revisions = history.data?.items ?? [];
  const from = revisions[0]?.version;
  const tooSoon = useJustReplaced(from);
  const rollback = useWrite((api, version: number) => rollBack(api, { version, from }));

  function item(revision: T, index: number): ReactNode {
    const { version, at, by } = revision;
    const before = revisions[index + 1];
    return (
      <li key={version} className="stack tight">
        <div className="row">
          <strong>{memory.version(version)}</strong>
          {index === 0 && <Badge tone="accent">{memory.current}</Badge>}
          <span className="muted grow">
            {by && `${authors[by]} · `}
            {at && <Time at={at} />}
          </span>
          {canOperate && index > 0 && (
            <DecisionButton
              tooSoon={tooSoon}
              icon={Undo2}
              busy={rollback.isPending}
              onClick={() => rollback.mutate(version)}
            >
              {memory.rollBack(version)}
            </DecisionButton>
          )}
        </div>
        {before && diff(before, revision)}
      </li>
    );
  }
  return (
    <>
      <Failure error={rollback.error} />
      <Loaded query={history}>
        {() => (
          <More items={revisions} atATime={AT_A_TIME}>
            {(shown) => <ol className="revisions">{shown.map(item)}</ol>}
          </More>
        )}
      </Loaded>
    </>
  );
}
