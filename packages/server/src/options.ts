import type { Agent, AgentOptions } from "@evolver/agent";
import { type Labels, parseInput, type WarningEvent } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import * as z from "zod";
import type { AgentExtras } from "./agent-extras.ts";
import { type AlertOptions, alertOptionsSchema } from "./alerts/options.ts";
import { ROLES, type Role } from "./contract/identity.ts";
import { withDefaultGrants } from "./grants/default-grants.ts";

export interface Token {
  token: string;
  role: Role;
  /** The only tenant that it can see: "default" by default. */
  scope?: string;
  /** Narrows the agent's hosts for this token, and the runs that it can watch. */
  hosts?: string[];
}

export interface ServerAgent extends AgentExtras {
  /** No other can be reached. The first is the default. */
  hosts: string[];
  /** One run's options. Its tools must reach only these hosts, and the first by default. */
  options(run: { scope: string; hosts: string[] }): Omit<AgentOptions, "memory" | "approve">;
  /** The labels that a run on these hosts has, unless its request gives them other values. */
  labels?(hosts: string[]): Labels;
  /** `createAgent` by default. */
  create?(options: AgentOptions): Agent;
}

const positive = (fallback: number) =>
  z
    .int()
    .positive()
    .max(2 ** 31 - 1)
    .default(fallback);

const limitsSchema = z.strictObject({
  /** Of a request's body or a socket's message. */
  bodyBytes: positive(8 * 2 ** 20),
  importBytes: positive(2 ** 30),
  /** For each token, socket messages included. */
  requestsPerMinute: positive(30_000),
  /** Open at once, for each token. */
  sockets: positive(64),
  /** In progress at once, for each scope. Diagnoses of alerts have a limit of their own. */
  runs: positive(8),
  /** The newest runs that are kept in the store: this many of people's and as many of alerts', for each scope. */
  keptRuns: positive(2_000),
  /** How long a run is kept. It also goes when its episode is pruned. */
  runDays: positive(90),
  /** How long a question waits before it counts as a denial. */
  approvalMs: positive(5 * 60_000),
  /** How long `close` waits for requests, runs and learning. */
  drainMs: positive(20_000),
});

export type Limits = z.output<typeof limitsSchema>;

export interface ServerOptions {
  /** Called once for each scope that a token names. The server closes what it returns. */
  evolver(scope: string): Evolver;
  tokens: Token[];
  /** Without one, the server is a memory only. */
  agent?: ServerAgent;
  /** 7411 by default; 0 takes a free one. */
  port?: number;
  /** The address to listen on: 127.0.0.1 by default. */
  bind?: string;
  /** The names by which it is reached besides loopback, such as "https://evolver.example.com". */
  origins?: string[];
  /** A folder that is served at "/" without a token, such as the built console. */
  staticDir?: string;
  /** false: leaves learning and jobs to a worker. */
  work?: boolean;
  limits?: Partial<Limits>;
  alerts?: AlertOptions;
  onWarning?(warning: WarningEvent): void;
  /** A line for the log, such as what became of an alert. */
  onNotice?(message: string): void;
}

const name = z.string().trim().min(1);
const tokenSchema = z.strictObject({
  token: z.string().regex(/^[!-~]{1,512}$/, "give up to 512 ASCII characters, without spaces"),
  role: z.enum(ROLES),
  scope: name.default("default"),
  hosts: z.array(name).optional(),
});

const optionsSchema = z.object({
  tokens: z
    .array(tokenSchema)
    .min(1, "give at least one")
    .refine((tokens) => new Set(tokens.map(({ token }) => token)).size === tokens.length, "two are the same"),
  port: z.int().min(0).max(65_535).default(7411),
  bind: name.default("127.0.0.1"),
  origins: z
    .array(z.url({ protocol: /^https?$/, error: "give a URL such as https://evolver.example.com" }))
    .default([]),
  work: z.boolean().default(true),
  limits: limitsSchema.prefault({}),
  alerts: alertOptionsSchema.prefault({}),
});

/** The options, checked and with their defaults. */
export type Settings = z.output<typeof optionsSchema> &
  Pick<ServerOptions, "evolver" | "agent" | "staticDir"> & {
    warn(code: string, message: string): void;
    notice(message: string): void;
  };

export function parseSettings(options: ServerOptions): Settings {
  return {
    ...options,
    ...parseInput(optionsSchema, options, "server options"),
    agent: options.agent && withDefaultGrants(options.agent),
    warn: (code, message) => options.onWarning?.({ type: "warning", code, message }),
    notice: (message) => options.onNotice?.(message),
  };
}
