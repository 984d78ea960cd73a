import type { Api, Run, RunEvent } from "@evolver/server/protocol";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead, useWrite } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Command, escapeInvisible, Patch } from "../ui/code.tsx";
import { DecisionButton, useJustReplaced } from "../ui/decision.tsx";
import { Badge } from "../ui/marks.tsx";
import { Failure, Loaded, Notice } from "../ui/states.tsx";
import { HostNames } from "./host-names.tsx";

type File = Api["GET /api/runs/:id/undo"]["reply"]["files"][number];

/** Offers to put back the files that an ended run changed. */
export function Undo({ run, events }: { run: Run; events: RunEvent[] }): ReactNode {
  const writes = new Set(
    events.flatMap((event) =>
      event.type === "tool-call" && /^(write|edit)_file$/.test(event.call.name) ? event.call.id : [],
    ),
  );
  const wrote = events.some((event) => event.type === "decision" && event.allowed && writes.has(event.callId));
  return useSession().canOperate && run.state === "ended" && wrote && <UndoCard key={run.id} id={run.id} />;
}

function UndoCard({ id }: { id: string }): ReactNode {
  const { undo: words, run, common } = useWords();
  const readOnly = useSession().mode === "read-only";
  const [open, setOpen] = useState(false);
  const plan = useRead("GET /api/runs/:id/undo", { id }, { enabled: open });
  const digest = open && !plan.isFetching && !plan.error ? plan.data?.digest : undefined;
  const tooSoon = useJustReplaced(digest ?? "");
  const undo = useWrite(
    (api) => api("POST /api/runs/:id/undo", { id, body: { digest } }),
    () => setOpen(false),
  );
  const undoable = plan.data?.files.filter(({ diff }) => diff !== undefined).length ?? 0;
  const done = open ? undefined : undo.data?.files;
  const undone = done?.filter((file) => file.undone).length;
  function review(): void {
    undo.reset();
    setOpen(true);
  }

  return (
    <Card
      title={words.title}
      hint={words.hint}
      actions={
        !open && (
          <Button icon={Undo2} onClick={review}>
            {words.review}
          </Button>
        )
      }
    >
      {done && (
        <Notice tone={undone === done.length ? "good" : "warn"}>{words.result(undone ?? 0, done.length)}</Notice>
      )}
      {done && <Files files={done} />}
      {open && (
        <>
          <Loaded query={plan}>
            {({ files, commands }) => (
              <>
                {files.length > 0 ? <Files files={files} /> : <p className="muted">{words.noFiles}</p>}
                {commands.length > 0 && <Notice tone="warn">{words.commands}</Notice>}
                {commands.map(({ hosts, command }, at) => (
                  <div key={at} className="stack tight">
                    <HostNames hosts={hosts} />
                    <Command text={command} />
                  </div>
                ))}
              </>
            )}
          </Loaded>
          <Failure error={undo.error} />
          <div className="row end">
            {readOnly && <p className="muted grow">{run.modes["read-only"]}</p>}
            <Button disabled={undo.isPending} onClick={() => setOpen(false)}>
              {common.cancel}
            </Button>
            {undoable > 0 && (
              <DecisionButton
                look="danger"
                icon={Undo2}
                disabled={!digest || readOnly}
                busy={undo.isPending}
                tooSoon={tooSoon}
                onClick={() => undo.mutate()}
              >
                {words.confirm(undoable)}
              </DecisionButton>
            )}
          </div>
        </>
      )}
    </Card>
  );
}

/** A change that was rolled out is shown once, with its hosts. */
function Files({ files }: { files: File[] }): ReactNode {
  const { undo: words, server } = useWords();
  const alike = new Map<string, File & { hosts: string[] }>();
  for (const file of files) {
    const key = JSON.stringify({ ...file, host: undefined });
    alike.set(key, { ...file, hosts: [file.host, ...(alike.get(key)?.hosts ?? [])] });
  }
  return [...alike].map(([key, { hosts, path, action, sudo, diff, undone, reason, reasonCodes }]) => {
    const state = undone ? "undone" : reason && action !== "none" ? "refuse" : action;
    return (
      <div key={key} className="stack tight">
        <div className="row">
          <Badge
            tone={({ undone: "good", refuse: "bad", none: "plain", restore: "accent", remove: "warn" } as const)[state]}
          >
            {words.states[state]}
          </Badge>
          <code>{escapeInvisible(path)}</code>
          {sudo && <Badge tone="warn">sudo</Badge>}
          <HostNames hosts={hosts} />
        </div>
        {reason && (
          <p className="prose">
            {reasonCodes?.map(({ text }) => server.reason(text, reasonCodes)).join("; ") ?? reason}
          </p>
        )}
        {diff && undone === undefined && <Patch lines={diff.trimEnd().split("\n")} />}
      </div>
    );
  });
}
