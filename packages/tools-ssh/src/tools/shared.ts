import { clip, EvolverError, type JsonObject, parseInput, type Tool } from "@evolver/core";
import type { RiskRules } from "@evolver/shell";
import * as z from "zod";
import type { Ssh } from "../types.ts";
import type { OutputHistory } from "./output-history.ts";
import type { RedactorOf } from "./redactors.ts";

export interface ToolDependencies {
  ssh: Ssh;
  hosts: [string, ...string[]];
  rules?: RiskRules;
  /** Absent when redaction is off. */
  redact?(text: string): string;
  redactorOf: RedactorOf;
  outputs: OutputHistory;
}

/** Models write null or "" for an argument that they leave out. */
export function optional<T extends z.ZodType>(schema: T, description: string): z.ZodType<z.output<T> | undefined> {
  return z
    .preprocess((value) => (value === null || value === "" ? undefined : value), schema.optional())
    .optional()
    .describe(description);
}

/** Any text, checked when parsed: a list of hosts in the schema would defeat the provider's prompt cache. */
export function hostArgument({ hosts }: ToolDependencies): z.ZodType<string> {
  return optional(z.string().trim(), "One of the task's hosts. Leave it out for the first.").transform(
    (host, context) => {
      if (!host || hosts.includes(host)) return host || hosts[0];
      context.addIssue(`${JSON.stringify(clip(host, 80))} is not one of this task's hosts (${hosts.join(", ")})`);
      return z.NEVER;
    },
  );
}

export const pathArgument = z
  .string()
  .min(1)
  .max(4_096)
  .regex(/^\P{Cc}*$/u, "cannot hold control characters")
  .describe("The file's path.");

/** A tool whose `parameters` and `parse` come from one schema. */
export function defineTool<T>(
  name: string,
  schema: z.ZodType<T>,
  rest: Pick<Tool<T>, "description" | "assess" | "run">,
): Tool {
  const { properties = {}, required } = z.toJSONSchema(schema, { io: "input" });
  // Small servers turn a schema into a grammar, and fail on patterns and large bounds.
  const plain = Object.entries(properties).map(([key, value]) => {
    const { type, description } = value as JsonObject;
    return [key, { type, description }];
  });
  return {
    name,
    parameters: { type: "object", properties: Object.fromEntries(plain), required: required ?? [] },
    parse: (raw) => parseInput(schema, raw, `arguments for ${name}`),
    ...rest,
  };
}

export function invalidInput(message: string): EvolverError {
  return new EvolverError("invalid_input", message);
}
