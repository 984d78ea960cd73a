export const COMMAND_LIMITS = {
  /** In characters. Linux passes no longer argument to a shell. */
  length: 131_072,
  /** Commands inside commands, as in `sudo bash -c "xargs …"`. */
  wrappers: 32,
  /** Levels of the syntax tree. A subshell or a substitution takes three to six. */
  depth: 400,
  /** Characters read in all, counting what wrappers and expansions make the reader go over again. */
  work: 4_000_000,
} as const;
