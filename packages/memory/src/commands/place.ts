// A stored step is text that says where it ran, so that whatever shows, exports or edits it keeps that:
//
//   # on host db-replica
//   cd /var/lib/postgresql && rm -rf 16/main
//
// The first line is there only when the run's steps did not all run on the host of its task.

const HOST_LINE = /^# on host (.+)\n/;
const FOLDER = /^cd (?:[^\s;&|']|'[^']*')+ && /;
/** After `cd DIR &&`, part of such a command would still run when the folder is missing. */
const SEVERAL_STATEMENTS = /[\n;]|\|\||(?<![&>])&(?![&>])/;

export interface Place {
  host?: string;
  folder?: string;
}

/** The command as a step that names its place. */
export function placed(command: string, { host, folder }: Place): string {
  const body = SEVERAL_STATEMENTS.test(command) ? `{\n${command}\n}` : command;
  const step = folder === undefined ? command : `cd ${quotedFolder(folder)} && ${body}`;
  return host === undefined ? step : `# on host ${host.replace(/\s+/g, " ")}\n${step}`;
}

/** The host that a step names, and what is run there. */
export function splitHost(step: string): { host?: string; command: string } {
  const [line = "", host] = HOST_LINE.exec(step) ?? [];
  return { host, command: step.slice(line.length) };
}

/** A step's own command, without its host or the `cd` that opens it. */
export function unplaced(step: string): string {
  const { command } = splitHost(step);
  return FOLDER.test(command) ? command.replace(FOLDER, "").replace(/^\{\n(.*)\n\}$/s, "$1") : command;
}

function quotedFolder(folder: string): string {
  const [, home = "", rest = ""] = /^(~(?:\/|$))?(.*)$/s.exec(folder.replace(/^-/, "./-")) ?? [];
  return home + (/^[\w./:@%+,-]*$/.test(rest) ? rest : `'${rest.replaceAll("'", "'\\''")}'`);
}
