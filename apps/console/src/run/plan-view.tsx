import type { Api } from "@evolver/server/protocol";
import type { ReactNode } from "react";
import { Labelled } from "../memory/slot-list.tsx";
import { useWords } from "../shell/preferences.tsx";
import { DescriptionList } from "../ui/card.tsx";
import { Command, Prose } from "../ui/code.tsx";
import { Notice } from "../ui/states.tsx";

export type Plan = Api["POST /api/runs/plan"]["reply"];

/** What applying a lesson would run, or why nothing can. */
export function PlanView({ plan }: { plan: Plan }): ReactNode {
  const { apply: words, fields, outputs, server } = useWords();
  if (plan.status === "refused") {
    const { code = "", text } = plan.reason;
    return <Notice tone="bad">{words.refused(words.refusals[code] ?? server.reason(text, [plan.reason]))}</Notice>;
  }
  if (plan.status !== "ready") return <Notice>{words.needsValues}</Notice>;
  const steps = (commands: string[], shows: string[], lacks?: string): ReactNode => (
    <div className="stack tight">
      {commands.map((command) => (
        <Command key={command} text={command} />
      ))}
      {shows.length > 0 && <Labelled label={outputs.shows} texts={shows} />}
      {lacks && <Labelled label={outputs.lacks} texts={[lacks]} />}
    </div>
  );
  return (
    <DescriptionList
      rows={[
        [fields.note, plan.note && <Prose key="note" text={plan.note} />],
        [fields.confirm, steps(plan.confirm, plan.confirmShows)],
        [fields.commands, <Command key="fix" text={plan.fix} tone="good" />],
        [fields.checks, steps(plan.checks, plan.checkShows ? [plan.checkShows] : [], plan.checkLacks)],
      ]}
    />
  );
}
