const MAX_CAUSE = 240;
/** "Cause:" at the start of a line or as a heading, in any of Markdown's dresses. */
const LABELLED =
  /(?:^|(?<=[.。] ?))[ \t>#*_-]*(?:(?:the )?(?:root )?cause(?: was| is)?|起因|根因|根本原因|原因)[*_ ]*(?:[:：]|\n)[*_\s]*(.+)/im;
const IN_PROSE = /\b(?:because|caused by|due to|the (?:root )?(?:cause|problem|culprit) was)\b|由于|因为|导致|原因是/i;
/** A sentence in which the agent explains itself, and not the fault. */
const OF_ITSELF = /\b(?:I|we)\b|我/;

/** Pure. The sentence of an answer that says why the problem arose. */
export function causeIn(answer: string): string | undefined {
  const labelled = LABELLED.exec(answer)?.[1];
  const sentences = (labelled ?? answer).split(/(?<=[.!?])\s+|(?<=[。！？])|\n+/);
  const found = labelled ? sentences[0] : sentences.find((each) => IN_PROSE.test(each) && !OF_ITSELF.test(each));
  // What stands in brackets is detail of this one time: a process id, a size, a user.
  const cause = found
    ?.replace(/\*\*|^\s*[-*] |\s?\([^()]*\d[^()]*\)|（[^（）]*\d[^（）]*）/g, "")
    .trim()
    .replace(/[.。]$/, "");
  const unknown = /^(?:unknown|unclear|not (?:known|found|clear)|不明|未知|尚未|不清楚)/i.test(cause ?? "");
  return cause && cause.length <= MAX_CAUSE && !unknown ? cause : undefined;
}
