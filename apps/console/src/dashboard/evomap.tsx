import type { ToolRate } from "@evolver/learn";
import { Waypoints } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "../ui/button.tsx";
import { Card, Table } from "../ui/card.tsx";
import { LoadedList } from "../ui/lists.tsx";
import { Meter, Tally } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { DecisionTree, situationName } from "./decision-tree.tsx";

const AT_A_TIME = 8;
const OPTIONS = 6;
const TOOLS = 12;

export function EvoMap(): ReactNode {
  const { evomap: words, common } = useWords();
  const [count, setCount] = useState(AT_A_TIME);
  const tools = useRead("GET /api/evomap/tools");
  const decisions = useRead("GET /api/evomap", { query: { options: OPTIONS } });
  return (
    <LoadedList query={decisions} empty={<Empty icon={Waypoints} {...words.none} />}>
      {(items) => (
        <>
          <p className="muted">{words.legend}</p>
          <div className="grid two">
            {items.slice(0, count).map((decision) => (
              <DecisionTree key={decision.situation} decision={decision} />
            ))}
          </div>
          {count < items.length && <Button onClick={() => setCount(count + AT_A_TIME)}>{common.more}</Button>}
          <div className="grid two">
            <Card title={words.tools} hint={words.toolsHint}>
              <Loaded query={tools}>{(rates) => <ToolRates rates={rates.items} />}</Loaded>
            </Card>
            <Patterns />
          </div>
        </>
      )}
    </LoadedList>
  );
}

export function ToolRates({ rates }: { rates: ToolRate[] }): ReactNode {
  const { evomap: words, dashboard, fields } = useWords();
  return (
    <Table
      head={[fields.name, words.calls, dashboard.metrics.successRate]}
      rows={rates
        .slice(0, TOOLS)
        .map((rate) => [
          <code key="name">{rate.name}</code>,
          <Tally key="calls" {...rate} />,
          <Meter key="rate" share={rate.successRate} />,
        ])}
    />
  );
}

function Patterns(): ReactNode {
  const words = useWords();
  const { evomap } = words;
  return (
    <Card title={evomap.patterns} hint={evomap.patternsHint}>
      <LoadedList query={useRead("GET /api/evomap/patterns")} empty={<p className="muted">{evomap.noPatterns}</p>}>
        {(items) => (
          <Table
            head={[evomap.situation, evomap.action, words.common.channel]}
            rows={items.map(({ situation, action, channels }) => [
              situationName(situation, words),
              <code key="action">{action}</code>,
              channels.join(", "),
            ])}
          />
        )}
      </LoadedList>
    </Card>
  );
}
