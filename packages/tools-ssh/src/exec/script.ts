/** There is no terminal, so nothing may wait for a person. */
const ENVIRONMENT =
  "PAGER=cat GIT_PAGER=cat SYSTEMD_PAGER=cat GIT_TERMINAL_PROMPT=0 DEBIAN_FRONTEND=noninteractive EDITOR=false VISUAL=false";

/** One word of POSIX shell that stands for exactly this text. */
export function quote(text: string): string {
  return /^[\w/.,:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The braces make a script that is cut off in transit a syntax error, rather than a shorter command. */
export function scriptFor(
  command: string,
  { input, sudoPassword }: { input?: string; sudoPassword?: string } = {},
): string {
  // The space keeps a command that starts with a dash from being read as an option of eval.
  const evaluate = `eval ${quote(command.startsWith("-") ? ` ${command}` : command)}`;
  const body = input === undefined ? `${evaluate} </dev/null` : `printf %s ${quote(input)} | ${evaluate}`;
  return `{ export ${ENVIRONMENT}; ${sudoPassword === undefined ? "" : sudoFunction(sudoPassword)}${body}; } 2>&1\n`;
}

/**
 * Gives sudo its password without a file (the disk may be full), an argument, or the command's own standard input.
 * The password is tried once, with `-v`. Where sudoers keeps no time stamp, printenv serves as the askpass program.
 */
function sudoFunction(password: string): string {
  const fresh = "command sudo -n -v 2>/dev/null </dev/null";
  return [
    `sudo() { ${fresh} || printf '%s\\n' ${quote(password)} | command sudo -S -p '' -v || return;`,
    `if ${fresh}; then command sudo "$@";`,
    `else EVOLVER_SUDO=${quote(password)} SUDO_ASKPASS=$(command -v printenv) command sudo -A -p EVOLVER_SUDO "$@"; fi;`,
    // sudo's time stamp belongs to its parent process, so the shell must not hand its own process over to it.
    "return $?; }; ",
  ].join(" ");
}
