import type { ToolRate } from "@evolver/learn";
import { SearchX, Waypoints } from "lucide-react";
import type { ReactNode } from "react";
import { useRead } from "../api/queries.ts";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Card, Table } from "../ui/card.tsx";
import { SearchBox, useFilters } from "../ui/filters.tsx";
import { LoadedList, More } from "../ui/lists.tsx";
import { Meter } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { DecisionTree, SourcesLink, situationName } from "./decision-tree.tsx";
import { ActionPage, SituationPage, ToolPage } from "./sources.tsx";

const BRANCHES = 6;
const SITUATIONS = 8;
const ROWS = 15;

export function EvoMap(): ReactNode {
  const [{ situation, action, tool, program }] = useFilters({ situation: "", action: "", tool: "", program: "" });
  if (situation)
    return action ? <ActionPage situation={situation} action={action} /> : <SituationPage situation={situation} />;
  if (tool || program) return <ToolPage kind={tool ? "tool" : "program"} name={tool || program} />;
  return <WholeMap />;
}

function WholeMap(): ReactNode {
  const words = useWords();
  const { evomap } = words;
  const [{ q }, change] = useFilters({ q: "" });
  const tools = useRead("GET /api/evomap/tools");
  // One more than is drawn tells whether there are others.
  const decisions = useRead("GET /api/evomap", { query: { options: BRANCHES + 1 } });
  const matching = decisions.data?.items.filter(({ situation }) =>
    [situation, situationName(situation, words)].some((name) => name.toLowerCase().includes(q.toLowerCase())),
  );
  return (
    <>
      <LoadedList query={decisions} empty={<Empty icon={Waypoints} {...evomap.none} />}>
        {() => (
          <>
            <p className="muted">{evomap.legend}</p>
            <SearchBox label={evomap.search} value={q} onChange={(q) => change({ q })} />
            {matching?.length === 0 && <Empty icon={SearchX} title={evomap.noMatch} />}
            <More items={matching ?? []} atATime={SITUATIONS}>
              {(shown) => (
                <div className="grid two">
                  {shown.map((decision) => (
                    <DecisionTree key={decision.situation} decision={decision} branches={BRANCHES} />
                  ))}
                </div>
              )}
            </More>
          </>
        )}
      </LoadedList>
      <div className="grid two">
        <Card title={evomap.tools} hint={evomap.toolsHint}>
          <Loaded query={tools}>{(rates) => <ToolRates rates={rates.items} />}</Loaded>
        </Card>
        <Patterns />
      </div>
    </>
  );
}

export function ToolRates({ rates }: { rates: ToolRate[] }): ReactNode {
  const { evomap: words, dashboard, fields, soul } = useWords();
  const { exact } = useFormats();
  if (rates.length === 0) return <p className="muted">{soul.notYet}</p>;
  return (
    <More items={rates} atATime={ROWS}>
      {(shown) => (
        <Table
          head={[fields.name, words.calls, words.errors, dashboard.metrics.successRate]}
          rows={shown.map(({ kind, name, successes, failures, successRate }) => [
            <SourcesLink key="name" to={{ [kind]: name }} name={name} />,
            exact(successes + failures),
            exact(failures),
            <Meter key="rate" share={successRate} />,
          ])}
        />
      )}
    </More>
  );
}

function Patterns(): ReactNode {
  const words = useWords();
  const { evomap } = words;
  return (
    <Card title={evomap.patterns} hint={evomap.patternsHint}>
      <LoadedList query={useRead("GET /api/evomap/patterns")} empty={<p className="muted">{evomap.noPatterns}</p>}>
        {(items) => (
          <More items={items} atATime={ROWS}>
            {(shown) => (
              <Table
                head={[evomap.situation, evomap.action, words.common.channel]}
                rows={shown.map(({ situation, action, channels }) => [
                  situationName(situation, words),
                  <SourcesLink key="action" to={{ situation, action }} name={action} />,
                  channels.join(", "),
                ])}
              />
            )}
          </More>
        )}
      </LoadedList>
    </Card>
  );
}
