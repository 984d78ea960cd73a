import type { Stage } from "../api/stage.ts";
import { taskOf } from "../apply/lessons.ts";

/** Names the texts by which the findings will be recalled, so that they are embedded before the commit. */
export const store: Stage = {
  name: "store",
  run({ episode, findings }) {
    const wordings = findings.flatMap((finding) => {
      if (finding.kind === "fact") return [finding.text];
      if (finding.kind === "preference") return [taskOf(episode), `${finding.command} ${finding.reason}`];
      return finding.kind === "lesson" ? [taskOf(episode)] : [];
    });
    return { wordings };
  },
};
