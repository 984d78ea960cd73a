import { AGENT_FLAGS, YES } from "./flags.ts";
import type { CommandSpec } from "./spec.ts";

export const undoCommand: CommandSpec = {
  usage: "undo <run>",
  summary: "Restore the files that a run, or the last, changed with the file tools",
  flags: [
    YES,
    ...AGENT_FLAGS.filter(({ syntax }) => syntax.startsWith("--mode ")),
    { syntax: "--dry-run", help: "only show what would be restored" },
    { syntax: "--ssh-config <file>", help: "read this in place of the one that the run used" },
  ],
  examples: ["undo last", "undo 3f2a9c1e --dry-run"],
  load: async () => (await import("../commands/undo.ts")).undo,
};
