import type { Principle } from "@evolver/learn";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead } from "../api/queries.ts";
import { Records } from "../memory/record-list.tsx";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { Card, DescriptionList } from "../ui/card.tsx";
import { Prose } from "../ui/code.tsx";
import { Badge } from "../ui/marks.tsx";
import { Loaded } from "../ui/states.tsx";
import { labelOf } from "../words/formats.ts";
import { ToolRates } from "./evomap.tsx";
import { SoulEditor } from "./soul-editor.tsx";

export function SoulView(): ReactNode {
  const { soul: words, common } = useWords();
  const { canOperate } = useSession();
  const [editing, setEditing] = useState(false);
  const edit = canOperate && (
    <Button icon={Pencil} onClick={() => setEditing(true)}>
      {common.edit}
    </Button>
  );
  const nothing = <p className="muted">{words.notYet}</p>;
  return (
    <Loaded query={useRead("GET /api/soul")}>
      {(soul) => (
        <>
          <Card title={words.content} hint={words.contentHint} actions={edit}>
            <DescriptionList
              rows={[
                [words.identity, soul.identity ? <p className="prose">{soul.identity}</p> : nothing],
                [words.principles, soul.principles.length > 0 ? <Principles list={soul.principles} /> : nothing],
                [words.antiPatterns, soul.antiPatterns.length > 0 ? <Principles list={soul.antiPatterns} /> : nothing],
              ]}
            />
          </Card>
          <div className="grid two">
            <Card title={words.proficiency}>
              {soul.proficiency.length > 0 ? <ToolRates rates={soul.proficiency} /> : nothing}
            </Card>
            <Card title={words.recent}>
              {soul.recentLessons.length > 0 ? <Records records={soul.recentLessons} /> : nothing}
            </Card>
          </div>
          {editing && <SoulEditor soul={soul} onClose={() => setEditing(false)} />}
        </>
      )}
    </Loaded>
  );
}

function Principles({ list }: { list: Principle[] }): ReactNode {
  const { types } = useWords();
  return (
    <ul className="stack tight">
      {list.map(({ text, taskType, channel }, index) => (
        <li key={index}>
          <Prose text={text} /> {taskType && <Badge>{labelOf(types, taskType)}</Badge>}{" "}
          {channel && <Badge>{channel}</Badge>}
        </li>
      ))}
    </ul>
  );
}
