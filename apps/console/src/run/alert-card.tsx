import type { Run } from "@evolver/server/protocol";
import { BellRing, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead } from "../api/queries.ts";
import { Labelled } from "../memory/slot-list.tsx";
import { addressOf } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Card, DescriptionList } from "../ui/card.tsx";
import { Command, escapeInvisible, Prose } from "../ui/code.tsx";
import { Badges, Time } from "../ui/marks.tsx";
import { Failure } from "../ui/states.tsx";
import { labelTexts } from "../words/formats.ts";

/** The alert that started a run. A monitoring system wrote all of it, so none of it becomes a link. */
export function AlertCard({ run: { alert } }: { run: Run }): ReactNode {
  const { alert: words, fields } = useWords();
  if (!alert) return null;
  const { name, startsAt, labels, annotations } = alert;
  const notes = Object.entries(annotations).map(([key, text]) => (
    <p key={key} className="prose">
      <span className="muted">{escapeInvisible(key)}:</span> {escapeInvisible(text)}
    </p>
  ));
  return (
    <Card
      title={
        <span className="with-icon">
          <BellRing className="warn" /> {words.title(escapeInvisible(name))}
        </span>
      }
      hint={words.hint}
    >
      <DescriptionList
        rows={[
          [words.since, <Time key="since" at={startsAt} exact />],
          [fields.labels, <Badges key="labels" names={labelTexts(labels).map(escapeInvisible)} />],
          [words.annotations, notes.length > 0 && notes],
        ]}
      />
    </Card>
  );
}

/** The lesson that could mend what an alert's diagnosis found. */
export function LessonOffer({ run }: { run: Run }): ReactNode {
  const { alert: words } = useWords();
  const enabled = useSession().canOperate && run.alert !== undefined && run.state === "ended";
  const { data, error, refetch } = useRead("GET /api/runs/:id/offer", { id: run.id }, { enabled });
  if (!data?.lesson) return <Failure error={error} retry={refetch} />;
  const { id, problem, fix, missing, host, values, labels } = data.lesson;
  const prefixed = (prefix: string, given: Record<string, string>) =>
    Object.fromEntries(Object.entries(given).map(([name, value]) => [`${prefix}.${name}`, value]));
  const path = encodeURIComponent(id);
  const review = addressOf(`/apply/${path}`, { host, ...prefixed("set", values), ...prefixed("label", labels) });
  return (
    <Card
      title={words.offer}
      actions={
        <Link className="button primary" href={review}>
          <Play /> {words.review}
        </Link>
      }
    >
      <Link href={`/memory/records/${path}`}>
        <Prose text={problem} />
      </Link>
      {fix ? <p className="muted">{words.wouldRun}</p> : <Labelled label={words.missing} texts={missing} />}
      {fix && <Command text={fix} tone="good" />}
    </Card>
  );
}
