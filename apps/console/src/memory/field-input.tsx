import type { DeadEnd } from "@evolver/memory";
import type { ReactNode } from "react";
import { LabelsField } from "../run/labels-field.tsx";
import { useWords } from "../shell/preferences.tsx";
import { Field, Rows, TextBox } from "../ui/form.tsx";
import { labelIn } from "../words/formats.ts";
import { type Content, type FieldName, SHAPES, type Value } from "./content.ts";

interface Props {
  field: FieldName;
  required?: boolean;
  draft: Content;
  setDraft(draft: Content): void;
}

export function FieldInput({ field, required, draft, setDraft }: Props): ReactNode {
  const { fields } = useWords();
  const [shape, label, value] = [SHAPES[field], fields[field], draft[field]];
  const onChange = (next: Value): void => setDraft({ ...draft, [field]: next });
  if (shape === "deadEnds") {
    return (
      <Rows
        name={field}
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
  if (shape === "labels") {
    return (
      <LabelsField
        unfit={false}
        rows={((value ?? []) as string[]).map(labelIn)}
        onChange={(rows) => onChange(rows.map(({ name = "", value = "" }) => (name || value) && `${name}=${value}`))}
      />
    );
  }
  if (shape === "texts" || shape === "commands") {
    return (
      <Rows
        name={field}
        label={label}
        columns={[{ name: "text", code: shape === "commands" }]}
        rows={((value ?? []) as string[]).map((text) => ({ text }))}
        onChange={(rows) => onChange(rows.map(({ text = "" }) => text))}
      />
    );
  }
  const text = (value ?? "") as string;
  return (
    <Field name={field} label={label}>
      {shape === "line" ? (
        <input required={required} value={text} onChange={({ target }) => onChange(target.value)} />
      ) : (
        <TextBox required={required} code={shape === "command"} value={text} onChange={onChange} />
      )}
    </Field>
  );
}
