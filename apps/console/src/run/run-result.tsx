import type { Run } from "@evolver/server/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Card } from "../ui/card.tsx";
import { Notice } from "../ui/states.tsx";
import { AppliedResults } from "./applied-results.tsx";
import { Learned } from "./learned.tsx";
import { Markdown } from "./markdown.tsx";
import type { Timeline } from "./timeline.ts";

export function RunResult({
  end,
  interrupted,
}: { end: NonNullable<Timeline["end"]> } & Pick<Run, "interrupted">): ReactNode {
  const { run: words, server } = useWords();
  const formats = useFormats();
  const { stop, answer, error, usage, episode } = end;
  const tokens = usage.inputTokens + usage.outputTokens;
  const cost = [
    words.steps(episode.steps.length),
    episode.durationMs && formats.duration(episode.durationMs),
    tokens && words.tokens(formats.number(tokens)),
    usage.cachedTokens && words.cached(formats.number(usage.cachedTokens)),
  ];
  return (
    <>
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
        <AppliedResults applied={episode.applied} />
        {answer && <Markdown text={answer} />}
      </Card>
      {end.recorded ? <Learned id={end.runId} /> : <Notice tone="warn">{words.notRecorded}</Notice>}
    </>
  );
}
