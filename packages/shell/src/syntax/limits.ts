export const COMMAND_LIMITS = {
  /** In characters. Linux passes no longer argument to a shell. */
  length: 131_072,
  /** Commands inside commands, as in `sudo bash -c "xargs …"`. */
  wrappers: 32,
  /** Occurrences of `<<`. */
  hereDocuments: 1000,
  /** Levels of the syntax tree. A subshell or a substitution takes three to six. */
  depth: 400,
  /** Characters read in all, counting what wrappers and expansions make the reader go over again. */
  work: 4_000_000,
} as const;

/** Says which size limit a command exceeds, if any. It is checked before parsing. */
export function exceededSizeLimit(command: string): string | undefined {
  const { length, hereDocuments } = COMMAND_LIMITS;
  if (command.length > length) return `is longer than ${length} characters`;
  return command.split("<<").length - 1 > hereDocuments ? `has more than ${hereDocuments} here-documents` : undefined;
}
