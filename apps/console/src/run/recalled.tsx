import type { RecallItem } from "@evolver/core";
import { BrainCircuit } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead } from "../api/queries.ts";
import type { FieldName } from "../memory/content.ts";
import { ContentView } from "../memory/content-view.tsx";
import { useWords } from "../shell/preferences.tsx";
import { Slotted } from "../ui/code.tsx";
import { Badge, Tally } from "../ui/marks.tsx";

const STEP_FIELDS: FieldName[] = ["cause", "confirm", "commands", "checks", "avoid", "slots", "labels"];

interface Props {
  items: RecallItem[];
  afterError: boolean;
  folded: boolean;
}

export function Recalled({ items, afterError, folded }: Props): ReactNode {
  const words = useWords();
  const title = afterError ? words.run.injectedForError : words.run.injected;
  return (
    <section className="recalled" aria-label={title}>
      <details open={!folded}>
        <summary>
          <h2 className="with-icon">
            <BrainCircuit /> {title} <Badge>{items.length}</Badge>
          </h2>
        </summary>
        {items.map((item) => (
          <article key={item.id} className="stack tight">
            <div className="row muted">
              <Badge tone="accent">{words.kinds[item.id.startsWith("host-") ? "host" : item.kind]}</Badge>
              {item.successes + item.failures > 0 && <Tally {...item} />}
              <Link href={`/memory/records/${item.id}`}>{item.id}</Link>
            </div>
            <Content item={item} />
            <div className="row muted">
              {words.run.why}
              {item.why.map((reason) => (
                <Badge key={reason}>{words.server.reason(reason, item.whyCodes)}</Badge>
              ))}
            </div>
          </article>
        ))}
      </details>
    </section>
  );
}

/** A lesson is laid out as on its own page, with the steps that it had when it was recalled. */
function Content({ item }: { item: RecallItem }): ReactNode {
  const { id, kind, commands, cause, confirm = [], expect, checks = [] } = item;
  const { run: words, language } = useWords();
  const record = useRead("GET /api/memory/:id", { id }, { enabled: kind === "lesson" && commands.length > 0 }).data;
  const text = (
    <pre>
      <Slotted text={item.text} />
    </pre>
  );
  if (record?.kind !== "lesson" || commands.length === 0) return text;
  const avoid = record.avoid.filter(({ command }) => item.avoid.includes(command));
  const problem = (language && record.problemZh) || record.title;
  // The Chinese page labels the field `problem` as English, which a task's own words need not be.
  const fields: FieldName[] = [language ? "problemZh" : "problem", ...STEP_FIELDS];
  return (
    <>
      <ContentView
        record={{ ...record, problem, problemZh: problem, commands, cause, confirm, expect, checks, avoid }}
        fields={fields}
      />
      <details>
        <summary className="muted">{words.asGiven}</summary>
        {text}
      </details>
    </>
  );
}
