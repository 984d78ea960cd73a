import type * as z from "zod";
import type { failure } from "./contract/replies.ts";
import type { RouteName, Routes } from "./contract/routes.ts";

export type { Identity, Role } from "./contract/identity.ts";
export type { Run, RunEntry, RunEvent } from "./contract/runs.ts";
export type { ClientMessage, ServerMessage } from "./contract/socket.ts";

/** Every route by method and path, such as `Api["GET /api/memory/:id"]["reply"]`. This entry holds types only. */
export type Api = {
  [Name in RouteName]: {
    query: Routes[Name] extends { query: infer Schema } ? z.input<Schema> : undefined;
    body: Routes[Name] extends { body: infer Schema } ? z.input<Schema> : undefined;
    reply: z.output<Routes[Name]["reply"]>;
  };
};

/** The body of every response that is not a 200. */
export type Failure = z.output<typeof failure>;
