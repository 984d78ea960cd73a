import { type ApprovalAnswer, parseInput, within } from "@evolver/core";
import type { WebSocket } from "ws";
import type * as z from "zod";
import { type Caller, identityOf, requireRole } from "../access/callers.ts";
import { clientMessage, type ServerMessage } from "../contract/socket.ts";
import { toClientError } from "../errors.ts";
import { parseJson } from "../http/bodies.ts";
import type { Settings } from "../options.ts";
import type { Runs } from "./runs.ts";

const PING_MS = 30_000;
/** Past this wait for the store, `ready` has only the runs of this process. */
const LIST_MS = 10_000;
/** A client that is this far behind is dropped, and catches up when it reconnects. */
const MAX_UNSENT_BYTES = 16 * 2 ** 20;

/** Speaks the socket protocol with one client until the connection closes. */
export function serveSocket(socket: WebSocket, caller: Caller, runs: Runs, { warn }: Settings): void {
  const views = runs.seenBy(caller);
  /** The last `seq` that was sent of each. */
  const watched = new Map<string, number>();
  /** Watched runs whose new events are about to be sent. */
  const due = new Set<string>();
  const send = (message: ServerMessage): void => socket.send(JSON.stringify(message));
  const dropIfBehind = (): void => {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  };

  /** What reads runs takes turns, so that `ready` is first and no event is missed or sent twice. */
  let turn: Promise<unknown> = within(LIST_MS, undefined, () => views.list({}))
    .catch(() => ({ items: views.listLive(), next: undefined }))
    .then(({ items, next }) => send({ type: "ready", identity: identityOf(caller), runs: items, next }));
  function inTurn(work: () => Promise<void> | void): Promise<void> {
    const done = turn.then(work);
    turn = done.catch(() => {});
    return done;
  }

  async function sendEvents(runId: string, after: number): Promise<void> {
    const entries = await views.entries(runId, after);
    for (const entry of entries) send({ type: "event", runId, ...entry });
    watched.set(runId, entries.at(-1)?.seq ?? after);
  }

  function catchUp(runId: string): Promise<void> | undefined {
    due.delete(runId);
    const after = watched.get(runId);
    return after === undefined ? undefined : sendEvents(runId, after);
  }

  async function handle(message: z.output<typeof clientMessage>): Promise<void> {
    const { ref } = message;
    if (message.type !== "watch" && message.type !== "unwatch") requireRole(caller, "operate");
    if (message.type === "start") {
      const { id: runId } = await runs.start(caller, message);
      return inTurn(() => {
        send({ type: "ok", ref, runId });
        return sendEvents(runId, 0);
      });
    }
    const { runId } = message;
    if (message.type === "watch") await inTurn(() => sendEvents(runId, message.after ?? 0));
    else if (message.type === "unwatch") await inTurn(() => void watched.delete(runId));
    else if (message.type === "cancel") await runs.cancel(caller, runId);
    else await runs.answer(caller, runId, message.approvalId, message.answer as ApprovalAnswer);
    await inTurn(() => send({ type: "ok", ref, runId }));
  }

  socket.on("message", async (data: Buffer) => {
    let ref: string | undefined;
    try {
      dropIfBehind();
      if (socket.readyState !== socket.OPEN) return;
      caller.countRequest();
      const raw = parseJson(data, "message");
      if (raw instanceof Object && "ref" in raw && typeof raw.ref === "string") ref = raw.ref;
      await handle(parseInput(clientMessage, raw, "message"));
    } catch (error) {
      await inTurn(() => send({ type: "error", ref, ...toClientError(error, warn) }));
    }
  });

  const unsubscribe = views.subscribe((runId, run) => {
    dropIfBehind();
    // If the store fails now, the run's next change sends what was missed.
    if (!due.has(runId)) inTurn(() => catchUp(runId)).catch(() => {});
    due.add(runId);
    if (run) void inTurn(() => send({ type: "run", run }));
  });

  let alive = true;
  const pinging = setInterval(() => {
    if (!alive) return socket.terminate();
    alive = false;
    socket.ping();
  }, PING_MS);
  socket.on("pong", () => {
    alive = true;
  });
  socket.on("close", () => {
    clearInterval(pinging);
    unsubscribe();
  });
}
