import { parseInput } from "@evolver/core";
import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { type Caller, requireRole } from "../access/callers.ts";
import type { Role } from "../contract/identity.ts";
import { ignoredInput } from "../contract/scope.ts";

export type Env = { Bindings: HttpBindings; Variables: { caller: Caller } };

export const SOCKET_PROTOCOL = "evolver.v1";

export function strictHeaders(): MiddlewareHandler {
  const [self, none] = [["'self'"], ["'none'"]];
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: self,
      imgSrc: [...self, "data:"],
      objectSrc: none,
      baseUri: none,
      formAction: none,
      frameAncestors: none,
    },
    xFrameOptions: "DENY",
    // The server speaks plain HTTP, so this header is left to the proxy that ends TLS.
    strictTransportSecurity: false,
  });
}

/** Admits a request whose token has the role and is within its rate, and whose query names no scope. */
export function tokenGuard(authenticate: (token: string | undefined) => Caller, role: Role): MiddlewareHandler<Env> {
  return async (c, next) => {
    c.header("Cache-Control", "no-store");
    const caller = authenticate(tokenOf(c));
    c.set("caller", caller);
    caller.countRequest();
    requireRole(caller, role);
    parseInput(ignoredInput, c.req.query(), "query");
    await next();
  };
}

/** A browser cannot give a WebSocket a header, and a URL gets logged, so there the token comes as a subprotocol. */
function tokenOf({ req }: Context): string | undefined {
  const bearer = /^bearer +(\S+)$/i.exec(req.header("authorization") ?? "")?.[1];
  const offered = /(?:^|[ ,])bearer\.([\w-]+)/.exec(req.header("sec-websocket-protocol") ?? "")?.[1];
  return bearer ?? (offered && Buffer.from(offered, "base64url").toString());
}
