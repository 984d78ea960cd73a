import type { Run } from "@evolver/server/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Card } from "../ui/card.tsx";
import { Notice } from "../ui/states.tsx";
import { Markdown } from "./markdown.tsx";
import type { Timeline } from "./timeline.ts";

interface Props extends Pick<Run, "interrupted"> {
  end: NonNullable<Timeline["end"]>;
  modelless: boolean;
}

export function RunResult({ end, interrupted, modelless }: Props): ReactNode {
  const { run: words, apply, server } = useWords();
  const formats = useFormats();
  const { stop, answer, error, usage, episode } = end;
  const tokens = usage.inputTokens + usage.outputTokens;
  const cost = [
    words.steps(episode.steps.length),
    episode.durationMs && formats.duration(episode.durationMs),
    tokens && words.tokens(formats.number(tokens)),
    usage.cachedTokens && words.cached(formats.number(usage.cachedTokens)),
  ];
  // With no model, the answer is the result again, in English. Only after a failure does it add the reason.
  const saidAbove = modelless && episode.applied?.[0]?.result === "fixed";
  return (
    <Card
      title={interrupted ? words.interrupted : stop === "answered" ? words.answer : words.stops[stop]}
      hint={interrupted && words.interruptions[interrupted]}
      actions={
        <span className="row muted">
          {cost.filter(Boolean).join(" · ")}
          {end.recorded && <Link href={`/memory/episodes/${end.runId}`}>{words.openEpisode}</Link>}
        </span>
      }
    >
      {error && <Notice tone="bad">{server.error(error)}</Notice>}
      {episode.applied?.map(({ result, host }, at) => (
        <Notice key={at} tone={result === "fixed" ? "good" : result === "failed" ? "bad" : "warn"}>
          {apply.results[result](host)}
        </Notice>
      ))}
      {answer && !saidAbove && <Markdown text={answer} />}
    </Card>
  );
}
