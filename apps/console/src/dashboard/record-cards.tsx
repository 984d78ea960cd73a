import type { RecordView } from "@evolver/learn";
import { BookOpen, type LucideIcon, Server } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { usePages } from "../api/queries.ts";
import type { FieldName } from "../memory/content.ts";
import { ContentView } from "../memory/content-view.tsx";
import { useWords } from "../shell/preferences.tsx";
import { Card } from "../ui/card.tsx";
import { LoadedList } from "../ui/lists.tsx";
import { Meter, Tally, Time } from "../ui/marks.tsx";
import { Empty } from "../ui/states.tsx";

const KINDS: Record<"skill" | "host", { icon: LucideIcon; fields?: FieldName[] }> = {
  skill: { icon: BookOpen, fields: ["description", "cause", "commands", "checks"] },
  host: { icon: Server },
};

export function RecordCards({ kind }: { kind: keyof typeof KINDS }): ReactNode {
  const { icon, fields } = KINDS[kind];
  const { dashboard } = useWords();
  const records = usePages(["cards", kind], (api, after) => api("GET /api/memory", { query: { kind, after } }));
  return (
    <LoadedList query={records} empty={<Empty icon={icon} {...dashboard.noneOf[kind]} />}>
      {(items) => (
        <div className="grid two">
          {items.map((record) => (
            <Card
              key={record.id}
              title={<Link href={`/memory/records/${record.id}`}>{"name" in record && record.name}</Link>}
              actions={<Status record={record} />}
            >
              <ContentView record={record} fields={fields} />
            </Card>
          ))}
        </div>
      )}
    </LoadedList>
  );
}

function Status({ record }: { record: RecordView }): ReactNode {
  const { dashboard } = useWords();
  return (
    <span className="row muted">
      {record.kind === "host" && (
        <span>
          {dashboard.seen} <Time at={record.seenAt} />
        </span>
      )}
      {record.kind === "skill" && (
        <>
          <Tally {...record.evidence} /> <Meter share={record.confidence} />
        </>
      )}
    </span>
  );
}
