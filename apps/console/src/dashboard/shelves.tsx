import type { RecordView } from "@evolver/learn";
import { BookOpen, type LucideIcon, Server } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { usePages } from "../api/queries.ts";
import { contentOf, type FieldName } from "../memory/content.ts";
import { ContentView } from "../memory/content-view.tsx";
import { useWords } from "../shell/preferences.tsx";
import { Card } from "../ui/card.tsx";
import { Meter, Tally, Time } from "../ui/marks.tsx";
import { Empty, Loaded, More } from "../ui/states.tsx";

export function Skills(): ReactNode {
  return <Shelf kind="skill" icon={BookOpen} fields={["description", "commands", "checks"]} />;
}

export function Hosts(): ReactNode {
  return <Shelf kind="host" icon={Server} />;
}

interface Props {
  kind: "skill" | "host";
  icon: LucideIcon;
  fields?: FieldName[];
}

function Shelf({ kind, icon, fields }: Props): ReactNode {
  const { dashboard } = useWords();
  const records = usePages(["shelf", kind], (api, after) => api("GET /api/memory", { query: { kind, after } }));
  return (
    <>
      <Loaded query={records}>
        {(items) =>
          items.length === 0 ? (
            <Empty icon={icon} {...dashboard.noneOf[kind]} />
          ) : (
            <div className="grid two">
              {items.map((record) => (
                <Card
                  key={record.id}
                  title={<Link href={`/memory/records/${record.id}`}>{"name" in record && record.name}</Link>}
                  actions={<Standing record={record} />}
                >
                  <ContentView content={contentOf(record)} fields={fields} />
                </Card>
              ))}
            </div>
          )
        }
      </Loaded>
      <More query={records} />
    </>
  );
}

function Standing({ record }: { record: RecordView }): ReactNode {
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
