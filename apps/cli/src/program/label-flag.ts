import type { Labels } from "@evolver/core";
import { InvalidArgumentError } from "commander";
import { assignment, type Flag } from "./spec.ts";

export function labelFlag(help: string): Flag {
  return { syntax: "--label <name=value>", help: `${help}; repeat for more`, parse: withLabel };
}

function withLabel(text: string, previous: Labels = {}): Labels {
  const [written, rest] = assignment(text, "role=web");
  const [name, value] = [written.toLowerCase(), rest.trim()];
  // Were it ignored, `user=$NAME` with the variable unset would make a private fact everyone's.
  if (value === "") throw new InvalidArgumentError(`Give "${name}" a value.`);
  if (Object.hasOwn(previous, name) && previous[name] !== value)
    throw new InvalidArgumentError(`A label has one value, and "${name}" is "${previous[name]}" already.`);
  return { ...previous, [name]: value };
}
