import { EventEmitter, once } from "node:events";
import type { AgentEvent } from "@evolver/core";

export interface EventSink {
  /** Aborts when the caller's signal does, or the consumer leaves. */
  signal: AbortSignal;
  emit(event: AgentEvent): void;
  /** Resolves when the consumer has dealt with every event so far, or the signal aborts. */
  delivered(): Promise<void>;
}

/**
 * Not a generator, because a generator that is waiting for its next event cannot be told that its consumer has left.
 * `produce` must not reject.
 */
export function streamEvents(
  caller: AbortSignal | undefined,
  produce: (sink: EventSink) => Promise<void>,
): AsyncIterableIterator<AgentEvent> {
  const consumerLeft = new AbortController();
  const signal = caller ? AbortSignal.any([caller, consumerLeft.signal]) : consumerLeft.signal;
  const changes = new EventEmitter();
  const queue: AgentEvent[] = [];
  let producing: Promise<void> | undefined;
  let finished = false;
  let consumerWaiting = false;

  const sink: EventSink = {
    signal,
    emit(event: AgentEvent): void {
      queue.push(event);
      consumerWaiting = false;
      changes.emit("produced");
    },
    async delivered(): Promise<void> {
      if (!consumerWaiting) await once(changes, "waiting", { signal }).catch(() => {});
    },
  };

  return {
    [Symbol.asyncIterator](): AsyncIterableIterator<AgentEvent> {
      return this;
    },
    async next(): Promise<IteratorResult<AgentEvent>> {
      if (consumerLeft.signal.aborted) return { done: true, value: undefined };
      producing ??= produce(sink).finally(() => {
        finished = true;
        changes.emit("produced");
      });
      while (queue.length === 0 && !finished) {
        consumerWaiting = true;
        changes.emit("waiting");
        await once(changes, "produced");
      }
      const value = queue.shift();
      return value ? { done: false, value } : { done: true, value: await producing };
    },
    async return(): Promise<IteratorResult<AgentEvent>> {
      consumerLeft.abort();
      return { done: true, value: await producing };
    },
  };
}
