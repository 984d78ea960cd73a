import type { Run } from "@evolver/server/protocol";
import { RotateCw, Square } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useWrite } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { Badge, Badges, OutcomeBadge, Time } from "../ui/marks.tsx";
import { Failure } from "../ui/states.tsx";
import { labelTexts } from "../words/formats.ts";
import { HostNames } from "./host-names.tsx";

/** `canRepeat`: its task is a person's, and stands by itself. */
export function RunHeading({ run, canRepeat }: { run: Run; canRepeat: boolean }): ReactNode {
  const { run: words } = useWords();
  const { canOperate } = useSession();
  const cancel = useWrite((api) => api("POST /api/runs/:id/cancel", { id: run.id }));
  const Title = run.continues ? "h2" : "h1";
  const ended = run.state === "ended";
  // An alert's card has its labels.
  const labels = run.continues || run.alert ? [] : labelTexts(run.labels);
  return (
    <>
      <header className="run-heading stack tight">
        <div className="heading">
          <Title className="title grow" title={run.query}>
            {run.query}
          </Title>
          {canOperate && ended && canRepeat && (
            <Link className="button" href={addressToRepeat(run)}>
              <RotateCw /> {words.again}
            </Link>
          )}
          {canOperate && !ended && (
            <Button icon={Square} busy={cancel.isPending} onClick={() => cancel.mutate()}>
              {words.cancel}
            </Button>
          )}
        </div>
        <Failure error={cancel.error} />
      </header>
      <div className="row muted">
        <RunState run={run} />
        {run.continues && <Badge>{words.followUp}</Badge>}
        <HostNames hosts={run.hosts} />
        {labels.length > 0 && <Badges names={labels} />}
        <Time at={run.startedAt} />
      </div>
    </>
  );
}

function addressToRepeat({ query, verify = "", hosts, labels = {} }: Run): string {
  const filled = new URLSearchParams({ task: query, check: verify });
  for (const host of hosts) filled.append("host", host);
  for (const [name, value] of Object.entries(labels)) filled.append(`label.${name}`, value);
  return `/run?${filled}`;
}

export function RunState({ run: { state, end, interrupted } }: { run: Run }): ReactNode {
  const { run: words } = useWords();
  if (state === "waiting") return <Badge tone="warn">{words.waiting}</Badge>;
  if (state === "running") return <Badge tone="accent">{words.running}</Badge>;
  if (interrupted) return <Badge tone="warn">{words.interrupted}</Badge>;
  // A run that broke off has no end.
  const stop = end?.stop ?? "error";
  const judged = end && end.outcome.status !== "unknown" && (stop !== "aborted" || end.outcome.source === "user");
  if (judged) return <OutcomeBadge status={end.outcome.status} />;
  return <Badge tone={stop === "error" ? "bad" : "plain"}>{words.stops[stop]}</Badge>;
}
