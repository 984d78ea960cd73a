import type { ReactNode } from "react";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Card } from "../ui/card.tsx";
import { Prose } from "../ui/code.tsx";
import { Notice } from "../ui/states.tsx";
import { Learned } from "./learned.tsx";
import type { Timeline } from "./timeline.ts";

export function RunResult({ end }: { end: NonNullable<Timeline["end"]> }): ReactNode {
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
        title={stop === "answered" ? words.answer : words.stops[stop]}
        actions={<span className="muted">{cost.filter(Boolean).join(" · ")}</span>}
      >
        {error && <Notice tone="bad">{server.error(error)}</Notice>}
        {answer && <Prose text={answer} />}
      </Card>
      {end.recorded ? <Learned id={end.runId} /> : <Notice tone="warn">{words.notRecorded}</Notice>}
    </>
  );
}
