import iconv from "iconv-lite";
import type { Shell } from "../connection/shell.ts";
import type { ExecResult } from "../types.ts";
import { Capture, type CaptureOptions } from "./capture.ts";

/** Output can arrive after the exit status. If the channel still stays open, a background process holds it. */
const SILENCE_MS = 1_500;
const LINGER_MS = 5_000;

export interface RunOptions extends CaptureOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** Ends the shell's processes, and tells whether all are gone. */
  terminate?(): Promise<boolean>;
}

/** Sends a script to a waiting shell, and follows it to its end. */
export async function runScript({ channel }: Shell, script: string, options: RunOptions): Promise<ExecResult> {
  const capture = new Capture(options);
  const finished = new AbortController();
  let exit: { exitCode?: number; signal?: string } | undefined;
  let silence: NodeJS.Timeout | undefined;
  let deadline: NodeJS.Timeout | undefined;
  const receive = (chunk: Buffer): void => {
    capture.add(chunk);
    silence?.refresh();
  };

  const ending = await new Promise<"closed" | "background" | "timeout" | "abort">((resolve) => {
    // On a busy machine a timer can fire ahead of data that has already arrived.
    const leave = (): void => void setImmediate(resolve, "background");
    deadline = setTimeout(resolve, options.timeoutMs, "timeout");
    options.signal?.addEventListener("abort", () => resolve(exit ? "background" : "abort"), {
      signal: finished.signal,
    });
    channel.stderr.on("data", receive);
    channel.on("data", receive).on("close", () => resolve("closed"));
    channel.on("exit", (code: number | null, signal?: string) => {
      if (finished.signal.aborted) return;
      exit = code === null ? { signal } : { exitCode: code };
      clearTimeout(deadline);
      silence = setTimeout(leave, SILENCE_MS);
      deadline = setTimeout(leave, LINGER_MS);
    });
    channel.end(iconv.encode(script, options.encoding));
  });
  finished.abort(ending);
  clearTimeout(deadline);
  clearTimeout(silence);

  const stopped = ending === "timeout" || ending === "abort";
  const mayBeRunning = stopped && !(await options.terminate?.());
  channel.off("data", receive).stderr.off("data", receive);
  channel.close();
  return {
    ...capture.finish(),
    ...exit,
    timedOut: ending === "timeout",
    aborted: ending === "abort",
    disconnected: ending === "closed" && !exit,
    mayBeRunning,
    background: ending === "background",
  };
}
