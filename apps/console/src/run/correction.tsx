import type { Run } from "@evolver/server/protocol";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead, useWrite } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Card } from "../ui/card.tsx";
import { escapeInvisible, Prose } from "../ui/code.tsx";
import { DecisionButton } from "../ui/decision.tsx";
import { ShortList } from "../ui/lists.tsx";
import { Failure, Notice } from "../ui/states.tsx";

/** What was kept of a follow-up that forbade something. */
export function Correction({ run: { id, kept, state } }: { run: Run }): ReactNode {
  const { correction: words } = useWords();
  const { canOperate } = useSession();
  const takeBack = useWrite((api) => api("POST /api/runs/:id/take-back", { id }));
  if (!kept) return null;
  if (kept.takenBack) return <Notice>{words.takenBack}</Notice>;
  const button = canOperate && state === "ended" && (
    <DecisionButton icon={Undo2} busy={takeBack.isPending} onClick={() => takeBack.mutate()}>
      {words.takeBack}
    </DecisionButton>
  );
  return (
    <Card title={words.title} hint={kept.runs.length > 0 && words.countsAsFailure} actions={button}>
      <ShortList>
        {kept.records.map((record) => (
          <Rule key={record} id={record} />
        ))}
      </ShortList>
      <Failure error={takeBack.error} />
    </Card>
  );
}

function Rule({ id }: { id: string }): ReactNode {
  const { correction: words } = useWords();
  const { data } = useRead("GET /api/memory/:id", { id });
  return (
    <li>
      <Link href={`/memory/records/${id}`}>
        {data?.kind === "preference" ? <Prose text={words.rule(escapeInvisible(data.command), data.host)} /> : id}
      </Link>
    </li>
  );
}
