import type { Forgetting, RecordName, RecordView } from "@evolver/learn";
import type { Api } from "@evolver/server/protocol";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { useLocation } from "wouter";
import { useRead, useWrite } from "../api/queries.ts";
import { useWithFilters } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { useJustReplaced } from "../ui/decision.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ShortList } from "../ui/lists.tsx";
import { Badge } from "../ui/marks.tsx";
import { Item } from "../ui/split.tsx";
import { Loaded } from "../ui/states.tsx";
import { EpisodeLinks } from "./episode-links.tsx";

const CACHED_TEXT: (keyof Api)[] = ["GET /api/memory/:id", "GET /api/memory/:id/history", "GET /api/episodes/:id"];

interface Props {
  record: RecordView;
  onForgotten(): void;
  onClose(): void;
}

export function ForgetDialog({ record, onForgotten, onClose }: Props): ReactNode {
  const { memory, forgetting } = useWords();
  const [, navigate] = useLocation();
  const withFilters = useWithFilters();
  const client = useQueryClient();
  const { id } = record;
  // The preview is not cached, so that nobody confirms after reading an outdated one.
  const preview = useRead("GET /api/memory/:id/forget-preview", { id }, { gcTime: 0 });
  const changed = useJustReplaced(preview.data && JSON.stringify(preview.data));
  const forget = useWrite(
    (api) => api("DELETE /api/memory/:id", { id }),
    () => {
      onForgotten();
      navigate(withFilters("/memory/records"), { replace: true });
      // Its text must not come back from the page's cache either.
      for (const key of CACHED_TEXT) client.removeQueries({ queryKey: [key] });
    },
  );
  return (
    <Dialog
      title={forgetting.title}
      action={memory.forget}
      danger
      tooSoon={!preview.data || changed}
      change={forget}
      onSubmit={() => preview.data && forget.mutate()}
      onClose={onClose}
    >
      <p className="muted">{forgetting.hint}</p>
      <Loaded query={preview}>{(data) => <Preview {...data} />}</Loaded>
    </Dialog>
  );
}

function Preview({ records, episodes, hosts, alsoIn }: Forgetting): ReactNode {
  const { forgetting } = useWords();
  if (records.length === 0) return <p>{forgetting.already}</p>;
  return (
    <>
      <Part title={forgetting.erased} hint={forgetting.counts(records.length, episodes.length)}>
        <RecordLinks records={records} />
        {/* Folded, so that what stays is in sight without scrolling. */}
        {episodes.length > 0 && (
          <details>
            <summary>{forgetting.whichEpisodes}</summary>
            <EpisodeLinks ids={episodes} />
          </details>
        )}
      </Part>
      {alsoIn.records.length + alsoIn.episodes.length > 0 ? (
        <Part title={forgetting.kept} hint={forgetting.keptHint(alsoIn.records.length, alsoIn.episodes.length)}>
          {alsoIn.records.length > 0 && <RecordLinks records={alsoIn.records} />}
          {alsoIn.episodes.length > 0 && <EpisodeLinks ids={alsoIn.episodes} />}
        </Part>
      ) : (
        <p className="muted">{forgetting.nowhereElse}</p>
      )}
      {hosts.length > 0 && (
        <Part title={forgetting.hosts} hint={forgetting.hostsHint}>
          <RecordLinks records={hosts} />
        </Part>
      )}
    </>
  );
}

function Part({ title, hint, children }: { title: string; hint: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="stack tight" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      <p className="muted">{hint}</p>
      {children}
    </section>
  );
}

function RecordLinks({ records }: { records: RecordName[] }): ReactNode {
  const { kinds, server } = useWords();
  return (
    <ShortList>
      {records.map(({ id, kind, title }) => (
        <Item key={id} href={`/memory/records/${id}`} title={server.title({ kind, title })}>
          <Badge tone="accent">{kinds[kind]}</Badge>
          <code>{id}</code>
        </Item>
      ))}
    </ShortList>
  );
}
