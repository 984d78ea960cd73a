import { canonicalHost } from "@evolver/core";
import type { Page, RecordView } from "@evolver/learn";
import type { UseQueryResult } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead } from "../api/queries.ts";
import { ContentView } from "../memory/content-view.tsx";
import { Episodes } from "../memory/episode-links.tsx";
import { Records } from "../memory/record-list.tsx";
import { addressOf } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Card } from "../ui/card.tsx";
import { LoadedList } from "../ui/lists.tsx";
import { Time } from "../ui/marks.tsx";

export type Profile = Extract<RecordView, { kind: "host" }>;

/** How many of each list the page shows. The rest are a link away. */
const LATEST = 5;

export function HostPage({ name: host, profile }: { name: string; profile?: Profile }): ReactNode {
  const { hosts: words } = useWords();
  const { canOperate, hosts, model } = useSession();
  const reachedAs = canOperate && hosts.find((each) => canonicalHost(each) === host);
  const runs = useRead("GET /api/episodes", { query: { host, limit: LATEST } });
  const start = reachedAs && (
    <Link className="button primary" href={addressOf("/run", { host: reachedAs })}>
      <Play /> {words.start}
    </Link>
  );
  return (
    <>
      <Card title={host} hint={<LastSeen profile={profile} />} actions={start}>
        {profile && <ContentView record={profile} />}
        {profile && <Link href={`/memory/records/${profile.id}`}>{words.record}</Link>}
        {model && <Link href={addressOf("/run", { on: reachedAs || host })}>{words.watch}</Link>}
      </Card>
      <HostRecords host={host} kind="fact" />
      <HostRecords host={host} kind="lesson" />
      <HostRecords host={host} kind="preference" />
      <Latest title={words.runs} query={runs} all={addressOf("/memory/episodes", { host })}>
        {(views) => <Episodes views={views} />}
      </Latest>
    </>
  );
}

export function LastSeen({ profile }: { profile?: Profile }): ReactNode {
  const { hosts: words } = useWords();
  if (!profile) return words.unseen;
  return (
    <span>
      {words.seen} <Time at={profile.seenAt} />
    </span>
  );
}

function HostRecords({ host, kind }: { host: string; kind: "fact" | "lesson" | "preference" }): ReactNode {
  const { hosts: words } = useWords();
  const query = useRead("GET /api/memory", { query: { host, kind, limit: LATEST } });
  return (
    <Latest title={words.kinds[kind]} query={query} all={addressOf("/memory/records", { kind, host })}>
      {(records) => <Records records={records} />}
    </Latest>
  );
}

interface LatestProps<T> {
  title: string;
  query: UseQueryResult<Page<T>>;
  /** The address of the whole list. */
  all: string;
  children(items: T[]): ReactNode;
}

function Latest<T>({ title, query, all, children }: LatestProps<T>): ReactNode {
  const { hosts: words, soul } = useWords();
  return (
    <Card title={title} actions={query.data?.next && <Link href={all}>{words.all}</Link>}>
      <LoadedList query={query} empty={<p className="muted">{soul.notYet}</p>}>
        {children}
      </LoadedList>
    </Card>
  );
}
