import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { usePages } from "../api/queries.ts";
import { ContentView } from "../memory/content-view.tsx";
import { SkillDownload } from "../memory/transfer.tsx";
import { useWords } from "../shell/preferences.tsx";
import { Card } from "../ui/card.tsx";
import { LoadedList } from "../ui/lists.tsx";
import { Empty } from "../ui/states.tsx";
import { Results } from "./results.tsx";

export function Skills(): ReactNode {
  const { skills: words } = useWords();
  const records = usePages(["skills"], (api, after) => api("GET /api/memory", { query: { kind: "skill", after } }));
  return (
    <LoadedList query={records} empty={<Empty icon={BookOpen} {...words.none} />}>
      {(items) => (
        <>
          <p className="muted">{words.hint}</p>
          <div className="grid two">
            {items
              .filter((record) => record.kind === "skill")
              .map((skill) => (
                <Card
                  key={skill.id}
                  title={<Link href={`/memory/records/${skill.id}`}>{skill.name}</Link>}
                  hint={<Results {...skill.evidence} confidence={skill.confidence} />}
                  actions={<SkillDownload id={skill.id} />}
                >
                  <ContentView record={skill} fields={["description", "cause", "commands", "checks"]} />
                </Card>
              ))}
          </div>
        </>
      )}
    </LoadedList>
  );
}
