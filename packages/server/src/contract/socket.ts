import * as z from "zod";
import type { Identity } from "./identity.ts";
import { approvalAnswer, name, runRequest } from "./requests.ts";
import type { Run, RunEntry } from "./runs.ts";

/** Chosen by the client, and repeated in the `ok` or `error` that answers the message. */
const ref = z.string().max(200).optional();

export const clientMessage = z.discriminatedUnion("type", [
  /** Also watches the run from its first event. */
  runRequest.extend({ type: z.literal("start"), ref }),
  /** Sends the events past `after`, then each as it happens. After a reconnection, give the last `seq` seen. */
  z.strictObject({ type: z.literal("watch"), ref, runId: name, after: z.int().nonnegative().optional() }),
  z.strictObject({ type: z.literal("unwatch"), ref, runId: name }),
  z.strictObject({ type: z.literal("answer"), ref, runId: name, approvalId: name, answer: approvalAnswer }),
  z.strictObject({ type: z.literal("cancel"), ref, runId: name }),
]);

export type ClientMessage = z.input<typeof clientMessage>;

export type ServerMessage =
  /** The first message. `runs` and `next` are the first page of `GET /api/runs`. */
  | { type: "ready"; identity: Identity; runs: Run[]; next?: string }
  /** Any run of the scope started or changed its state, watched or not. */
  | { type: "run"; run: Run }
  | ({ type: "event"; runId: string } & RunEntry)
  | { type: "ok"; ref?: string; runId: string }
  | { type: "error"; ref?: string; code: string; message: string };
