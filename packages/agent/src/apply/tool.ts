import {
  type CompositeTool,
  clip,
  EvolverError,
  isSecretSlot,
  type JsonObject,
  parseInput,
  type RecallItem,
  type RunPlace,
} from "@evolver/core";
import * as z from "zod";
import type { RunRequest } from "../options.ts";
import { applyPlan } from "./apply-plan.ts";

export const APPLY_TOOL = "apply_lesson";

/** A fix may install packages or move data, and nobody is there to choose a time for it. */
const FIX_SECONDS = 600;

export interface ApplyOptions {
  /** The tool that runs a command, and takes `command`, `host` and `timeout`: `ssh_execute` by default. */
  shell?: string;
}

// Models write null for what they leave out, and a number for a process id.
const inputSchema = z.object({
  id: z.string().trim().min(1),
  values: z.record(z.string(), z.union([z.string(), z.number().transform(String)])).nullish(),
  host: z.string().trim().nullish(),
  answer: z.string().trim().nullish(),
});
type Input = z.output<typeof inputSchema>;

/** Confirms, fixes and checks by one proven lesson. The agent's memory must have `planLesson`, as an evolver does. */
export function applyLessonTool({ shell = "ssh_execute" }: ApplyOptions = {}): CompositeTool<Input> {
  return {
    name: APPLY_TOOL,
    description: "Runs the confirm, fix and check of a lesson marked Apply. It stops unless the confirm fits.",
    parameters: {
      type: "object",
      properties: {
        id: { type: "string" },
        values: { type: "object", description: "Each slot's value.", additionalProperties: { type: "string" } },
        host: { type: "string" },
        answer: {
          type: "string",
          description: "If the task needs nothing more, your final answer. It is given only if the check passes.",
        },
      },
      required: ["id"],
    },
    parse: (raw) => parseInput(inputSchema, raw, `arguments for ${APPLY_TOOL}`),
    secretsIn: ({ values }) =>
      Object.entries(values ?? {}).flatMap(([name, value]) => (isSecretSlot(name) ? value : [])),
    offer,
    async compose({ id, values, host: named, answer }, context) {
      const { memory, labels } = context;
      const host = named || context.host;
      if (!memory?.planLesson) throw new EvolverError("unsupported", "This run has no memory that can apply lessons.");
      if (!host) throw new EvolverError("invalid_input", "Name the host to apply the lesson on.");
      const plan = await memory.planLesson({ id, host, labels, values: values ?? {} });
      if (plan.status !== "ready") throw new EvolverError("invalid_input", plan.message);

      context.say([`${plan.id}: ${plan.problem}`, ...(plan.note ? [`Note: ${plan.note}`] : [])].join("\n"));
      const { result, output, check } = await applyPlan(plan, {
        look: (command, purpose) => context.call(shell, { command, host }, purpose),
        fix: (command) => context.call(shell, { command, host, timeout: FIX_SECONDS }, "fix"),
        signal: context.signal,
      });
      const { fixKey, targets } = plan;
      const ok = result === "fixed";
      const applied = { lesson: plan.id, fixKey, targets, host, result };
      return { ok, output, check, applied, ...(ok && answer && { answer }) };
    },
  };
}

async function offer({ id, kind, confirm }: RecallItem, place: RunPlace): Promise<string | undefined> {
  const { host, labels, memory } = place;
  if (kind !== "lesson" || !confirm?.length || host === undefined) return undefined;
  const plan = await memory?.planLesson?.({ id, host, labels });
  if (!plan || plan.status === "refused") return undefined;
  const names = plan.status === "ready" ? [] : plan.slots.map(({ name }) => name);
  const call = `${APPLY_TOOL}(${id}${names.length > 0 ? `; values: ${names.join(", ")}` : ""})`;
  // Unless it is told, a model first makes the very looks that the tool would.
  return `Apply: ${call} does the confirm itself, so look first only for a value or a note that the task leaves open.`;
}

/** The part of a request that applies a lesson with no model. Add the host to it. */
export function applyRequest(lesson: {
  id: string;
  values?: Record<string, string>;
}): Pick<RunRequest, "query" | "call" | "relayed"> {
  const { id, values = {} } = lesson;
  const shown = Object.entries(values).flatMap(([name, value]) => (isSecretSlot(name) ? [] : `${name}=${value}`));
  const input: JsonObject = { id, values };
  // Nobody wrote this query, so no fact is learned from it.
  return { query: clip(["apply", id, ...shown].join(" "), 2_000), call: { name: APPLY_TOOL, input }, relayed: true };
}
