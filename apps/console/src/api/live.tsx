import type { Api, ClientMessage, Run, RunEntry, ServerMessage } from "@evolver/server/protocol";
import { type UseInfiniteQueryResult, useQueryClient } from "@tanstack/react-query";
import ReconnectingSocket from "partysocket/ws";
import { createContext, type ReactNode, use, useEffect, useRef, useState } from "react";
import { useThrottledCallback } from "use-debounce";
import { useSession } from "../shell/session.tsx";
import { usePages, useRead } from "./queries.ts";

interface Live {
  /** The latest runs, and any that has changed since. Absent until the server has answered. */
  runs?: Run[];
  /** Present while the connection is up. */
  socket?: ReconnectingSocket;
  lost: boolean;
}

const Context = createContext<Live>({ lost: false });

export const useLive = (): Live => use(Context);

function connect(token: string): ReconnectingSocket {
  const url = new URL("./api/socket", document.baseURI).href.replace(/^http/, "ws");
  const base64url = btoa(token).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const timing = { minReconnectionDelay: 500, maxReconnectionDelay: 5_000, connectionTimeout: 20_000 };
  return new ReconnectingSocket(url, ["evolver.v1", `bearer.${base64url}`], { ...timing, maxEnqueuedMessages: 0 });
}

function withRun(runs: Run[], run: Run): Run[] {
  const at = runs.findIndex(({ id }) => id === run.id);
  return at < 0 ? [run, ...runs] : runs.with(at, run);
}

/** Follows the state of every run that the token may see. */
export function LiveProvider({ children }: { children: ReactNode }): ReactNode {
  const { token } = useSession();
  const client = useQueryClient();
  const [live, setLive] = useState<Live>({ lost: false });

  useEffect(() => {
    const known = new Set<string>();
    const socket = connect(token);
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "ready") {
        setLive({ runs: message.runs, socket, lost: false });
        void client.invalidateQueries({ queryKey: ["runs"] });
      }
      if (message.type !== "run") return;
      setLive((now) => ({ ...now, runs: withRun(now.runs ?? [], message.run) }));
      if (message.run.state === "ended") void client.invalidateQueries();
      else if (!known.has(message.run.id)) void client.invalidateQueries({ queryKey: ["runs"] });
      known.add(message.run.id);
    };
    socket.onclose = () => {
      setLive(({ runs }) => ({ runs, lost: true }));
      // A socket cannot tell why it was refused. A request can, and signs out if the token is the cause.
      void client.invalidateQueries({ queryKey: ["whoami"] });
    };
    return () => {
      socket.onclose = null;
      socket.close();
    };
  }, [token, client]);

  return <Context value={live}>{children}</Context>;
}

/** Pages of runs, newest first. `latest` brings one that had not ended up to date. */
export function useRuns(filter: Api["GET /api/runs"]["query"]): {
  query: UseInfiniteQueryResult<{ items: Run[] }>;
  latest(run: Run): Run;
} {
  const { runs } = useLive();
  const query = usePages(["runs", filter], (api, after) => api("GET /api/runs", { query: { ...filter, after } }));
  return { query, latest: (run) => (run.state !== "ended" && runs?.find(({ id }) => id === run.id)) || run };
}

/**
 * A run's events in order. Those of an ended run are read anew, since the stored ones hide more secrets, and a reader
 * was not sent all. The calling component needs the run's id as its key.
 */
export function useEntries({ id, state }: Run): { received: RunEntry[]; error: unknown } {
  const stored = useRead("GET /api/runs/:id/events", { id }, { enabled: state === "ended" });
  const wasLive = useRef(state !== "ended").current;
  const watched = useWatched(id, wasLive && !stored.data);
  return { received: stored.data?.items ?? watched, error: stored.error };
}

/** Events as they happen, with any missed while disconnected. */
function useWatched(runId: string, enabled: boolean): RunEntry[] {
  const { socket } = useLive();
  const seen = useRef(new Map<number, RunEntry>()).current;
  const [entries, setEntries] = useState<RunEntry[]>([]);
  const show = useThrottledCallback(() => setEntries([...seen.values()].sort((a, b) => a.seq - b.seq)), 60);

  useEffect(() => {
    if (!socket || !enabled) return;
    const send = (message: ClientMessage): void => void socket.send(JSON.stringify(message));
    function receive({ data }: MessageEvent): void {
      const message: ServerMessage = JSON.parse(data);
      if (message.type !== "event" || message.runId !== runId) return;
      seen.set(message.seq, message);
      show();
    }
    socket.addEventListener("message", receive);
    send({ type: "watch", runId, after: [...seen.keys()].at(-1) });
    return () => {
      socket.removeEventListener("message", receive);
      send({ type: "unwatch", runId });
    };
  }, [socket, enabled, runId, seen, show]);

  return entries;
}
