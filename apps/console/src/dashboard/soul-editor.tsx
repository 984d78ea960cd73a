import type { Principle, Soul, SoulContent } from "@evolver/learn";
import { type ReactNode, useState } from "react";
import { useWords } from "../shell/preferences.tsx";
import { DescriptionList } from "../ui/card.tsx";
import { Diff } from "../ui/code.tsx";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { Field, type Row, Rows, TextBox } from "../ui/form.tsx";

export function SoulEditor({ soul, onClose }: { soul: Soul; onClose(): void }): ReactNode {
  const { soul: words } = useWords();
  // The edit is of the version that was opened, whatever is loaded meanwhile.
  const [opened] = useState(soul);
  const [identity, setIdentity] = useState(opened.identity);
  const [principles, setPrinciples] = useState(rowsOf(opened.principles));
  const [antiPatterns, setAntiPatterns] = useState(rowsOf(opened.antiPatterns));
  const columns = [
    { name: "text" },
    { name: "taskType", label: words.anyType },
    { name: "channel", label: words.anyChannel },
  ];
  function mergeTheirChanges(seen: SoulContent, latest: SoulContent): void {
    setIdentity((typed) => (typed === seen.identity ? latest.identity : typed));
    setPrinciples((rows) => withTheirChanges(rows, seen.principles, latest.principles));
    setAntiPatterns((rows) => withTheirChanges(rows, seen.antiPatterns, latest.antiPatterns));
  }
  return (
    <EditDialog<Soul>
      title={words.content}
      opened={opened}
      save={(api, { version }) => {
        const lists = { principles: principlesIn(principles), antiPatterns: principlesIn(antiPatterns) };
        return api("PATCH /api/soul", { body: { identity, ...lists, version } });
      }}
      reload={(api) => api("GET /api/soul")}
      onConflict={mergeTheirChanges}
      diff={(before, after) => <SoulDiff before={before} after={after} />}
      onClose={onClose}
    >
      <Field label={words.identity}>
        <TextBox value={identity} onChange={setIdentity} />
      </Field>
      <Rows label={words.principles} columns={columns} rows={principles} onChange={setPrinciples} />
      <Rows label={words.antiPatterns} columns={columns} rows={antiPatterns} onChange={setAntiPatterns} />
    </EditDialog>
  );
}

function SoulDiff({ before, after }: { before: SoulContent; after: SoulContent }): ReactNode {
  const { soul: words } = useWords();
  const rows = (["identity", "principles", "antiPatterns"] as const).map((part): [string, ReactNode] => {
    const textIn = ({ [part]: value }: SoulContent): string =>
      typeof value === "string" ? value : value.map(lineOf).join("\n");
    const [was, is] = [textIn(before), textIn(after)];
    return [words[part], was !== is && <Diff key={part} before={was} after={is} />];
  });
  return <DescriptionList rows={rows} />;
}

function lineOf({ text = "", taskType, channel }: Partial<Principle>): string {
  const limits = [taskType, channel].filter(Boolean).join(", ");
  return limits ? `${text} (${limits})` : text;
}

function rowsOf(list: Principle[]): Row[] {
  return list.map((each) => ({ ...each }));
}

function principlesIn(rows: Row[]): Principle[] {
  return rows
    .map(({ text = "", taskType, channel }) => ({
      text: text.trim(),
      taskType: taskType?.trim() || undefined,
      channel: channel?.trim() || undefined,
    }))
    .filter(({ text }) => text !== "");
}

/** Keeps all that was typed. A principle that both reworded stands twice, for the person to choose. */
function withTheirChanges(rows: Row[], seen: Principle[], latest: Principle[]): Row[] {
  const has = (list: Partial<Principle>[], item: Partial<Principle>): boolean =>
    list.some((each) => lineOf(each) === lineOf(item));
  const kept = rows.filter((row) => has(latest, row) || !has(seen, row));
  return [...kept, ...rowsOf(latest.filter((each) => !has(seen, each) && !has(rows, each)))];
}
