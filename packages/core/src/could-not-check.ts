/** What a shell, `test` or sudo says when it cannot make sense of a command, or will not start it. */
const COMMAND_NOT_STARTED =
  /^(?:\S*sh|sudo|env|timeout): (?:-c: )?(?:(?:line )?\d+: )?(?:eval: )?(?:(?:line )?\d+: )?(?:[^\n]{1,200}: (?:command )?not found$|command not found: |[Ss]yntax error|unexpected EOF|(?:test|\[): |a (?:password|terminal) is required)|^ssh: (?:connect to host|Could not resolve)|^Host key verification failed/m;

/**
 * Whether a verification command failed without really running: its program is missing or not permitted, it is
 * mistyped, or its host was not reached. Such a failure does not mean that the fix failed.
 */
export function couldNotCheck({ exitCode, output = "" }: { exitCode?: number; output?: string }): boolean {
  return exitCode === 126 || exitCode === 127 || COMMAND_NOT_STARTED.test(output.trim().split("\n", 2).join("\n"));
}
