import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useRead, useWrite } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Card } from "../ui/card.tsx";
import { DecisionButton, useJustReplaced } from "../ui/decision.tsx";
import { Badge, Time } from "../ui/marks.tsx";
import { Failure, Loaded } from "../ui/states.tsx";
import { contentOf } from "./content.ts";
import { ContentDiff } from "./content-view.tsx";

export function History({ id }: { id: string }): ReactNode {
  const { memory, authors } = useWords();
  const { canOperate } = useSession();
  const history = useRead("GET /api/memory/:id/history", { id });
  const from = history.data?.items[0]?.version;
  const tooSoon = useJustReplaced(from);
  const rollback = useWrite((api, version: number) =>
    api("POST /api/memory/:id/rollback", { id, body: { version, from } }),
  );
  return (
    <Card title={memory.history} hint={memory.historyHint}>
      <Failure error={rollback.error} />
      <Loaded query={history}>
        {({ items: revisions }) => (
          <ol className="revisions">
            {revisions.map(({ version, at, by, record }, index) => {
              const before = revisions[index + 1]?.record;
              return (
                <li key={version} className="stack tight">
                  <div className="row">
                    <strong>{memory.version(version)}</strong>
                    {index === 0 && <Badge tone="accent">{memory.current}</Badge>}
                    <span className="muted grow">
                      {authors[by]} · <Time at={at} />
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
                  {before && <ContentDiff before={contentOf(before)} after={contentOf(record)} />}
                </li>
              );
            })}
          </ol>
        )}
      </Loaded>
    </Card>
  );
}
