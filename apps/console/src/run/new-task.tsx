import { REDACTED } from "@evolver/core";
import { Play, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useRead, useWrite } from "../api/queries.ts";
import { navigate, useSearch } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { useDraft } from "../ui/draft.ts";
import { Field, Form, type Row, TextBox } from "../ui/form.tsx";
import { Badges } from "../ui/marks.tsx";
import { Failure } from "../ui/states.tsx";
import { labelTexts } from "../words/formats.ts";
import { HostPicker } from "./host-picker.tsx";
import { LabelsField, labelRowsIn, labelsOf } from "./labels-field.tsx";

interface Task {
  query: string;
  check: string;
  labels: Row[];
  /** Absent until a person or a link has chosen. */
  hosts?: string[];
  group?: string;
  /** The query of the address at which it was last changed. */
  link?: string;
}

/** A link with a task has a draft of its own. One with only hosts gives them to the task that is being written. */
function useTask(link: string): [Task, change: (changes: Partial<Task>) => void, discard: () => void] {
  const given = new URLSearchParams(link);
  const initial = { query: given.get("task") ?? "", check: given.get("check") ?? "", labels: labelRowsIn(given) };
  const fillsText = [...given.keys()].some((key) => key !== "host");
  const [draft, setDraft, discard] = useDraft<Task>(fillsText ? `new-task?${link}` : "new-task", initial);
  const hosts = [...new Set(given.getAll("host"))];
  const task = hosts.length > 0 && draft.link !== link ? { ...draft, hosts, group: undefined } : draft;
  return [task, (changes) => setDraft({ ...task, ...changes, link }), discard];
}

/** A link may fill it in, with `?task=…&host=…&check=…&label.NAME=…`. Only a person starts the run. */
export function NewTask(): ReactNode {
  const link = useSearch();
  return <TaskForm key={link} link={link} />;
}

function TaskForm({ link }: { link: string }): ReactNode {
  const { run: words, picker, grants, language } = useWords();
  const { hosts: reachable, model, mode } = useSession();
  const [task, change, discard] = useTask(link);
  const [tried, setTried] = useState(false);
  const groups = useRead("GET /api/groups").data?.items ?? [];
  const { query, check, hosts = reachable.slice(0, 1) } = task;
  const groupLabels = groups.find(({ name }) => name === task.group)?.labels;
  const labels = labelsOf(task.labels);
  // A link's host stays even if this token lacks it, so that the task cannot run on the wrong host.
  const unknown = hosts.find((host) => !reachable.includes(host));
  const hidden = (text: string): string | undefined => (text.includes(REDACTED) ? picker.hiddenValue : undefined);

  const [host = "", ...further] = hosts;
  const body = { query, host, hosts: further, labels: { ...groupLabels, ...labels }, verify: check.trim() };
  const start = useWrite(
    (api) => api("POST /api/runs", { body: { ...body, language } }),
    ({ id }) => {
      discard();
      navigate(`/run/${id}`);
    },
  );
  function submit(): void {
    setTried(true);
    if (hosts.length > 0 && unknown === undefined && labels && !hidden(query) && !hidden(check)) start.mutate();
  }

  return (
    <Form className="new-task" error={start.error} onSubmit={submit}>
      <div>
        <h1>{words.ask}</h1>
        <p className="muted">{words.askHint}</p>
      </div>
      <div className="card stack">
        <Field name="query" label={words.task} error={hidden(query)}>
          <TextBox
            autoFocus
            required
            rows={4}
            placeholder={words.example}
            value={query}
            onChange={(query) => change({ query })}
          />
        </Field>
        <div className="stack tight">
          <HostPicker
            chosen={hosts}
            groups={groups}
            isDefault={!task.hosts}
            error={unknown !== undefined ? picker.unknown(unknown) : tried && !host ? picker.none : undefined}
            onChange={(hosts, group) => change({ hosts, group })}
          />
          {further.length > 0 && <p className="muted">{picker.inTurn(hosts.length, host)}</p>}
          {labelTexts(groupLabels).length > 0 && <Badges names={labelTexts(groupLabels)} />}
        </div>
        <Field name="verify" label={words.checkField} error={hidden(check)}>
          <TextBox code placeholder="systemctl is-active nginx" value={check} onChange={(check) => change({ check })} />
        </Field>
        <LabelsField rows={task.labels} unfit={tried && !labels} onChange={(labels) => change({ labels })} />
        <Failure error={start.error} />
        <div className="heading">
          <p className="muted with-icon">
            <ShieldCheck /> {mode && words.modes[mode]}
          </p>
          <Button look="primary" type="submit" icon={Play} busy={start.isPending}>
            {words.start}
          </Button>
        </div>
      </div>
      <p className="heading">
        <span className="muted">{model && words.model(model)}</span>
        <Link href="/approvals">{grants.title}</Link>
      </p>
    </Form>
  );
}
