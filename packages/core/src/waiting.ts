import { EvolverError } from "./error.ts";

export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Rejects with the code `aborted` when the signal fires, or `graceMs` later. It does not stop work that has begun. */
export function unlessAborted<T>(work: () => T | Promise<T>, signal?: AbortSignal, graceMs = 0): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let onAbort: () => void;
  return new Promise<T>((resolve, reject) => {
    const giveUp = (): void => reject(new EvolverError("aborted", "The call was aborted.", { cause: signal?.reason }));
    onAbort = graceMs > 0 ? () => (timer = setTimeout(giveUp, graceMs)) : giveUp;
    if (signal?.aborted) return giveUp();
    signal?.addEventListener("abort", onAbort);
    Promise.resolve(work()).then(resolve, reject);
  }).finally(() => {
    signal?.removeEventListener("abort", onAbort);
    clearTimeout(timer);
  });
}

/** Gives `work` a signal that aborts after `ms` or with `signal`, and then rejects even if the work ignores it. */
export async function within<T>(
  ms: number,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => T | Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const limit = new AbortController();
  const abort = (): void => limit.abort(signal?.reason);
  const timer = setTimeout(() => limit.abort(new Error(`no answer in ${ms / 1000} s`)), Math.min(ms, LONGEST_TIMER_MS));
  signal?.addEventListener("abort", abort);
  try {
    return await unlessAborted(() => work(limit.signal), limit.signal);
  } catch (error) {
    throw limit.signal.aborted ? limit.signal.reason : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
