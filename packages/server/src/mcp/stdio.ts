import { PassThrough, type Readable, type Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type Labels, labelsSchema, parseInput, type WarningEvent } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import type { JSONRPCMessage } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "./tools.ts";

export interface McpOptions {
  /** Standard input by default. */
  input?: Readable;
  /** Standard output by default. Nothing else may write to it. */
  output?: Writable;
  /** They go with every call. The model cannot change them, so with `user` it is shown no other user's facts. */
  labels?: Labels;
  signal?: AbortSignal;
  onWarning?(warning: WarningEvent): void;
}

const LAST_REPLIES_MS = 10_000;

/** Serves one client until its input ends or the signal aborts. The evolver stays open. */
export async function serveMcp(evolver: Evolver, options: McpOptions = {}): Promise<void> {
  const { input = process.stdin, output = process.stdout, signal, onWarning } = options;
  const labels = parseInput(labelsSchema, options.labels ?? {}, "labels");
  const warn = (code: string, message: string): void => onWarning?.({ type: "warning", code, message });
  // The SDK drops pending replies when its input ends, so it reads from a copy that never ends.
  const neverEnding = input.pipe(new PassThrough(), { end: false });
  const unanswered = new Set<unknown>();
  const transport = new (class extends StdioServerTransport {
    override async send(message: JSONRPCMessage): Promise<void> {
      await super.send(message);
      if ("id" in message) unanswered.delete(message.id);
    }
  })(neverEnding, output);
  const connection = serveStdio(() => createMcpServer(evolver, { writable: true, labels, warn }), {
    transport,
    onerror: ({ message }) => warn("mcp_fault", message),
  });

  const closed = new AbortController();
  const { onmessage, onclose } = transport;
  transport.onmessage = (message) => {
    if ("id" in message && "method" in message) unanswered.add(message.id);
    onmessage?.(message);
  };
  transport.onclose = () => {
    closed.abort();
    onclose?.();
  };

  const stop = signal ? AbortSignal.any([signal, closed.signal]) : closed.signal;
  await finished(input, { signal: stop, writable: false }).catch(() => {});
  input.unpipe(neverEnding);
  const deadline = performance.now() + LAST_REPLIES_MS;
  do await sleep(10);
  while (unanswered.size > 0 && !closed.signal.aborted && performance.now() < deadline);
  await connection.close();
}
