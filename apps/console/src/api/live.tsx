import type { ClientMessage, Run, RunEntry, ServerMessage } from "@evolver/server/protocol";
import { useQueryClient } from "@tanstack/react-query";
import ReconnectingSocket from "partysocket/ws";
import { createContext, type ReactNode, use, useEffect, useRef, useState } from "react";
import { useThrottledCallback } from "use-debounce";
import { useSession } from "../shell/session.tsx";

interface Live {
  /** Newest first. Absent until the server has answered. */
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

/** Follows the state of every run in the scope, for a token that may see runs. */
export function LiveProvider({ children }: { children: ReactNode }): ReactNode {
  const { token, canOperate } = useSession();
  const client = useQueryClient();
  const [live, setLive] = useState<Live>({ lost: false });

  useEffect(() => {
    if (!canOperate) return;
    const socket = connect(token);
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "ready") setLive({ runs: message.runs, socket, lost: false });
      if (message.type !== "run") return;
      setLive((now) => ({ ...now, runs: withRun(now.runs ?? [], message.run) }));
      if (message.run.state === "ended") void client.invalidateQueries();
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
  }, [token, canOperate, client]);

  return <Context value={live}>{children}</Context>;
}

/** A run's events in order, with any missed while disconnected. The calling component needs the run's id as its key. */
export function useEntries(runId: string): RunEntry[] {
  const { socket } = useLive();
  const seen = useRef(new Map<number, RunEntry>()).current;
  const [entries, setEntries] = useState<RunEntry[]>([]);
  const show = useThrottledCallback(() => setEntries([...seen.values()].sort((a, b) => a.seq - b.seq)), 60);

  useEffect(() => {
    if (!socket) return;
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
  }, [socket, runId, seen, show]);

  return entries;
}
