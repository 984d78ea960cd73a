import { createMcpHandler } from "@modelcontextprotocol/server";
import { type Caller, may } from "../access/callers.ts";
import type { Settings } from "../options.ts";
import { createMcpServer } from "./tools.ts";

/** Keeps no session: each request is served for its own token, which the app has checked with Host and Origin. */
export function answerMcp(request: Request, body: unknown, caller: Caller, warn: Settings["warn"]): Promise<Response> {
  const handler = createMcpHandler(() => createMcpServer(caller.evolver, may(caller, "record"), warn));
  return handler.fetch(request, { parsedBody: body });
}
