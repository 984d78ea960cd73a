import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead } from "../api/queries.ts";
import { RecordTitle } from "../memory/content-view.tsx";
import { useWords } from "../shell/preferences.tsx";
import type { StepEntry } from "./timeline.ts";

/** Heads the confirm, fix and check of a lesson. */
export function AppliedLesson({ id, step: { result, output } }: { id: string; step: StepEntry }): ReactNode {
  const { run: words } = useWords();
  const lesson = useRead("GET /api/memory/:id", { id }).data;
  return (
    <div>
      <span className="muted">{words.applies}</span>{" "}
      <Link href={`/memory/records/${encodeURIComponent(id)}`}>{lesson ? <RecordTitle record={lesson} /> : id}</Link>
      {result && <p className="muted prose">{output}</p>}
    </div>
  );
}
