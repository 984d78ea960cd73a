import type { Application } from "@evolver/core";
import type { ReactNode } from "react";
import { useWords } from "../shell/preferences.tsx";
import { Notice } from "../ui/states.tsx";

/** What came of each lesson that a run applied, in the page's language. */
export function AppliedResults({ applied = [] }: { applied?: Application[] }): ReactNode {
  const { apply: words } = useWords();
  return applied.map(({ result, host }, at) => (
    <Notice key={at} tone={result === "fixed" ? "good" : result === "failed" ? "bad" : "warn"}>
      {words.results[result](host)}
    </Notice>
  ));
}
