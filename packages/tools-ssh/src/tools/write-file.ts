import type { Tool } from "@evolver/core";
import * as z from "zod";
import { fileChange, MAX_FILE } from "./change-file.ts";
import { applyEdit, withLineEndsOf } from "./edit.ts";
import { defineTool, hostArgument, optional, pathArgument, type ToolDependencies } from "./shared.ts";

const KEEPS = "It keeps a backup, the owner and the mode, and uses sudo if that is needed.";

export function writeFileTool(deps: ToolDependencies): Tool {
  const schema = z.object({
    path: pathArgument,
    content: z.string().max(MAX_FILE).describe("The whole text of the file."),
    host: hostArgument(deps),
  });
  return defineTool("write_file", schema, {
    description: `Creates a text file on a host, or replaces all of it. ${KEEPS}`,
    ...fileChange<z.output<typeof schema>>(deps, {
      verb: "write",
      creates: true,
      apply: (before, { content }) => withLineEndsOf(before, content),
    }),
  });
}

export function editFileTool(deps: ToolDependencies): Tool {
  const schema = z.object({
    path: pathArgument,
    old_text: z.string().min(1).max(MAX_FILE).describe("The exact text to replace. It must occur once."),
    new_text: z.string().max(MAX_FILE).describe("What takes its place."),
    all: optional(z.boolean(), "Replace every occurrence."),
    host: hostArgument(deps),
  });
  return defineTool("edit_file", schema, {
    description: `Replaces text in a file on a host. ${KEEPS}`,
    ...fileChange<z.output<typeof schema>>(deps, {
      verb: "edit",
      creates: false,
      apply: (before, edit) => applyEdit(before, edit, MAX_FILE),
    }),
  });
}
