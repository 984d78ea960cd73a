import type { RecallItem } from "@evolver/core";
import { BrainCircuit } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useWords } from "../shell/preferences.tsx";
import { Slotted } from "../ui/code.tsx";
import { Badge, Tally } from "../ui/marks.tsx";

export function Recalled({ items, afterError }: { items: RecallItem[]; afterError: boolean }): ReactNode {
  const words = useWords();
  const title = afterError ? words.run.injectedForError : words.run.injected;
  return (
    <section className="recalled stack tight" aria-label={title}>
      <h2 className="with-icon">
        <BrainCircuit /> {title}
      </h2>
      {items.map((item) => (
        <article key={item.id} className="stack tight">
          <div className="row muted">
            <Badge tone="accent">{words.kinds[item.id.startsWith("host-") ? "host" : item.kind]}</Badge>
            {item.successes + item.failures > 0 && <Tally {...item} />}
            <Link href={`/memory/records/${item.id}`}>{item.id}</Link>
          </div>
          <pre>
            <Slotted text={item.text} />
          </pre>
          <div className="row muted">
            {words.run.why}
            {item.why.map((reason) => (
              <Badge key={reason}>{words.server.reason(reason, item.whyCodes)}</Badge>
            ))}
          </div>
        </article>
      ))}
    </section>
  );
}
