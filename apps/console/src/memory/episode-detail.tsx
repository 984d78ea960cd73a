import type { Episode, Step } from "@evolver/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead } from "../api/queries.ts";
import { isNotFound } from "../api/request.ts";
import { HostNames } from "../run/host-names.tsx";
import { Learned } from "../run/learned.tsx";
import { Markdown } from "../run/markdown.tsx";
import { StepView } from "../run/step.tsx";
import type { StepEntry } from "../run/timeline.ts";
import { NotFound } from "../shell/not-found.tsx";
import { useWords } from "../shell/preferences.tsx";
import { DescriptionList } from "../ui/card.tsx";
import { Command } from "../ui/code.tsx";
import { ShortList } from "../ui/lists.tsx";
import { OutcomeBadge, Time } from "../ui/marks.tsx";
import { Item } from "../ui/split.tsx";
import { Loaded } from "../ui/states.tsx";
import { labelOf, labelTexts } from "../words/formats.ts";
import { LabelLinks, RecordTitle } from "./content-view.tsx";
import { EpisodeLinks } from "./episode-links.tsx";
import { RecordMarks } from "./record-list.tsx";

export function EpisodeDetail({ id }: { id: string }): ReactNode {
  const words = useWords();
  const view = useRead("GET /api/episodes/:id", { id });
  const channel = view.data?.episode?.channel;
  const run = useRead("GET /api/runs/:id", { id }, { enabled: channel === "web" || channel === "alert" }).data;
  const hosts = view.data?.episode ? hostsOf(view.data.episode) : [];
  if (isNotFound(view.error)) return <NotFound {...words.memory.noSuchEpisode} />;
  return (
    <Loaded query={view}>
      {({ episode, at, type, outcome, learned }) => (
        <>
          <article className="card stack">
            <header className="stack tight">
              <h2 className="title">{episode?.query ?? words.memory.pruned}</h2>
              <div className="row muted">
                <OutcomeBadge status={outcome.status} />
                {outcome.status !== "unknown" && <span>{words.sources[outcome.source]}</span>}
                <code>{id}</code>
                {run && <Link href={`/run/${encodeURIComponent(id)}`}>{words.memory.itsRun}</Link>}
              </div>
            </header>
            <DescriptionList
              rows={[
                [words.memory.when, <Time key="at" at={at} exact />],
                [words.fields.host, hosts.length > 0 && <HostNames hosts={hosts} />],
                [
                  words.fields.labels,
                  labelTexts(episode?.labels).length > 0 && <LabelLinks labels={labelTexts(episode?.labels)} />,
                ],
                [words.memory.continues, episode?.continues && <EpisodeLinks ids={[episode.continues]} />],
                [words.memory.correction, episode?.correction],
                [words.common.channel, episode?.channel],
                [words.fields.type, type && labelOf(words.types, type)],
                [words.run.injected, recordLinks(episode?.shown)],
                [
                  words.memory.lessons,
                  recordLinks(learned?.changes.flatMap(({ id, kind }) => (kind === "lesson" ? id : []))),
                ],
                [words.fields.note, outcome.note],
                [words.run.answer, episode?.answer && <Markdown text={episode.answer} />],
                [words.run.check, episode?.check && <Command text={episode.check} />],
              ]}
            />
          </article>
          {episode?.steps.map((step, index) => (
            <StepView key={index} step={entryOf(step)} namesHost={hosts.length > 1} />
          ))}
          <Learned id={id} />
        </>
      )}
    </Loaded>
  );
}

function hostsOf({ host, steps }: Episode): string[] {
  const places = [{ host }, ...steps.flatMap((step) => [step, ...(step.hosts ?? [])])];
  return [...new Set(places.flatMap((place) => place.host ?? []))];
}

function recordLinks(ids: string[] = []): ReactNode {
  const links = [...new Set(ids)].map((id) => <RecordLink key={id} id={id} />);
  return links.length > 0 && <ShortList>{links}</ShortList>;
}

function RecordLink({ id }: { id: string }): ReactNode {
  const { data: record } = useRead("GET /api/memory/:id", { id });
  return (
    <Item href={`/memory/records/${encodeURIComponent(id)}`} title={record ? <RecordTitle record={record} /> : id}>
      {record && <RecordMarks record={record} />}
    </Item>
  );
}

function entryOf({ tool, input, output = "", durationMs, effect, refused, ...ran }: Step): StepEntry {
  const { ok, exitCode, host, hosts } = ran;
  const step = { kind: "step", call: { id: "", name: tool, input }, output, durationMs, effect } as const;
  if (!refused) return { ...step, result: { output, ok, exitCode, host, hosts } };
  return {
    ...step,
    decision: { allowed: false, by: refused.by === "operator" ? "operator" : "rule", reason: refused.reason },
  };
}
