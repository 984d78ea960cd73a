import { type JsonObject, parseInput, type Tool } from "@evolver/core";
import * as z from "zod";

export interface ToolDefinition<Schema extends z.ZodObject>
  extends Omit<Tool<z.output<Schema>>, "parameters" | "parse"> {
  input: Schema;
}

/** A tool whose JSON Schema and validation both come from one zod schema. */
export function defineTool<Schema extends z.ZodObject>(definition: ToolDefinition<Schema>): Tool<z.output<Schema>> {
  const { input, ...tool } = definition;
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(input, { io: "input" });
  return { ...tool, parameters: parameters as JsonObject, parse: (raw) => parseInput(input, raw, "arguments") };
}
