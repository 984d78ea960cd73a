import type { Step } from "@evolver/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead } from "../api/queries.ts";
import { Learned } from "../run/learned.tsx";
import { StepView } from "../run/step.tsx";
import type { StepEntry } from "../run/timeline.ts";
import { useWords } from "../shell/preferences.tsx";
import { DescriptionList } from "../ui/card.tsx";
import { Command, Prose } from "../ui/code.tsx";
import { Badges, Time } from "../ui/marks.tsx";
import { Loaded } from "../ui/states.tsx";
import { labelOf, labelTexts } from "../words/formats.ts";

export function EpisodeDetail({ id }: { id: string }): ReactNode {
  const words = useWords();
  return (
    <Loaded query={useRead("GET /api/episodes/:id", { id })}>
      {({ episode, at, type }) => (
        <>
          <article className="card stack">
            <h2 className="title">{episode?.query ?? words.memory.pruned}</h2>
            <DescriptionList
              rows={[
                [words.memory.when, <Time key="at" at={at} />],
                [words.fields.host, episode?.host],
                [
                  words.fields.labels,
                  labelTexts(episode?.labels).length > 0 && <Badges names={labelTexts(episode?.labels)} />,
                ],
                [words.common.channel, episode?.channel],
                [words.fields.type, type && labelOf(words.types, type)],
                [words.run.injected, episode?.shown?.length ? <Shown ids={episode.shown} /> : null],
                [words.run.answer, episode?.answer && <Prose text={episode.answer} />],
                [words.run.check, episode?.check && <Command text={episode.check} />],
              ]}
            />
          </article>
          {episode?.steps.map((step, index) => (
            <StepView key={index} step={entryOf(step)} />
          ))}
          <Learned id={id} />
        </>
      )}
    </Loaded>
  );
}

function Shown({ ids }: { ids: string[] }): ReactNode {
  return (
    <span className="row">
      {ids.map((id) => (
        <Link key={id} href={`/memory/records/${encodeURIComponent(id)}`}>
          {id}
        </Link>
      ))}
    </span>
  );
}

function entryOf({ tool, input, output = "", ok, exitCode, host, durationMs, effect, refused }: Step): StepEntry {
  const step = { kind: "step", call: { id: "", name: tool, input }, output, durationMs, effect } as const;
  if (!refused) return { ...step, result: { output, ok, exitCode, host } };
  return {
    ...step,
    decision: { allowed: false, by: refused.by === "operator" ? "operator" : "rule", reason: refused.reason },
  };
}
