import type { Counts } from "@evolver/learn";
import type { ReactNode } from "react";
import { useFormats, useWords } from "../shell/preferences.tsx";

/** How an action or a skill has fared, with each figure named. */
export function Results({ successes, failures, unknown, confidence }: Counts & { confidence: number }): ReactNode {
  const { results: words } = useWords();
  const { exact, percent } = useFormats();
  const known = successes + failures;
  const parts = [
    known > 0 && words.worked(exact(successes), exact(known), percent(successes / known)),
    known > 0 && words.confidence(percent(confidence)),
    unknown > 0 && words.unknown(exact(unknown)),
    known + unknown === 0 && words.untried,
  ];
  return <span className="results muted">{parts.map((part, at) => part && <span key={at}>{part} </span>)}</span>;
}
