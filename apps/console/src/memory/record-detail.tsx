import type { RecordView } from "@evolver/learn";
import { Pencil, Pin, PinOff, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useRead, useWrite } from "../api/queries.ts";
import { isNotFound } from "../api/request.ts";
import { HostLink } from "../dashboard/host-link.tsx";
import { ApplyLink } from "../run/apply-page.tsx";
import { NotFound } from "../shell/not-found.tsx";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { useDraft } from "../ui/draft.ts";
import { Badge } from "../ui/marks.tsx";
import { Failure, Loaded, Notice } from "../ui/states.tsx";
import { EDITABLE } from "./content.ts";
import { ContentView, RecordTitle } from "./content-view.tsx";
import { EvidenceCard } from "./evidence.tsx";
import { ForgetDialog } from "./forget-dialog.tsx";
import { History } from "./history.tsx";
import { type EditDraft, EditRecord } from "./record-forms.tsx";
import { isOverruled, RecordMarks } from "./record-list.tsx";
import { SkillDownload } from "./transfer.tsx";

export function RecordDetail({ id }: { id: string }): ReactNode {
  const { memory } = useWords();
  const { canOperate } = useSession();
  const query = useRead("GET /api/memory/:id", { id });
  if (isNotFound(query.error) && !query.data) return <NotFound {...memory.noSuchRecord} />;
  return (
    <Loaded query={query}>
      {(record) => (
        <>
          <article className="card stack">
            <header className="stack tight">
              <h2 className="title">
                <RecordTitle record={record} />
              </h2>
              <div className="row muted">
                <RecordMarks record={record} />
                {"private" in record && record.private && (
                  <span title={memory.privateHint}>
                    <Badge tone="warn">{memory.private}</Badge>
                  </span>
                )}
                <code>{record.id}</code>
                {"skill" in record && record.skill && (
                  <Link href={`/memory/records/${record.skill}`}>{memory.itsSkill}</Link>
                )}
                {"lesson" in record && record.lesson && (
                  <Link href={`/memory/records/${record.lesson}`}>{memory.itsLesson}</Link>
                )}
                {record.kind === "host" && <HostLink name={record.name} />}
              </div>
            </header>
            {(canOperate || record.kind === "skill") && (
              <div className="row">
                {record.kind === "lesson" && record.commands.length > 0 && !isOverruled(record) && (
                  <ApplyLink id={record.id} host={record.host} />
                )}
                {record.kind === "skill" && <SkillDownload id={record.id} />}
                {canOperate && <Actions record={record} />}
              </div>
            )}
            {isOverruled(record) && <Notice tone="warn">{memory.overruled}</Notice>}
            <ContentView record={record} />
          </article>
          <EvidenceCard record={record} />
          <History id={record.id} />
        </>
      )}
    </Loaded>
  );
}

function Actions({ record }: { record: RecordView }): ReactNode {
  const { memory, common } = useWords();
  const [open, setOpen] = useState<"edit" | "forget">();
  const [draft, setDraft, discardDraft] = useDraft<EditDraft | null>(`edit ${record.id}`, null);
  const close = (): void => setOpen(undefined);
  const pin = useWrite((api) => api("POST /api/memory/:id/pin", { id: record.id, body: { pinned: !record.pinned } }));
  return (
    <>
      {EDITABLE[record.kind].length > 0 && (
        <Button icon={Pencil} onClick={() => setOpen("edit")}>
          {draft ? memory.continueEditing : common.edit}
        </Button>
      )}
      <Button
        icon={record.pinned ? PinOff : Pin}
        title={memory.pinHint}
        busy={pin.isPending}
        onClick={() => pin.mutate()}
      >
        {record.pinned ? memory.unpin : memory.pin}
      </Button>
      <Button icon={Trash2} onClick={() => setOpen("forget")}>
        {memory.forget}
      </Button>
      <Failure error={pin.error} />
      {open === "edit" && (
        <EditRecord record={record} draft={draft} setDraft={setDraft} onDiscard={discardDraft} onClose={close} />
      )}
      {open === "forget" && <ForgetDialog record={record} onForgotten={discardDraft} onClose={close} />}
    </>
  );
}
