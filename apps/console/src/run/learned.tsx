import type { EpisodeView } from "@evolver/learn";
import { ThumbsDown, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead, useWrite } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button, Spinner } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Prose } from "../ui/code.tsx";
import { OutcomeBadge } from "../ui/marks.tsx";
import { Failure, Loaded, Notice } from "../ui/states.tsx";
import { labelOf } from "../words/formats.ts";
import { lessonIdOf, takeawayOf } from "./takeaway.ts";

/** What an episode taught, and how it ended. It polls while that is pending, since another process may be the learner. */
export function Learned({ id }: { id: string }): ReactNode {
  const { learned: words, kinds } = useWords();
  const episode = useRead(
    "GET /api/episodes/:id",
    { id },
    { refetchInterval: ({ state }) => state.data?.state === "pending" && 2_000 },
  );
  return (
    <Card title={words.title}>
      <Loaded query={episode}>
        {(view) => (
          <>
            {view.state === "pending" && (
              <p className="muted with-icon" role="status">
                <Spinner /> {words.pending}
              </p>
            )}
            {view.state === "set-aside" && <Notice tone="warn">{words.setAside(view.error ?? "")}</Notice>}
            {view.learned && <Summary view={view} />}
            <ul className="row">
              {view.learned?.changes.map(({ id, kind, change }) => (
                <li key={id + change}>
                  <Link
                    className="badge accent"
                    href={change === "proposed" ? "/memory/proposals" : `/memory/records/${id}`}
                  >
                    {labelOf(kinds, kind)} · {words.changes[change]}
                  </Link>
                </li>
              ))}
            </ul>
            <OutcomeFeedback view={view} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Summary({ view }: { view: EpisodeView }): ReactNode {
  const { server, locale } = useWords();
  const id = lessonIdOf(view);
  const lesson = useRead("GET /api/memory/:id", { id }, { enabled: id !== undefined && locale !== "en" });
  return <Prose text={server.learned(takeawayOf(view, lesson.data))} />;
}

function OutcomeFeedback({ view: { id, outcome } }: { view: EpisodeView }): ReactNode {
  const { learned: words, sources } = useWords();
  const { canOperate } = useSession();
  const say = useWrite((api, status: "success" | "failure") =>
    api("POST /api/episodes/:id/feedback", { id, body: { status } }),
  );
  const button = (status: "success" | "failure"): ReactNode => (
    <Button
      icon={status === "success" ? ThumbsUp : ThumbsDown}
      aria-pressed={outcome.source === "user" && outcome.status === status}
      busy={say.isPending && say.variables === status}
      onClick={() => say.mutate(status)}
    >
      {words.say[status]}
    </Button>
  );
  return (
    <footer className="verdict stack tight">
      <div className="heading">
        <div className="row muted" role="status">
          <OutcomeBadge status={outcome.status} />
          {outcome.status !== "unknown" && sources[outcome.source]}
        </div>
        {canOperate && (
          <div className="row">
            {words.didItWork} {button("success")} {button("failure")}
          </div>
        )}
      </div>
      <Failure error={say.error} />
    </footer>
  );
}
