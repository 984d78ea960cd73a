/** What memory needs to know about a command. There is one reader for shell commands and one for other tools' calls. */
export interface CommandReader {
  /** Equal for two spellings of one command. */
  key(command: string): string;
  /** The commands that are chained in it. */
  parts(command: string): string[];
  /** Without its targets: "systemctl restart". */
  action(command: string): string;
  /** Whether it is meant to change something. */
  changes(command: string): boolean;
  /** Whether something is gone after it: data, a process or a package. */
  destroys(command: string): boolean;
  /** Whether it must never be run, and so never be advice. */
  isForbidden(command: string): boolean;
}
