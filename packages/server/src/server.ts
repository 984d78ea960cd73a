import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { EvolverError, messageOf } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import { createAdaptorServer } from "@hono/node-server";
import { WebSocketServer } from "ws";
import { Alerts } from "./alerts/alerts.ts";
import { type AppParts, createApp } from "./http/app.ts";
import { SOCKET_PROTOCOL } from "./http/guard.ts";
import { Incoming } from "./http/incoming.ts";
import { parseSettings, type ServerOptions, type Settings } from "./options.ts";
import { Runs } from "./runs/runs.ts";

export interface RunningServer {
  /** Such as "http://127.0.0.1:7411". */
  url: string;
  /** Takes nothing new, lets requests and runs end, learns what is pending, and closes the evolvers. */
  close(): Promise<void>;
}

const GOING_AWAY = 1001;
/** Longer than clients and proxies keep theirs, so that none sends a request on a connection that is being closed. */
const KEEP_ALIVE_MS = 65_000;
const CLOSE_HANDSHAKE_MS = 1_000;

/** Resolves once the store has answered and the port is open. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const settings = parseSettings(options);
  const scopes = new Set(settings.tokens.map(({ scope }) => scope));
  const evolvers = new Map([...scopes].map((scope) => [scope, options.evolver(scope)]));
  const closing = new AbortController();
  const runs = new Runs(settings, evolvers, closing.signal);
  const each = (work: (evolver: Evolver) => Promise<unknown>): Promise<unknown> =>
    Promise.all([...evolvers.values()].map(work));

  const parts = { settings, evolvers, runs, closing: closing.signal };
  const { http, sockets, alerts } = await listen(parts).catch(async (error: unknown) => {
    await runs.finish(0);
    await each((evolver) => evolver.close());
    throw error;
  });
  const url = urlOf(http.address() as AddressInfo);
  alerts.start(settings.origins[0] ?? url);
  const working = settings.work && each((evolver) => evolver.work({ signal: closing.signal }));

  async function drain(): Promise<void> {
    const { drainMs } = settings.limits;
    const deadline = AbortSignal.timeout(drainMs);
    closing.abort();
    const answered = new Promise((resolve) => http.close(resolve));
    // A connection that was busy a moment ago would otherwise stay open for its keep-alive time.
    const sweeping = setInterval(
      () => (deadline.aborted ? http.closeAllConnections() : http.closeIdleConnections()),
      50,
    );
    await runs.finish(drainMs / 2);
    await alerts.finish(drainMs / 4);
    for (const socket of sockets.clients) {
      socket.close(GOING_AWAY, "The server is shutting down.");
      setTimeout(() => socket.terminate(), CLOSE_HANDSHAKE_MS).unref();
    }
    await answered;
    clearInterval(sweeping);
    if (working) {
      const learned = each((evolver) => evolver.drain({ signal: deadline }));
      await learned.catch((error: unknown) => settings.warn("learning_paused", messageOf(error)));
    }
    await each((evolver) => evolver.close());
    await working;
  }

  let drained: Promise<void> | undefined;
  return {
    url,
    close() {
      drained ??= drain();
      return drained;
    },
  };
}

async function listen(
  parts: Omit<AppParts, "alerts">,
): Promise<{ http: Server; sockets: WebSocketServer; alerts: Alerts }> {
  const { port, bind, limits, staticDir, warn } = parts.settings;
  if (staticDir && !existsSync(staticDir)) throw new EvolverError("invalid_config", `There is no folder ${staticDir}.`);
  const evolvers = [...parts.evolvers.values()];
  if (new Set(evolvers.map(({ scope }) => scope)).size < evolvers.length) {
    throw new EvolverError(
      "invalid_config",
      'Two scopes share one memory. "evolver" must use the scope that it is given.',
    );
  }
  const alerts = new Alerts(parts.settings, parts.evolvers, parts.runs, parts.closing);
  const { fetch } = createApp({ ...parts, alerts });
  for (const evolver of evolvers) await evolver.episodes.list({ limit: 1 });
  await parts.runs.open();
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.bodyBytes,
    handleProtocols: (offered) => offered.has(SOCKET_PROTOCOL) && SOCKET_PROTOCOL,
  });
  const http = createAdaptorServer({
    fetch,
    websocket: { server: sockets },
    serverOptions: { IncomingMessage: Incoming },
    overrideGlobalObjects: false,
  }) as Server;
  http.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(http.listen(port, bind), "listening").catch((error: NodeJS.ErrnoException) => {
    throw cannotListen(parts.settings, error);
  });
  http.on("error", (error) => warn("server_error", messageOf(error)));
  return { http, sockets, alerts };
}

function cannotListen({ bind, port }: Settings, cause: NodeJS.ErrnoException): EvolverError {
  const why = cause.code === "EADDRINUSE" ? "it is in use. Choose another port." : cause.message;
  return new EvolverError("invalid_config", `Cannot listen on port ${port} of ${bind}: ${why}`, { cause });
}

function urlOf({ address, port }: AddressInfo): string {
  const reachable = address === "0.0.0.0" ? "127.0.0.1" : address === "::" ? "::1" : address;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
