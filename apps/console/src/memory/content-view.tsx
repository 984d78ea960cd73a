import type { RecordPatch, RecordView } from "@evolver/learn";
import type { DeadEnd, MemoryRecord } from "@evolver/memory";
import { shownSlots, withSlots } from "@evolver/memory/slots";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { HostLink } from "../dashboard/host-link.tsx";
import { addressOf } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { DescriptionList } from "../ui/card.tsx";
import { Command, Diff, Prose, Slotted } from "../ui/code.tsx";
import { More } from "../ui/lists.tsx";
import { Badges } from "../ui/marks.tsx";
import { labelOf } from "../words/formats.ts";
import { type Content, FIELDS, type FieldName, SHAPES, shownContentOf, textOf, type Value } from "./content.ts";
import { Labelled, SlotList } from "./slot-list.tsx";

/** What a step should print is shown below that step, and not in a row of its own. */
const OUTPUTS: Partial<Record<FieldName, ["expect" | "checkShows" | "checkLacks", "shows" | "lacks"][]>> = {
  confirm: [["expect", "shows"]],
  checks: [
    ["checkShows", "shows"],
    ["checkLacks", "lacks"],
  ],
};
const BELOW_A_STEP: FieldName[] = Object.values(OUTPUTS).flatMap((outputs) => outputs.map(([field]) => field));

export function ContentView({ record, fields = FIELDS }: { record: MemoryRecord; fields?: FieldName[] }): ReactNode {
  const words = useWords();
  const content = shownContentOf(record);
  function cell(field: FieldName): ReactNode {
    const value = content[field];
    const outputs = (OUTPUTS[field] ?? []).filter(([output]) => content[output]);
    if (!value?.length && outputs.length === 0) return null;
    if (field === "slots" && "slots" in record) return <SlotList record={record} />;
    return (
      <div className="stack tight">
        <FieldValue field={field} value={value ?? []} />
        {outputs.map(([output, label]) => (
          <Labelled key={output} label={words.outputs[label]} texts={[textOf(content[output])]} />
        ))}
      </div>
    );
  }
  const own = fields.filter((field) => !BELOW_A_STEP.includes(field));
  return <DescriptionList rows={own.map((field) => [words.fields[field], cell(field)])} />;
}

function FieldValue({ field, value }: { field: FieldName; value: Value }): ReactNode {
  const { types } = useWords();
  const shape = SHAPES[field];
  if (field === "type") return labelOf(types, value as string);
  if (field === "host") return <HostLink name={value as string} />;
  if (shape === "labels") return <LabelLinks labels={value as string[]} />;
  if (shape === "names") return <Badges names={value as string[]} tone={field === "missing" ? "warn" : "plain"} />;
  function item(each: string | DeadEnd): ReactNode {
    if (typeof each !== "string") {
      return (
        <>
          <Command text={each.command} tone="bad" />
          <p className="muted prose">{each.reason}</p>
        </>
      );
    }
    if (field === "errors")
      return (
        <p className="muted">
          <Slotted text={each} code />
        </p>
      );
    if (shape !== "command" && shape !== "commands") return <Prose text={each} />;
    return <Command text={each} tone={field === "commands" ? "good" : "plain"} />;
  }
  if (typeof value === "string") return item(value);
  const items = value.map((each, at) => <li key={at}>{item(each)}</li>);
  // A dozen wordings of one task or error would push the rest out of sight.
  if (field !== "tasks" && field !== "errors") return <ul className="stack tight">{items}</ul>;
  return <More items={items}>{(shown) => <ul className="stack tight">{shown}</ul>}</More>;
}

/** A lesson's title has its slots, and is in Chinese on the Chinese page if the lesson has those words. */
export function RecordTitle({ record }: { record: RecordView }): ReactNode {
  const { server, language } = useWords();
  if (record.kind !== "lesson") return server.title(record);
  return <Slotted text={withSlots((language && record.problemZh) || record.title, shownSlots(record))} />;
}

/** Each leads to the records that have it. */
export function LabelLinks({ labels }: { labels: string[] }): ReactNode {
  return (
    <span className="row">
      {labels.map((label) => (
        <Link key={label} className="badge accent" href={addressOf("/memory/records", { label })}>
          {label}
        </Link>
      ))}
    </span>
  );
}

/** The fields that differ, line by line. */
export function ContentDiff({ before, after }: Record<"before" | "after", Content | RecordPatch>): ReactNode {
  const words = useWords();
  const rows = FIELDS.map((field): [string, ReactNode] => {
    const [was, is] = [textOf((before as Content)[field]), textOf((after as Content)[field])];
    return [words.fields[field], was !== is && <Diff key={field} before={was} after={is} />];
  });
  return <DescriptionList rows={rows} />;
}
