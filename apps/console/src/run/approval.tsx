import type { Assessment } from "@evolver/core";
import type { Api, Run } from "@evolver/server/protocol";
import { Ban, Check, CheckCheck, Eye, Pencil, ShieldAlert } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useWrite } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { useTick } from "../ui/clock.ts";
import { Command, escapeInvisible, Patch } from "../ui/code.tsx";
import { DecisionButton, useJustReplaced } from "../ui/decision.tsx";
import { useDraft } from "../ui/draft.ts";
import { Failure } from "../ui/states.tsx";
import { EditForm, RefuseForm, type Texts } from "./reply-forms.tsx";
import { RiskBadge } from "./step.tsx";
import { callText } from "./timeline.ts";

type Answer = Api["POST /api/runs/:id/answer"]["body"]["answer"];

/** What is being typed in answer to one question. */
interface Reply {
  form?: "edit" | "refuse";
  reason?: string;
  edits?: Texts;
}

/** A run's open question, and what was typed for one that closed before it was sent. */
export function Approvals({ run: { id: runId, approval } }: { run: Run }): ReactNode {
  const { approval: words } = useWords();
  const { canOperate } = useSession();
  const [replies, setReplies] = useDraft<Record<string, Reply>>(`replies ${runId}`, {});
  const drop = (id: string): void => setReplies(({ [id]: _, ...others }) => others);
  const send = useWrite(async (api, body: { approvalId: string; answer: Answer }) => {
    await api("POST /api/runs/:id/answer", { id: runId, body });
    drop(body.approvalId);
  });
  const open = approval?.request.id;
  const tooSoon = useJustReplaced(open);
  const sent = send.variables?.approvalId;
  const unsent = Object.entries(replies).flatMap(([id, { reason = "", edits = {} }]) => {
    const texts = [reason, ...Object.values(edits)].filter((text) => text.trim());
    return id === open || (id === sent && send.isPending) || texts.length === 0 ? [] : { id, texts };
  });

  function controls({ id, call, assessment }: NonNullable<Run["approval"]>["request"]): ReactNode {
    const { form, reason = "", edits = {} } = replies[id] ?? {};
    const change = (changes: Reply): void => setReplies((now) => ({ ...now, [id]: { ...now[id], ...changes } }));
    const answer = (given: Answer): void => send.mutate({ approvalId: id, answer: given });
    const busy = sent === id && (send.isPending || send.isSuccess);
    const error = sent === id ? send.error : undefined;
    const shared = { call, busy, error, onBack: () => change({ form: undefined }) };
    if (form === "edit")
      return (
        <EditForm
          {...shared}
          typed={edits}
          onChange={(edits) => change({ edits })}
          onSubmit={(input) => answer({ decision: "edit", input })}
        />
      );
    if (form === "refuse")
      return (
        <RefuseForm
          {...shared}
          typed={reason}
          onChange={(reason) => change({ reason })}
          onSubmit={(reason) => answer({ decision: "refuse", reason })}
        />
      );
    return (
      <>
        <Failure error={error} />
        <Choices
          {...{ assessment, busy, tooSoon }}
          onApprove={(decision) => answer({ decision })}
          onOpen={(form) => change({ form })}
        />
      </>
    );
  }

  return (
    <>
      {unsent.map(({ id, texts }) => (
        <Card
          key={id}
          title={words.unsent}
          hint={words.unsentHint}
          actions={<Button onClick={() => drop(id)}>{words.discard}</Button>}
        >
          <pre>{texts.join("\n\n")}</pre>
        </Card>
      ))}
      {approval && (
        <Question key={open} {...approval} takesFocus={canOperate && !replies[approval.request.id]?.form}>
          {canOperate ? controls(approval.request) : <p className="muted">{words.forOperators}</p>}
        </Question>
      )}
    </>
  );
}

type QuestionProps = NonNullable<Run["approval"]> & { takesFocus: boolean; children: ReactNode };

function Question({ request: { call, assessment }, expiresAt, takesFocus, children }: QuestionProps): ReactNode {
  const { approval: words, server } = useWords();
  // The panel takes the focus, and not a button: a key that was meant for something else must approve nothing.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (takesFocus) panel.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  return (
    <section className="approval stack" aria-label={words.title} tabIndex={-1} ref={panel}>
      <header className="row">
        <ShieldAlert className="warn" />
        <h2>{words.title}</h2>
        <RiskBadge risk={assessment.risk} />
        <span className="muted grow">{assessment.host && words.on(assessment.host)}</span>
        <Countdown to={expiresAt} />
      </header>
      <div className="stack tight">
        <Command text={callText(call, assessment)} />
        {assessment.hosts && (
          <p className="prose">{words.hosts(assessment.hosts.map(escapeInvisible), assessment.risk !== "read")}</p>
        )}
        {assessment.diff && <Patch lines={assessment.diff.trimEnd().split("\n")} />}
        <p className="muted prose">
          {assessment.reasons.map((text) => server.reason(text, assessment.reasonCodes)).join("\n")}
        </p>
      </div>
      {children}
    </section>
  );
}

interface ChoicesProps {
  assessment: Assessment;
  busy: boolean;
  /** This question has just replaced another, so a click may have been meant for that one. */
  tooSoon: boolean;
  onApprove(decision: "once" | "always" | "reads"): void;
  onOpen(form: Reply["form"]): void;
}

function Choices({ assessment, busy, tooSoon, onApprove, onOpen }: ChoicesProps): ReactNode {
  const { approval: words } = useWords();
  const patterns = [...new Set(assessment.unknownCommands?.map(({ pattern }) => escapeInvisible(pattern)))];
  return (
    <div className="row choices">
      <DecisionButton look="primary" icon={Check} busy={busy} tooSoon={tooSoon} onClick={() => onApprove("once")}>
        {words.once}
      </DecisionButton>
      <Button icon={Pencil} disabled={busy} onClick={() => onOpen("edit")}>
        {words.edit}
      </Button>
      <Button icon={Ban} disabled={busy} onClick={() => onOpen("refuse")}>
        {words.refuse}
      </Button>
      {assessment.action && (
        <div className="always">
          <DecisionButton icon={CheckCheck} disabled={busy} tooSoon={tooSoon} onClick={() => onApprove("always")}>
            <span>
              {words.always(assessment.host && escapeInvisible(assessment.host))}{" "}
              <code>{escapeInvisible(assessment.action)}</code>
            </span>
          </DecisionButton>
        </div>
      )}
      {patterns.length > 0 && (
        <div className="always">
          <DecisionButton icon={Eye} disabled={busy} tooSoon={tooSoon} onClick={() => onApprove("reads")}>
            <span>
              {words.onlyReads(patterns.some((pattern) => pattern.includes("*")))} <code>{patterns.join("\n")}</code>
            </span>
          </DecisionButton>
        </div>
      )}
    </div>
  );
}

function Countdown({ to }: { to: string }): ReactNode {
  const { approval } = useWords();
  useTick(1_000);
  const seconds = Math.max(0, Math.floor((Date.parse(to) - Date.now()) / 1_000));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <span className="muted" role="timer">
      {approval.deniedIn(clock)}
    </span>
  );
}
