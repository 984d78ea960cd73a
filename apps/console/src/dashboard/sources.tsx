import type { Sources, ToolRate } from "@evolver/learn";
import type { UseQueryResult } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead } from "../api/queries.ts";
import { Episodes } from "../memory/episode-links.tsx";
import { Records } from "../memory/record-list.tsx";
import { useWords } from "../shell/preferences.tsx";
import { Card } from "../ui/card.tsx";
import { escapeInvisible } from "../ui/code.tsx";
import { Loaded } from "../ui/states.tsx";
import { DecisionTree } from "./decision-tree.tsx";

/** Every action of a situation, or only the one that is named. */
export function SituationPage({ situation, action }: { situation: string; action?: string }): ReactNode {
  return (
    <>
      <BackToMap />
      <Loaded query={useRead("GET /api/evomap/decision", { query: { situation } })}>
        {(decision) => {
          const options = decision.options.filter((option) => !action || option.action === action);
          return <DecisionTree decision={{ ...decision, options }} />;
        }}
      </Loaded>
    </>
  );
}

export function ActionPage(query: { situation: string; action: string }): ReactNode {
  return (
    <>
      <SituationPage {...query} />
      <SourceLists query={useRead("GET /api/evomap/sources", { query })} />
    </>
  );
}

export function ToolPage(query: Pick<ToolRate, "kind" | "name">): ReactNode {
  const { evomap: words } = useWords();
  return (
    <>
      <BackToMap />
      <h2>
        {words.kinds[query.kind]} <code>{escapeInvisible(query.name)}</code>
      </h2>
      <SourceLists query={useRead("GET /api/evomap/tools/sources", { query })} />
    </>
  );
}

function BackToMap(): ReactNode {
  return (
    <Link className="with-icon" href="/dashboard/evomap">
      <ArrowLeft /> {useWords().evomap.wholeMap}
    </Link>
  );
}

function SourceLists({ query }: { query: UseQueryResult<Sources> }): ReactNode {
  const { sourcesOf: words } = useWords();
  return (
    <Loaded query={query}>
      {({ runs, episodes, lessons }) => (
        <div className="grid two">
          <Card title={words.lessons} hint={lessons.length > 0 ? words.lessonsHint : words.noLessons}>
            {lessons.length > 0 && <Records records={lessons} />}
          </Card>
          <Card title={words.runs} hint={words.runsHint(runs)}>
            {runs > 0 && <Episodes views={episodes} />}
          </Card>
        </div>
      )}
    </Loaded>
  );
}
