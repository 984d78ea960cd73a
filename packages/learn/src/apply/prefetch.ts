import { CENSUS, hostId, RECORDS } from "@evolver/memory/internal";
import type { Finding, Study } from "../api/stage.ts";
import { fixKey, lessonId } from "../runs/identity.ts";
import { EDGES, edgeId, USES, useId } from "./counters.ts";
import { GONE } from "./gone.ts";
import { taskOf } from "./lessons.ts";

/** The docs that applying a study will probably read. Loading them together spares a remote store its round trips. */
export function keysLikelyRead({ findings, episode }: Study): string[] {
  return [CENSUS, ...findings.flatMap((finding) => keysOf(finding, taskOf(episode)))];
}

function keysOf(finding: Finding, task: string): string[] {
  switch (finding.kind) {
    case "lesson": {
      const id = lessonId(fixKey(finding.lesson, task));
      return [RECORDS + id, GONE + id];
    }
    case "acquittal":
      return [RECORDS + lessonId(fixKey({ commands: [], volatile: [] }, task))];
    case "host":
      return [RECORDS + hostId(finding.name)];
    case "edge":
      return [EDGES + edgeId(finding.situation, finding.action)];
    case "use":
      return [USES + useId(finding.of, finding.name)];
    default:
      return [];
  }
}
