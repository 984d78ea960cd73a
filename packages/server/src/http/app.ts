import type { IncomingMessage } from "node:http";
import { isEvolverError, type Lazy, lazy, parseInput } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import { upgradeWebSocket } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { type Context, Hono } from "hono";
import { routePath } from "hono/route";
import type { WebSocket } from "ws";
import { type Caller, createAuthenticator, hasRole } from "../access/callers.ts";
import { createOriginCheck } from "../access/origin.ts";
import type { Alerts } from "../alerts/alerts.ts";
import type { Role } from "../contract/identity.ts";
import { type Route, type RouteName, routes } from "../contract/routes.ts";
import { ignoredInput } from "../contract/scope.ts";
import { ServerError, shuttingDown, statusOf, toClientError } from "../errors.ts";
import { labelsInUrl } from "../mcp/fixed-labels.ts";
import { createMcpServer } from "../mcp/tools.ts";
import type { Settings } from "../options.ts";
import type { Runs } from "../runs/runs.ts";
import { serveSocket } from "../runs/socket.ts";
import { Undos } from "../runs/undo.ts";
import { jsonBody, jsonLines, limitedBody } from "./bodies.ts";
import { type Env, strictHeaders, tokenGuard } from "./guard.ts";
import { type Call, handlers } from "./handlers.ts";
import { createMetrics } from "./metrics.ts";
import { describeApi } from "./openapi.ts";

export interface AppParts {
  settings: Settings;
  evolvers: Map<string, Evolver>;
  runs: Runs;
  alerts: Alerts;
  closing: AbortSignal;
}

export function createApp(parts: AppParts): Hono<Env> {
  const { settings, evolvers, runs, alerts, closing } = parts;
  const { limits, staticDir, warn } = settings;
  const checkOrigin = createOriginCheck(settings);
  const authenticate = createAuthenticator(settings, (scope) => evolvers.get(scope) as Evolver);
  const metrics = createMetrics(evolvers, runs, alerts);
  const undos = new Undos(settings, runs, closing);
  const needs = (role: Role) => tokenGuard(authenticate, role);
  const app = new Hono<Env>();

  app.use(strictHeaders(), async (c, next) => {
    const started = performance.now();
    await next();
    if (closing.aborted) c.header("Connection", "close");
    const route = `${c.req.method} ${routePath(c)}`;
    metrics.observe(c.get("caller")?.scope, route, c.res.status, (performance.now() - started) / 1000);
  });
  app.use((c, next) => {
    checkOrigin(c.req.header("host"), c.req.header("origin"));
    if (closing.aborted) throw shuttingDown();
    return next();
  });

  for (const [name, route] of Object.entries(routes) as [RouteName, Route][]) {
    const [method, path] = name.split(" ") as [string, string];
    app.on(method, path, needs(route.role), (c) => answer(c, name, parts, undos));
  }
  const description = lazy(describeApi);
  app.get("/api/openapi.json", needs("read"), async (c) => c.json(await description.get()));
  app.get("/api/socket", needs("read"), socketHandler(parts));
  app.all("/mcp", needs("read"), async (c) => {
    const body = c.req.method === "POST" ? await jsonBody(c.env.incoming, limits.bodyBytes) : undefined;
    const caller = c.get("caller");
    const connection = { writable: hasRole(caller, "record"), labels: labelsInUrl(c.req.queries("label")), warn };
    // MCP keeps no session here, so each request gets the tools of its own token.
    const handler = createMcpHandler(() => createMcpServer(caller.evolver, connection));
    return handler.fetch(c.req.raw, { parsedBody: body });
  });
  app.get("/metrics", needs("read"), async (c) =>
    c.text(await metrics.report(c.get("caller").scope), 200, {
      "Content-Type": "text/plain; version=0.0.4; charset=utf-8",
    }),
  );
  app.get("/health", healthHandler(evolvers));
  app.all("/api/*", needs("read"), noSuchRoute);
  if (staticDir) {
    app.get("*", (c, next) => {
      c.header("Cache-Control", "no-cache");
      return serveStatic({ root: staticDir })(c, next);
    });
  }
  app.all("*", noSuchRoute);

  app.onError((error, c) => {
    // A client that hung up in the middle of its request is no fault of the server.
    const failure = toClientError(error, c.env.incoming.errored ? () => {} : warn);
    if (failure.code === "unauthorized") c.header("WWW-Authenticate", "Bearer");
    if (error instanceof ServerError && error.retryAfterSeconds)
      c.header("Retry-After", String(error.retryAfterSeconds));
    return c.json({ error: failure }, statusOf(failure.code));
  });
  return app;
}

function noSuchRoute(): never {
  throw new ServerError("not_found", "There is no such route. GET /api/openapi.json lists them.");
}

async function answer(
  c: Context<Env>,
  name: RouteName,
  { settings, runs, alerts }: AppParts,
  undos: Undos,
): Promise<Response> {
  const route: Route = routes[name];
  const caller = c.get("caller");
  // A form sends an empty value for a filter that is not set.
  const given = Object.fromEntries(Object.entries(c.req.query()).filter(([, value]) => value !== ""));
  const query = route.query && parseInput(route.query, given, "query");
  const body = await bodyFor(route, c.env.incoming, settings.limits);
  const handler = handlers[name] as (call: Call) => Promise<object>;
  const id = c.req.param("id") ?? "";
  const reply = await handler({
    caller,
    evolver: caller.evolver,
    runs,
    alerts,
    undos,
    agent: settings.agent,
    id,
    query,
    body,
  });
  if (route.lines !== "reply") return c.json(reply);
  return c.body(await jsonLines(reply as AsyncIterable<unknown>), 200, { "Content-Type": "application/x-ndjson" });
}

async function bodyFor(route: Route, request: IncomingMessage, limits: Settings["limits"]): Promise<unknown> {
  if (route.lines === "body") return limitedBody(request, limits.importBytes);
  const json = jsonBody(request, limits.bodyBytes);
  if (route.body) return parseInput(route.body, await json, "body");
  // A route that takes no body ignores one, JSON or not, unless it names a scope.
  const ignored = await json.catch((error: unknown) => {
    if (!isEvolverError(error, "invalid_input")) throw error;
  });
  parseInput(ignoredInput, ignored, "body");
  return undefined;
}

function socketHandler({ settings, runs }: AppParts): (c: Context<Env>) => Promise<Response> {
  const open = new Map<Caller, number>();
  return async (c) => {
    const caller = c.get("caller");
    const count = (change: number): void => void open.set(caller, (open.get(caller) ?? 0) + change);
    if (c.req.header("upgrade")?.toLowerCase() !== "websocket") {
      throw new ServerError("invalid_input", "This route is a WebSocket.");
    }
    if ((open.get(caller) ?? 0) >= settings.limits.sockets) {
      throw new ServerError("rate_limited", `This token has ${settings.limits.sockets} sockets open.`);
    }
    return upgradeWebSocket(c, {
      onOpen(_event, { raw }) {
        count(1);
        serveSocket(raw as WebSocket, caller, runs, settings);
      },
      onClose: () => count(-1),
    });
  };
}

/** Anyone can call this route, so it reveals only whether the store is up, and checks at most once a second. */
function healthHandler(evolvers: Map<string, Evolver>): (c: Context<Env>) => Promise<Response> {
  const [evolver] = [...evolvers.values()] as [Evolver];
  const isUp: Lazy<boolean> = lazy(async () => {
    const page = await evolver.episodes.list({ limit: 1 }).catch(() => undefined);
    setTimeout(() => isUp.release(), 1_000).unref();
    return page !== undefined;
  });
  return async (c) => {
    if (await isUp.get()) return c.json({ status: "ok" });
    throw new ServerError("store_unavailable", "The store does not answer.");
  };
}
