import type { Principle } from "@evolver/learn";
import type { ReactNode } from "react";
import { useRead } from "../api/queries.ts";
import { Revisions } from "../memory/history.tsx";
import { Proposals } from "../memory/proposals.tsx";
import { Records } from "../memory/record-list.tsx";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Card, DescriptionList } from "../ui/card.tsx";
import { Prose } from "../ui/code.tsx";
import { Badge, Time } from "../ui/marks.tsx";
import { Loaded } from "../ui/states.tsx";
import { labelOf } from "../words/formats.ts";
import { ToolRates } from "./evomap.tsx";
import { EditSoul, SoulDiff } from "./soul-editor.tsx";

export function SoulView(): ReactNode {
  const { soul: words, memory, evomap } = useWords();
  const { canOperate } = useSession();
  const history = useRead("GET /api/soul/history");
  const nothing = <p className="muted">{words.notYet}</p>;
  return (
    <Loaded query={useRead("GET /api/soul")}>
      {(soul) => (
        <>
          <Card title={words.content} hint={words.contentHint} actions={canOperate && <EditSoul soul={soul} />}>
            <DescriptionList
              rows={[
                [words.identity, soul.identity ? <p className="prose">{soul.identity}</p> : nothing],
                [words.principles, soul.principles.length > 0 ? <Principles list={soul.principles} /> : nothing],
                [words.antiPatterns, soul.antiPatterns.length > 0 ? <Principles list={soul.antiPatterns} /> : nothing],
              ]}
            />
          </Card>
          <div className="grid two soul">
            <Card title={memory.proposals} actions={<LastReflection />}>
              <Proposals soulOnly />
            </Card>
            <div className="stack">
              <Card title={memory.history} hint={words.historyHint}>
                <Revisions
                  history={history}
                  rollBack={(api, body) => api("POST /api/soul/rollback", { body })}
                  diff={(before, after) => <SoulDiff before={before} after={after} />}
                />
              </Card>
              <Card title={words.proficiency} hint={evomap.toolsHint}>
                <ToolRates rates={soul.proficiency} />
              </Card>
              <Card title={words.recent}>
                {soul.recentLessons.length > 0 ? <Records records={soul.recentLessons} /> : nothing}
              </Card>
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

function LastReflection(): ReactNode {
  const { soul: words, backlog } = useWords();
  const jobs = useRead("GET /api/dashboard", { query: { days: 1 } }).data?.jobs;
  const at = jobs?.find(({ name }) => name === "reflection")?.lastRunAt;
  if (!jobs) return null;
  return (
    <p className="muted">
      {words.lastReflection} {at ? <Time at={at} /> : backlog.never}
    </p>
  );
}

function Principles({ list }: { list: Principle[] }): ReactNode {
  const { types, server } = useWords();
  return (
    <ul className="stack tight">
      {list.map(({ text, taskType, channel }, index) => (
        <li key={index}>
          <Prose text={server.principle(text)} /> {taskType && <Badge>{labelOf(types, taskType)}</Badge>}{" "}
          {channel && <Badge>{channel}</Badge>}
        </li>
      ))}
    </ul>
  );
}
