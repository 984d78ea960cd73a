import type { RecordView } from "@evolver/learn";
import type { RecordKind } from "@evolver/memory";
import { Inbox, Pin, Plus, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useDebounce } from "use-debounce";
import { usePages } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { optionsOf, Select } from "../ui/form.tsx";
import { LoadedList } from "../ui/lists.tsx";
import { Badge, Tally, Time, type Tone } from "../ui/marks.tsx";
import { Item } from "../ui/split.tsx";
import { Empty } from "../ui/states.tsx";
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
  const [typed, setTyped] = useState("");
  const [text] = useDebounce(typed.trim(), 250);
  const [kind, setKind] = useState<RecordKind | "">("");
  const [type, setType] = useState("");
  const [pinned, setPinned] = useState(false);
  const [adding, setAdding] = useState(false);

  const records = usePages(["records", text, kind, type, pinned], async (api, after) => {
    const filter = { kind: kind || undefined, type: type || undefined };
    if (!text) return api("GET /api/memory", { query: { ...filter, pinned: pinned ? "true" : undefined, after } });
    const found = await api("GET /api/memory/search", { query: { ...filter, text, limit: 50 } });
    return { items: found.items.filter((record) => record.pinned || !pinned) };
  });
  const kindOptions = optionsOf({ "": memory.allKinds, ...words.kinds });
  const typeOptions = optionsOf<string>({ "": words.common.allTypes, ...words.types });
  for (const name of types) if (!Object.hasOwn(words.types, name)) typeOptions.push([name, name]);
  const filtered = text || kind || type || pinned;
  const nothing = filtered ? { icon: SearchX, ...memory.noMatch } : { icon: Inbox, ...memory.none };

  return (
    <>
      <search className="stack tight">
        <div className="row fill">
          <input
            type="search"
            aria-label={memory.search}
            placeholder={memory.search}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          {canOperate && (
            <Button look="primary" icon={Plus} onClick={() => setAdding(true)}>
              {memory.add}
            </Button>
          )}
        </div>
        <div className="row fill">
          <Select label={memory.kind} value={kind} options={kindOptions} onChange={setKind} />
          <Select label={words.fields.type} value={type} options={typeOptions} onChange={setType} />
          <Button icon={Pin} label={memory.onlyPinned} aria-pressed={pinned} onClick={() => setPinned(!pinned)} />
        </div>
      </search>
      <LoadedList query={records} empty={<Empty {...nothing} />}>
        {(items) => <Records records={items} current={current} />}
      </LoadedList>
      {adding && <AddRecord onClose={() => setAdding(false)} />}
    </>
  );
}

export function Records({ records, current }: { records: RecordView[]; current?: string }): ReactNode {
  return (
    <ul className="items">
      {records.map((record) => (
        <Item
          key={record.id}
          href={`/memory/records/${record.id}`}
          current={record.id === current}
          title={record.title}
        >
          <RecordMarks record={record} />
        </Item>
      ))}
    </ul>
  );
}

export function RecordMarks({ record }: { record: RecordView }): ReactNode {
  const words = useWords();
  return (
    <>
      <Badge tone="accent">{words.kinds[record.kind]}</Badge>
      {record.standing !== "active" && (
        <Badge tone={STANDING_TONES[record.standing]}>{words.standings[record.standing]}</Badge>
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
