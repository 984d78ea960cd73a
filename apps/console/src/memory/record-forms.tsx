import type { RecordView } from "@evolver/learn";
import { shownSlots } from "@evolver/memory/slots";
import type { Api } from "@evolver/server/protocol";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { useWrite } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { Field, Select } from "../ui/form.tsx";
import { ADDABLE, type Content, changesIn, contentOf, EDITABLE, type FieldName } from "./content.ts";
import { ContentDiff } from "./content-view.tsx";
import { FieldInput } from "./field-input.tsx";

export function EditRecord({ record, onClose }: { record: RecordView; onClose(): void }): ReactNode {
  const words = useWords();
  // The edit is of the version that was opened, whatever is loaded meanwhile.
  const [opened] = useState(record);
  const [draft, setDraft] = useState(contentOf(opened));
  const fields = EDITABLE[opened.kind];
  const { id } = opened;
  const values = ("slots" in opened ? shownSlots(opened) : []).flatMap(({ name, value }) =>
    value === undefined ? [] : `{{${name}}} = ${value}`,
  );
  return (
    <EditDialog
      title={words.memory.editTitle}
      opened={opened}
      save={(api, { version }) => {
        const patch = changesIn(draft, contentOf(opened), fields);
        return api("PATCH /api/memory/:id", { id, body: { patch, version } });
      }}
      reload={(api) => api("GET /api/memory/:id", { id })}
      diff={(before, after) => <ContentDiff before={contentOf(before)} after={contentOf(after)} />}
      onClose={onClose}
    >
      {values.length > 0 && <p className="muted">{words.slots.asFirstRun(values.join(", "))}</p>}
      {fields.map((field) => (
        <FieldInput key={field} field={field} draft={draft} setDraft={setDraft} />
      ))}
    </EditDialog>
  );
}

export function AddRecord({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords();
  const [, navigate] = useLocation();
  const [kind, setKind] = useState<keyof typeof ADDABLE>("fact");
  const [draft, setDraft] = useState<Content>({ tasks: [""], commands: [""] });
  const { required, fields }: Record<"required" | "fields", FieldName[]> = ADDABLE[kind];
  const add = useWrite(
    (api) => {
      const body = { kind, ...changesIn(draft, {}, fields) };
      return api("POST /api/memory", { body: body as Api["POST /api/memory"]["body"] });
    },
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
        <FieldInput key={field} field={field} required={required.includes(field)} draft={draft} setDraft={setDraft} />
      ))}
    </Dialog>
  );
}
