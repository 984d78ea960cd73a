import { Play, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { useWrite } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { Field, Form, Select, TextBox } from "../ui/form.tsx";
import { Failure } from "../ui/states.tsx";

/** A link may fill it in, with `?task=…&host=…&check=…`. Only a person starts the run. */
export function NewTask(): ReactNode {
  const { run: words, fields, locale } = useWords();
  const { hosts, model, mode } = useSession();
  const [, navigate] = useLocation();
  const given = new URLSearchParams(location.search);
  const [query, setQuery] = useState(given.get("task") ?? "");
  const [check, setCheck] = useState(given.get("check") ?? "");
  // Keep a link's host even if this token lacks it. The server then refuses, and the task cannot run on the wrong host.
  const [host, setHost] = useState(given.get("host") ?? hosts[0] ?? "");
  // From the English page, the agent answers in the language of the task.
  const language = locale === "en" ? undefined : "zh";
  const start = useWrite(
    (api) => api("POST /api/runs", { body: { query, host, language, verify: check.trim() || undefined } }),
    // The bare "?" clears what a link filled in.
    ({ id }) => navigate(`/run/${id}?`),
  );
  const options = [...new Set([...hosts, host])].map((name) => [name, name] as const);

  return (
    <Form className="new-task" onSubmit={start.mutate}>
      <div>
        <h1>{words.ask}</h1>
        <p className="muted">{words.askHint}</p>
      </div>
      <div className="card stack">
        <Field label={words.task}>
          <TextBox autoFocus required rows={4} placeholder={words.example} value={query} onChange={setQuery} />
        </Field>
        <div className="pair">
          <Field label={fields.host}>
            <Select label={fields.host} value={host} options={options} onChange={setHost} />
          </Field>
          <Field label={words.checkField}>
            <TextBox code placeholder="systemctl is-active nginx" value={check} onChange={setCheck} />
          </Field>
        </div>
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
      <p className="muted">{model && words.model(model)}</p>
    </Form>
  );
}
