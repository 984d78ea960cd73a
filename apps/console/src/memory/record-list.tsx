import type { RecordView } from "@evolver/learn";
import type { Api } from "@evolver/server/protocol";
import { Pin, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePages } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { NothingMatches, SearchBox, useFilters } from "../ui/filters.tsx";
import { optionsOf, Select } from "../ui/form.tsx";
import { LoadedList } from "../ui/lists.tsx";
import { Badge, Tally, Time, type Tone } from "../ui/marks.tsx";
import { WithProblem } from "../ui/problems.tsx";
import { Item } from "../ui/split.tsx";
import { RecordTitle } from "./content-view.tsx";
import { AddRecord } from "./record-forms.tsx";

const STANDING_TONES: Record<RecordView["standing"], Tone> = {
  active: "good",
  unproven: "plain",
  avoid: "bad",
  stale: "warn",
};

/** `types` are the task types that runs have had. */
export function RecordList({ current, types }: { current?: string; types: string[] }): ReactNode {
  const words = useWords();
  const { memory } = words;
  const { canOperate } = useSession();
  const [filters, change] = useFilters({ q: "", kind: "", type: "", pinned: "", host: "", label: "" });
  const { q, kind, type, pinned, host, label } = filters;
  const [adding, setAdding] = useState(false);
  const halfLabel = label !== "" && !/^[^=]+=\s*\S/.test(label);
  const query = { ...filters, q: undefined, label: halfLabel ? "" : label } as Api["GET /api/memory"]["query"];
  const records = usePages(["records", q, query], (api, after) =>
    q
      ? api("GET /api/memory/search", { query: { ...query, text: q, limit: 50, after } })
      : api("GET /api/memory", { query: { ...query, after } }),
  );
  const kindOptions = optionsOf<string>({ "": memory.allKinds, ...words.kinds });
  const typeOptions = optionsOf<string>({ "": words.common.allTypes, ...words.types });
  for (const name of types) if (!Object.hasOwn(words.types, name)) typeOptions.push([name, name]);

  return (
    <>
      <search className="stack tight">
        <div className="row fill">
          <SearchBox label={memory.search} value={q} onChange={(q) => change({ q })} />
          {canOperate && (
            <Button look="primary" icon={Plus} onClick={() => setAdding(true)}>
              {memory.add}
            </Button>
          )}
        </div>
        <div className="row fill">
          <Select label={memory.kind} value={kind} options={kindOptions} onChange={(kind) => change({ kind })} />
          <Select label={words.fields.type} value={type} options={typeOptions} onChange={(type) => change({ type })} />
          <Button
            icon={Pin}
            label={memory.onlyPinned}
            aria-pressed={pinned === "true"}
            onClick={() => change({ pinned: pinned ? "" : "true" })}
          />
        </div>
        <div className="row fill start">
          <SearchBox type="text" label={memory.onlyHost} value={host} onChange={(host) => change({ host })} />
          <WithProblem className="field" error={halfLabel && memory.labelShape}>
            <SearchBox
              type="text"
              label={memory.onlyLabel}
              placeholder={memory.labelExample}
              value={label}
              onChange={(label) => change({ label })}
            />
          </WithProblem>
        </div>
      </search>
      <LoadedList query={records} empty={<NothingMatches filters={filters} none={memory.none} />}>
        {(items) => <Records records={items} current={current} filtered />}
      </LoadedList>
      {adding && <AddRecord onClose={() => setAdding(false)} />}
    </>
  );
}

type RecordsProps = { records: RecordView[]; current?: string; filtered?: boolean };

export function Records({ records, current, filtered }: RecordsProps): ReactNode {
  return (
    <ul className="items">
      {records.map((record) => (
        <Item
          key={record.id}
          href={`/memory/records/${record.id}`}
          current={record.id === current}
          filtered={filtered}
          title={<RecordTitle record={record} />}
        >
          <RecordMarks record={record} />
        </Item>
      ))}
    </ul>
  );
}

/** Editing or pinning such a lesson restores its standing, and leaves the mark. */
export const isOverruled = (record: RecordView): boolean =>
  record.kind === "lesson" && record.overruled === true && record.standing === "stale";

export function RecordMarks({ record }: { record: RecordView }): ReactNode {
  const words = useWords();
  return (
    <>
      <Badge tone="accent">{words.kinds[record.kind]}</Badge>
      {record.standing !== "active" && (
        <Badge tone={STANDING_TONES[record.standing]}>
          {words.standings[isOverruled(record) ? "overruled" : record.standing]}
        </Badge>
      )}
      {record.pinned && (
        <Badge>
          <Pin /> {words.memory.pinned}
        </Badge>
      )}
      {"evidence" in record && <Tally {...record.evidence} />}
      <Time at={record.updatedAt} />
    </>
  );
}
