import type { Run } from "@evolver/server/protocol";
import { type ReactNode, useMemo } from "react";
import { useEntries } from "../api/live.tsx";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Spinner } from "../ui/button.tsx";
import { Failure, Loading, Notice } from "../ui/states.tsx";
import { AlertCard, LessonOffer } from "./alert-card.tsx";
import { AppliedLesson } from "./applied-lesson.tsx";
import { Approvals } from "./approval.tsx";
import { useAutoScroll } from "./auto-scroll.ts";
import { Correction } from "./correction.tsx";
import { Learned } from "./learned.tsx";
import { Markdown } from "./markdown.tsx";
import { Recalled } from "./recalled.tsx";
import { RunHeading } from "./run-heading.tsx";
import { RunResult } from "./run-result.tsx";
import { StepView } from "./step.tsx";
import { type Entry, lessonIdIn, timelineOf } from "./timeline.ts";
import { Undo } from "./undo.tsx";

export function RunView({ run }: { run: Run }): ReactNode {
  const { run: words } = useWords();
  const { canOperate } = useSession();
  const live = run.state !== "ended";
  const { received, error } = useEntries(run);
  const events = useMemo(() => received.map(({ event }) => event), [received]);
  const { entries, end } = useMemo(() => timelineOf(events), [events]);
  const asked = run.approval?.request.call.id;
  const isAsked = (entry: Entry): boolean => entry.kind === "step" && !entry.decision && entry.call.id === asked;
  // A run that applies a lesson recalls nothing, and has no task that a model could be given again.
  const hasModel = events.some((event) => event.type === "run-start" && event.model !== "none");
  const standsAlone = !run.continues && hasModel;
  const noMemory =
    standsAlone && (entries.length > 0 || end) && !events.some((event) => event.type === "recall" && !event.callId);
  return (
    <div id={run.id} className="run stack" ref={useAutoScroll(live)}>
      <RunHeading run={run} canRepeat={standsAlone && !run.alert} />
      <AlertCard run={run} />
      <Correction run={run} />
      {live && !canOperate && <Notice>{words.heldBack}</Notice>}
      {events.length === 0 && !live && (error ? <Failure error={error} /> : <Loading />)}
      {noMemory && <p className="muted">{end?.episode.arm === "withheld" ? words.withheld : words.nothingRecalled}</p>}
      {entries.map((entry, index) => !isAsked(entry) && <EntryView key={index} entry={entry} run={run} live={!end} />)}
      <Approvals run={run} />
      {run.state === "running" && (
        <p className="muted with-icon" role="status">
          <Spinner /> {words.working}
        </p>
      )}
      {end && <RunResult end={end} interrupted={run.interrupted} modelless={!hasModel} />}
      <LessonOffer run={run} />
      {end && (end.recorded ? <Learned id={end.runId} /> : <Notice tone="warn">{words.notRecorded}</Notice>)}
      <Undo run={run} events={events} />
    </div>
  );
}

function EntryView({ entry, run, live }: { entry: Entry; run: Run; live: boolean }): ReactNode {
  const { run: words } = useWords();
  if (entry.kind === "step") {
    const lesson = lessonIdIn(entry.call);
    if (lesson) return <AppliedLesson id={lesson} step={entry} />;
    return <StepView step={entry} live={live} namesHost={run.hosts.length > 1} />;
  }
  if (entry.kind === "recall") return <Recalled {...entry} folded={run.alert !== undefined} />;
  if (entry.kind === "thought") return <Markdown text={entry.text.trim()} />;
  const { event } = entry;
  if (event.type === "warning") return <Notice tone="warn">{event.message}</Notice>;
  return <Notice>{event.type === "retry" ? words.retried(event.reason) : words.compacted}</Notice>;
}
