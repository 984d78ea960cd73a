import type { Run } from "@evolver/server/protocol";
import { useIsFetching, useQueryClient } from "@tanstack/react-query";
import { History, SendHorizontal } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import { useRuns } from "../api/live.tsx";
import { useRead, useWrite } from "../api/queries.ts";
import { ApiError } from "../api/request.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { useDraft } from "../ui/draft.ts";
import { Field, Form, TextBox } from "../ui/form.tsx";
import { Empty, Failure, Loaded } from "../ui/states.tsx";
import { RunView } from "./run-view.tsx";

/** As many as the server lets a thread have. */
const LONGEST_THREAD = 100;
const EVENTS = { queryKey: ["GET /api/runs/:id/events"] };

/** A run with those that it follows up and those that follow it up. */
export function Thread({ id }: { id: string }): ReactNode {
  const { run: words } = useWords();
  const query = useRead("GET /api/runs/:id", { id });
  if (query.error instanceof ApiError && query.error.status === 404) {
    return (
      <Empty icon={History} {...words.gone}>
        <Link href={`/memory/episodes/${encodeURIComponent(id)}`}>{words.openEpisode}</Link>
      </Empty>
    );
  }
  return <Loaded query={query}>{(run) => <Runs opened={run} />}</Loaded>;
}

function Runs({ opened }: { opened: Run }): ReactNode {
  const { canOperate, hosts } = useSession();
  const { query, latest } = useRuns({ thread: opened.thread, limit: LONGEST_THREAD });
  const runs = (query.data?.items.length ? query.data.items.toReversed() : [opened]).map(latest);
  const last = runs.at(-1) as Run;
  useScrollTo(query.data && opened.continues ? opened.id : undefined);
  return (
    <>
      {runs.map((run) => (
        <RunView key={run.id} run={run} />
      ))}
      {canOperate && last.hosts.every((host) => hosts.includes(host)) && <FollowUp last={last} />}
    </>
  );
}

/** Brings a run into view once, when the runs above it have their events and so their height. */
function useScrollTo(id: string | undefined): void {
  const client = useQueryClient();
  const loading = useIsFetching(EVENTS);
  const done = useRef(false);
  useEffect(() => {
    // The count that was rendered does not yet have the requests that this render began.
    if (!id || done.current || loading + client.isFetching(EVENTS) > 0) return;
    done.current = true;
    document.getElementById(id)?.scrollIntoView();
  }, [id, loading, client]);
}

/** While a run goes on it is shown only if it holds text, as when someone else's follow-up came first. */
function FollowUp({ last }: { last: Run }): ReactNode {
  const { run: words, language } = useWords();
  const [query, setQuery, discard] = useDraft(`follow-up ${last.thread}`, "");
  const send = useWrite((api) => api("POST /api/runs", { body: { query, continues: last.id, language } }), discard);
  const ended = last.state === "ended";
  if (!ended && !query) return null;
  return (
    <Form className="card follow-up" error={send.error} onSubmit={() => ended && send.mutate()}>
      <Field name="query" label={words.followUp}>
        <TextBox required rows={2} placeholder={words.followUpExample} value={query} onChange={setQuery} />
      </Field>
      <Failure error={send.error} />
      <div className="heading">
        <p className="muted grow">{ended ? words.followUpHint : words.followUpWaits}</p>
        <Button look="primary" type="submit" icon={SendHorizontal} busy={send.isPending} disabled={!ended}>
          {words.send}
        </Button>
      </div>
    </Form>
  );
}
