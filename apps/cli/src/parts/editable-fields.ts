import { patchSchemas, type RecordKind } from "@evolver/memory";
import type * as z from "zod";

/** The fields of a kind that a person may change, each with whether it holds a list. */
export function editableFields(kind: RecordKind): { name: string; isList: boolean }[] {
  const shape: Record<string, z.ZodType> = kind === "host" || kind === "runbook" ? {} : patchSchemas[kind].shape;
  // A lesson's place has flags of its own.
  const { host: _host, labels: _labels, ...fields } = shape;
  return Object.entries(fields).map(([name, schema]) => ({ name, isList: schema.safeParse([]).success }));
}
