import type { Step } from "@evolver/core";
import { storedSteps, toolCall } from "@evolver/memory/text";
import type { StepReader, StepReading } from "../api/reader.ts";
import { traitsOf } from "./traits.ts";

/** Keeps a call by the tool's name and arguments. It counts as a change unless the name says get, list or the like. */
export const anyToolReader = {
  name: "any-tool",
  read({ tool, input, output = "" }: Step): StepReading {
    const command = toolCall(tool, input);
    return {
      command,
      effect: storedSteps.changes(command) ? "change" : "look",
      operands: [...command.matchAll(/:"([^"]{3,200})"/g)].map(([, value = ""]) => value),
      traits: traitsOf(command, tool, output),
    };
  },
} satisfies StepReader;
