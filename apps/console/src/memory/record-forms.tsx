import type { RecordPatch, RecordView } from "@evolver/learn";
import type { DeadEnd } from "@evolver/memory";
import type { Api } from "@evolver/server/protocol";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { useWrite } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { Field, Rows, Select, TextBox } from "../ui/form.tsx";
import {
  ADDABLE,
  type Content,
  changesIn,
  contentOf,
  EDITABLE,
  type FieldName,
  SHAPES,
  type Value,
} from "./content.ts";
import { ContentDiff } from "./content-view.tsx";

export function EditRecord({ record, onClose }: { record: RecordView; onClose(): void }): ReactNode {
  const words = useWords();
  // The edit is of the version that was opened, whatever is loaded meanwhile.
  const [opened] = useState(record);
  const [draft, setDraft] = useState(contentOf(opened));
  const fields = EDITABLE[opened.kind];
  const { id } = opened;
  return (
    <EditDialog
      title={words.memory.editTitle}
      opened={opened}
      save={(api, { version }) => {
        const patch = changesIn(draft, contentOf(opened), fields) as RecordPatch;
        return api("PATCH /api/memory/:id", { id, body: { patch, version } });
      }}
      reload={(api) => api("GET /api/memory/:id", { id })}
      diff={(before, after) => <ContentDiff before={contentOf(before)} after={contentOf(after)} />}
      onClose={onClose}
    >
      {fields.map((field) => (
        <Input key={field} field={field} draft={draft} setDraft={setDraft} />
      ))}
    </EditDialog>
  );
}

export function AddRecord({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords();
  const [, navigate] = useLocation();
  const [kind, setKind] = useState<keyof typeof ADDABLE>("fact");
  const [draft, setDraft] = useState<Content>({ tasks: [""], commands: [""] });
  const { required, optional }: Record<"required" | "optional", FieldName[]> = ADDABLE[kind];
  const fields = [...required, ...optional];
  const add = useWrite(
    (api) =>
      api("POST /api/memory", { body: { kind, ...changesIn(draft, {}, fields) } as Api["POST /api/memory"]["body"] }),
    ({ id }) => {
      onClose();
      navigate(`/memory/records/${id}`);
    },
  );
  const kinds = (Object.keys(ADDABLE) as (typeof kind)[]).map((name) => [name, words.kinds[name]] as const);
  return (
    <Dialog
      title={words.memory.addTitle}
      action={words.common.save}
      change={add}
      onSubmit={add.mutate}
      onClose={onClose}
    >
      <Field label={words.memory.kind}>
        <Select label={words.memory.kind} value={kind} options={kinds} onChange={setKind} />
      </Field>
      <p className="muted">{words.memory.about[kind]}</p>
      {fields.map((field) => (
        <Input key={field} field={field} required={required.includes(field)} draft={draft} setDraft={setDraft} />
      ))}
    </Dialog>
  );
}

interface InputProps {
  field: FieldName;
  required?: boolean;
  draft: Content;
  setDraft(draft: Content): void;
}

function Input({ field, required, draft, setDraft }: InputProps): ReactNode {
  const { fields } = useWords();
  const [shape, label, value] = [SHAPES[field], fields[field], draft[field]];
  const onChange = (next: Value): void => setDraft({ ...draft, [field]: next });
  if (shape === "deadEnds") {
    return (
      <Rows
        label={label}
        columns={[
          { name: "command", label: fields.command, code: true },
          { name: "reason", label: fields.reason },
        ]}
        rows={(value ?? []) as DeadEnd[]}
        onChange={(rows) => onChange(rows.map(({ command = "", reason = "" }) => ({ command, reason })))}
      />
    );
  }
  if (shape === "texts" || shape === "commands") {
    return (
      <Rows
        label={label}
        columns={[{ name: "text", code: shape === "commands" }]}
        rows={((value ?? []) as string[]).map((text) => ({ text }))}
        onChange={(rows) => onChange(rows.map(({ text = "" }) => text))}
      />
    );
  }
  const text = (value ?? "") as string;
  return (
    <Field label={label}>
      {shape === "line" ? (
        <input required={required} value={text} onChange={({ target }) => onChange(target.value)} />
      ) : (
        <TextBox required={required} code={shape === "command"} value={text} onChange={onChange} />
      )}
    </Field>
  );
}
