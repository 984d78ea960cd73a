import type { RecordView } from "@evolver/learn";
import { shownSlots } from "@evolver/memory/slots";
import type { Api } from "@evolver/server/protocol";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { useWrite } from "../api/queries.ts";
import { invalidField } from "../api/request.ts";
import { useWords } from "../shell/preferences.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useDraft } from "../ui/draft.ts";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { Field, Select } from "../ui/form.tsx";
import { ADDABLE, type Content, changesIn, contentOf, EDITABLE, type FieldName, textOf } from "./content.ts";
import { ContentDiff } from "./content-view.tsx";
import { FieldInput } from "./field-input.tsx";
import { useTypeKey } from "./task-type.ts";

/** An edit is of the version that was opened, whatever is loaded or saved by others meanwhile. */
export interface EditDraft {
  opened: RecordView;
  content: Content;
}

interface EditProps {
  record: RecordView;
  draft: EditDraft | null;
  setDraft(draft: EditDraft): void;
  onDiscard(): void;
  onClose(): void;
}

export function EditRecord({ record, draft, setDraft, onDiscard, onClose }: EditProps): ReactNode {
  const words = useWords();
  const typeKey = useTypeKey();
  const [opened] = useState(draft?.opened ?? record);
  const content = draft?.content ?? contentOf(opened);
  const dirty = JSON.stringify(content) !== JSON.stringify(contentOf(opened));
  // A refused command cannot become a rule.
  const fields = EDITABLE[opened.kind].filter((field) => field !== "rule" || content.rule !== undefined);
  const { id } = opened;
  const values = ("slots" in opened ? shownSlots(opened) : []).flatMap(({ name, value }) =>
    value === undefined ? [] : `{{${name}}} = ${value}`,
  );
  return (
    <EditDialog
      title={words.memory.editTitle}
      opened={opened}
      save={(api, { version }) => {
        const patch = changesIn(content, contentOf(opened), fields, typeKey);
        return api("PATCH /api/memory/:id", { id, body: { patch, version } });
      }}
      reload={(api) => api("GET /api/memory/:id", { id })}
      diff={(before, after) => <ContentDiff before={contentOf(before)} after={contentOf(after)} />}
      dirty={dirty}
      onDiscard={onDiscard}
      onClose={() => {
        if (!dirty) onDiscard();
        onClose();
      }}
    >
      {values.length > 0 && <p className="muted">{words.slots.asFirstRun(values.join(", "))}</p>}
      {fields.map((field) => (
        <FieldInput
          key={field}
          field={field}
          draft={content}
          setDraft={(typed) => setDraft({ opened, content: typed })}
        />
      ))}
    </EditDialog>
  );
}

export function AddRecord({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords();
  const typeKey = useTypeKey();
  const [, navigate] = useLocation();
  const [kind, setKind, discardKind] = useDraft<keyof typeof ADDABLE>("kind to add", "fact");
  const [draft, setDraft, discardContent] = useDraft<Content>("record to add", { tasks: [""], commands: [""] });
  function discard(): void {
    discardKind();
    discardContent();
  }
  const { required, fields }: Record<"required" | "fields", FieldName[]> = ADDABLE[kind];
  const add = useWrite(
    (api) => {
      const body = { kind, ...changesIn(draft, {}, fields, typeKey) };
      if (kind === "preference" && !draft.rule && !draft.command) throw invalidField("rule", "rule_or_command");
      return api("POST /api/memory", { body: body as Api["POST /api/memory"]["body"] });
    },
    ({ id }) => {
      discard();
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
      dirty={Object.values(draft).some((value) => textOf(value).trim() !== "")}
      onDiscard={discard}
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
