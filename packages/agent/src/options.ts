import {
  type ApprovalAnswer,
  type ApprovalRequest,
  type CompositeTool,
  EPISODE_LIMITS,
  EvolverError,
  type JsonObject,
  type Labels,
  type Language,
  type Llm,
  LONGEST_TIMER_MS,
  lazy,
  type Memory,
  type Plugin,
  parseInput,
  type Tool,
} from "@evolver/core";
import type { PromptLayers } from "@evolver/prompt";
import { redact as builtIn, type Redact } from "@evolver/redact";
import * as z from "zod";
import { type Grants, sessionGrants } from "./approval/grants.ts";
import { MODES, type Mode } from "./approval/modes.ts";
import type { AuditLog } from "./audit/entry.ts";
import type { Conversation } from "./conversation/conversation.ts";
import { failClosed } from "./redaction/values.ts";

/** A run that reaches one of these ends with a summary, which takes one more request. */
export interface Budget {
  /** Tool calls, denied and malformed ones included: 30 by default. */
  steps?: number;
  /** 30 minutes by default. Waiting for an approval does not count. */
  timeMs?: number;
  /** Input and output, over all requests. No limit by default. */
  tokens?: number;
}

export interface ApproveOptions {
  signal: AbortSignal;
  /** Why the call could not run with these arguments, if it could not. Ask before you answer `edit`. It changes nothing. */
  problemWithEdit(input: object): Promise<string | undefined>;
}

export interface AgentOptions {
  /** Without one, the agent can only run a request's `call`. */
  llm?: Llm;
  tools?: (Tool | CompositeTool)[];
  plugins?: Plugin[];
  /** A function is called when the memory is first needed, and again later if it failed. */
  memory?: Memory | (() => Promise<Memory>);
  /** `strict` by default. */
  mode?: Mode;
  /** Asks a person. Without it, a call that needs approval is denied. */
  approve?(request: ApprovalRequest, options: ApproveOptions): Promise<ApprovalAnswer>;
  /** Where "always" is kept. By default it lasts as long as the agent. */
  grants?: Grants;
  budget?: Budget;
  /** Takes the place of the built-in patterns, as one from `createRedactor` does. `false` turns all redaction off. */
  redact?: Redact | false;
  /** By default, that of a conversation's first task. */
  language?: Language;
  /** Replaces the prompt's first layer, which describes an operations agent. */
  role?: string;
  /** Replaces or leaves out any layer of the system prompt, such as `{ method: false }`. */
  layers?: PromptLayers;
  audit?: AuditLog;
  /** The model's context window: 64,000 by default. */
  contextTokens?: number;
  /** How long the memory, the grants, the audit log, and a `context`, `beforeRecord` or `afterRun` hook may take: 15 s by default. */
  patienceMs?: number;
}

export interface Verifier {
  /** Kept as the episode's `check`. The model is not shown it. */
  command?: string;
  /** Throw when the check cannot be made. A shell's `exitCode` and `output` also tell a mistyped check from a failed one. */
  run(signal: AbortSignal): Promise<{ ok: boolean; output?: string; exitCode?: number }>;
}

export interface RunRequest {
  query: string;
  /** By default, the first of `hosts`. */
  host?: string;
  /** The hosts that the model is told of. The tools decide which it can reach. */
  hosts?: string[];
  channel?: string;
  /** Given to every recall, and kept on the episode. What is learned about the label `user` is shown to that user alone. */
  labels?: Labels;
  signal?: AbortSignal;
  /** An earlier conversation to continue. The run adds its entries to this object. */
  conversation?: Conversation;
  /** Text that comes with the task, such as a log. The model gets it as data, and it is no part of the episode. */
  attachment?: string;
  /** The query is not a person's own words, as when an alert wrote it. Nothing in it then counts as theirs. */
  relayed?: boolean;
  /** Makes this one call, through the gate like any other, and asks no model. Its result is the run's answer. */
  call?: { name: string; input: JsonObject };
  /** Decides the outcome. Without one, the outcome is unknown. */
  verify?: Verifier;
}

/** The options, checked and with their defaults. */
export interface Settings
  extends Pick<AgentOptions, "llm" | "approve" | "language" | "role" | "layers" | "audit">,
    Required<Pick<AgentOptions, "plugins" | "mode" | "grants" | "contextTokens" | "patienceMs">> {
  tools: Map<string, Tool | CompositeTool>;
  budget: Required<Budget>;
  redact: Redact | false;
  openMemory?(): Promise<Memory>;
}

const duration = z.number().positive().max(LONGEST_TIMER_MS);

const optionsSchema = z.object({
  llm: z.object({ id: z.string(), generate: z.function() }).optional(),
  mode: z.enum(MODES).default("strict"),
  language: z.enum(["en", "zh"]).optional(),
  layers: z
    .partialRecord(
      z.enum(["role", "safety", "tools", "method", "memory"]),
      z.union([z.string(), z.literal(false)]).optional(),
    )
    .optional(),
  budget: z
    .strictObject({
      steps: z.int().positive().max(EPISODE_LIMITS.steps).default(30),
      timeMs: duration.default(30 * 60_000),
      tokens: z.int().positive().default(Number.MAX_SAFE_INTEGER),
    })
    .prefault({}),
  contextTokens: z.int().min(1_000).default(64_000),
  patienceMs: duration.default(15_000),
});

export function resolveOptions(options: AgentOptions): Settings {
  const { llm, plugins = [], grants = sessionGrants(), memory, redact } = options;
  return {
    ...options,
    ...parseInput(optionsSchema, options, "agent options"),
    llm,
    plugins,
    grants,
    tools: indexTools([...(options.tools ?? []), ...plugins.flatMap((plugin) => plugin.tools ?? [])]),
    redact: redact === false ? false : failClosed(redact ?? builtIn),
    openMemory: memory && lazy(() => (typeof memory === "function" ? memory() : memory)).get,
  };
}

export function requireLlm({ llm }: Settings): Llm {
  if (llm) return llm;
  throw new EvolverError("invalid_config", 'This agent has no "llm", so it can only run a request that has a "call".');
}

function indexTools(tools: (Tool | CompositeTool)[]): Settings["tools"] {
  const registry: Settings["tools"] = new Map();
  for (const tool of tools) {
    if (!/^[\w-]{1,64}$/.test(tool.name)) {
      throw new EvolverError("invalid_config", `The tool name "${tool.name}" must be 1 to 64 letters, digits, _ or -.`);
    }
    if (registry.has(tool.name)) {
      throw new EvolverError("invalid_config", `Two tools are named "${tool.name}". Rename one of them.`);
    }
    registry.set(tool.name, tool);
  }
  return registry;
}
