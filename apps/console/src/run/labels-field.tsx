import type { Labels } from "@evolver/core";
import type { ReactNode } from "react";
import { useWords } from "../shell/preferences.tsx";
import { type Row, Rows } from "../ui/form.tsx";

/** A link's parameters that start with `prefix`, such as "label.", by the rest of their names. */
export function withPrefix(given: URLSearchParams, prefix: string): Record<string, string> {
  const own = [...given].filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(prefix.length), value]));
}

export const labelRowsIn = (given: URLSearchParams): Row[] =>
  Object.entries(withPrefix(given, "label.")).map(([name, value]) => ({ name, value }));

/** Undefined while a row is half filled in, or a name stands twice. */
export function labelsOf(rows: Row[]): Labels | undefined {
  const pairs = rows
    .map(({ name = "", value = "" }) => [name.trim().toLowerCase(), value.trim()])
    .filter((pair) => pair.some(Boolean));
  const labels = Object.fromEntries(pairs);
  return pairs.flat().every(Boolean) && Object.keys(labels).length === pairs.length ? labels : undefined;
}

export function LabelsField(props: { rows: Row[]; unfit: boolean; onChange(rows: Row[]): void }): ReactNode {
  const { fields, picker } = useWords();
  const { unfit, ...rest } = props;
  const columns = (["name", "value"] as const).map((name) => ({ name, label: fields[name], code: true }));
  return <Rows name="labels" label={fields.labels} columns={columns} error={unfit && picker.unfitLabels} {...rest} />;
}
