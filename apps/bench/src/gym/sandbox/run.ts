import { execFile } from "node:child_process";

export interface CommandResult {
  /** 124 when it was ended for taking too long or writing too much. */
  exitCode: number;
  output: string;
}

/** The only environment variables that a sandbox's processes get. */
export const BARE_ENV = { PATH: "/usr/sbin:/usr/bin" };

/** Runs a program with `input` on its standard input. A non-zero exit is a result. */
export function run(program: string, args: string[], input = "", maxBuffer = 1 << 20): Promise<CommandResult> {
  return new Promise((resolve, reject) => {
    const options = { env: BARE_ENV, timeout: 120_000, maxBuffer, killSignal: "SIGKILL" } as const;
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      if (error?.code === "ENOENT") reject(error);
      else resolve({ exitCode: error ? Number(error.code) || 124 : 0, output: stdout + stderr });
    });
    // A program may end without reading its input.
    child.stdin?.on("error", () => {}).end(input);
  });
}

export const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** A shell command that writes `text` to `path`. */
export const writeFile = (path: string, text: string, mode = "644"): string =>
  `printf %s ${quote(text)} | install -D -m ${mode} /dev/stdin ${path}`;
