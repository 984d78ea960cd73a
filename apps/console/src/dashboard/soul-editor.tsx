import type { Principle, Soul, SoulContent } from "@evolver/learn";
import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { Request } from "../api/request.ts";
import { useTypeKey } from "../memory/task-type.ts";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "../ui/button.tsx";
import { DescriptionList } from "../ui/card.tsx";
import { Diff } from "../ui/code.tsx";
import { useDraft } from "../ui/draft.ts";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { Field, type Row, Rows, TextBox } from "../ui/form.tsx";

type Opened = SoulContent & Pick<Soul, "version">;

interface Draft {
  /** The edit is of this version, whatever is loaded meanwhile. */
  opened: Opened;
  identity: string;
  principles: Row[];
  antiPatterns: Row[];
}

/** The button and its dialog. A person who left the page with a half-typed Soul finds the dialog open again. */
export function EditSoul({ soul }: { soul: Soul }): ReactNode {
  const { common } = useWords();
  const [draft, setDraft, discard] = useDraft<Draft | null>("soul", null);
  const change = (edit: (draft: Draft) => Partial<Draft>): void => setDraft((old) => old && { ...old, ...edit(old) });
  return (
    <>
      <Button icon={Pencil} onClick={() => setDraft(draftOf(soul))}>
        {common.edit}
      </Button>
      {draft && <SoulEditor draft={draft} change={change} onClose={discard} />}
    </>
  );
}

function draftOf({ version, identity, principles, antiPatterns }: Opened): Draft {
  const opened = { version, identity, principles, antiPatterns };
  return { opened, identity, principles: rowsOf(principles), antiPatterns: rowsOf(antiPatterns) };
}

interface Props {
  draft: Draft;
  change(edit: (draft: Draft) => Partial<Draft>): void;
  onClose(): void;
}

function SoulEditor({ draft, change, onClose }: Props): ReactNode {
  const { soul: words } = useWords();
  const typeKey = useTypeKey();
  const filled = (rows: Row[]): Row[] =>
    rows.filter(isFilled).map((row) => (row.taskType ? { ...row, taskType: typeKey(row.taskType) } : row));
  const columns = [
    { name: "text" },
    { name: "taskType", label: words.anyType },
    { name: "channel", label: words.anyChannel },
  ];
  function save(api: Request, { version }: Opened): Promise<unknown> {
    const [principles, antiPatterns] = [filled(draft.principles), filled(draft.antiPatterns)];
    // Blank rows leave the form too, so that a fault that the server finds in its third row is in the form's third.
    change(() => ({ principles, antiPatterns }));
    const lists = { principles: principles.map(principleIn), antiPatterns: antiPatterns.map(principleIn) };
    return api("PATCH /api/soul", { body: { identity: draft.identity, ...lists, version } });
  }
  function mergeTheirChanges(seen: SoulContent, latest: SoulContent): void {
    change(({ identity, principles, antiPatterns }) => ({
      identity: identity === seen.identity ? latest.identity : identity,
      principles: withTheirChanges(principles, seen.principles, latest.principles),
      antiPatterns: withTheirChanges(antiPatterns, seen.antiPatterns, latest.antiPatterns),
    }));
  }
  return (
    <EditDialog<Opened>
      title={words.content}
      opened={draft.opened}
      save={save}
      reload={(api) => api("GET /api/soul")}
      onConflict={mergeTheirChanges}
      diff={(before, after) => <SoulDiff before={before} after={after} />}
      dirty={JSON.stringify(draft) !== JSON.stringify(draftOf(draft.opened))}
      onClose={onClose}
    >
      <Field name="identity" label={words.identity}>
        <TextBox value={draft.identity} onChange={(identity) => change(() => ({ identity }))} />
      </Field>
      {(["principles", "antiPatterns"] as const).map((list) => (
        <Rows
          key={list}
          name={list}
          label={words[list]}
          columns={columns}
          rows={draft[list]}
          onChange={(rows) => change(() => ({ [list]: rows }))}
        />
      ))}
    </EditDialog>
  );
}

export function SoulDiff({ before, after }: { before: SoulContent; after: SoulContent }): ReactNode {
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

function isFilled(row: Row): boolean {
  return Object.values(row).some((text) => text.trim() !== "");
}

function principleIn({ text = "", taskType, channel }: Row): Principle {
  return { text, taskType: taskType?.trim() || undefined, channel: channel?.trim() || undefined };
}

/** Keeps all that was typed. A principle that both reworded stands twice, for the person to choose. */
function withTheirChanges(rows: Row[], seen: Principle[], latest: Principle[]): Row[] {
  const has = (list: Partial<Principle>[], item: Partial<Principle>): boolean =>
    list.some((each) => lineOf(each) === lineOf(item));
  const kept = rows.filter((row) => has(latest, row) || !has(seen, row));
  return [...kept, ...rowsOf(latest.filter((each) => !has(seen, each) && !has(rows, each)))];
}
