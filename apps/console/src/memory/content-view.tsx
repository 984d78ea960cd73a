import type { DeadEnd } from "@evolver/memory";
import type { ReactNode } from "react";
import { useWords } from "../shell/preferences.tsx";
import { DescriptionList } from "../ui/card.tsx";
import { Command, Diff } from "../ui/code.tsx";
import { Badge } from "../ui/marks.tsx";
import { labelOf } from "../words/formats.ts";
import { type Content, FIELDS, type FieldName, SHAPES, textOf, type Value } from "./content.ts";

export function ContentView({ content, fields = FIELDS }: { content: Content; fields?: FieldName[] }): ReactNode {
  const words = useWords();
  const rows = fields.map((field): [string, ReactNode] => {
    const value = content[field];
    return [words.fields[field], value?.length ? <FieldValue key={field} field={field} value={value} /> : null];
  });
  return <DescriptionList rows={rows} />;
}

function FieldValue({ field, value }: { field: FieldName; value: Value }): ReactNode {
  const { types } = useWords();
  const shape = SHAPES[field];
  if (field === "type") return labelOf(types, value as string);
  if (typeof value === "string")
    return shape === "command" ? <Command text={value} /> : <p className="prose">{value}</p>;
  function item(each: string | DeadEnd): ReactNode {
    if (typeof each !== "string") {
      return (
        <>
          <Command text={each.command} tone="bad" />
          <p className="muted prose">{each.reason}</p>
        </>
      );
    }
    if (shape === "names") return <Badge tone={field === "missing" ? "warn" : "plain"}>{each}</Badge>;
    if (shape === "texts") return <p className="prose">{each}</p>;
    return <Command text={each} tone={field === "commands" ? "good" : "plain"} />;
  }
  return (
    <ul className={shape === "names" ? "row" : "stack tight"}>
      {value.map((each, at) => (
        <li key={at}>{item(each)}</li>
      ))}
    </ul>
  );
}

/** The fields that differ, line by line. */
export function ContentDiff({ before, after }: { before: Content; after: Content }): ReactNode {
  const words = useWords();
  const rows = FIELDS.map((field): [string, ReactNode] => {
    const [was, is] = [textOf(before[field]), textOf(after[field])];
    return [words.fields[field], was !== is && <Diff key={field} before={was} after={is} />];
  });
  return <DescriptionList rows={rows} />;
}
