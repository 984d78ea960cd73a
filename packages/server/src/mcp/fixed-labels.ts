// Whoever sets up a connection may fix its labels. The model cannot change those, so it cannot ask as another user.

import { clip, EvolverError, type Labels, labelsSchema, parseInput } from "@evolver/core";

/** From the parameters of `/mcp?label=user=ada&label=role=web`. */
export function labelsInUrl(parameters: string[] = []): Labels {
  const pairs = parameters.map((parameter) => {
    const [, name, value] = /^([^=]+)=(.*\S.*)$/s.exec(parameter) ?? [];
    if (name !== undefined) return [name, value];
    throw new EvolverError("invalid_input", `Write a label as label=NAME=VALUE, not "${clip(parameter, 80)}".`);
  });
  return parseInput(labelsSchema, Object.fromEntries(pairs), "labels");
}

/** The model's labels with the connection's. Throws if they disagree. */
export function withFixedLabels(fixed: Labels, given: Labels = {}): Labels | undefined {
  for (const [name, value] of Object.entries(fixed)) {
    if (Object.hasOwn(given, name) && given[name] !== value) {
      throw new EvolverError(
        "invalid_input",
        `This connection has its own "${name}", which cannot be changed. Leave it out.`,
      );
    }
  }
  const labels = { ...given, ...fixed };
  return Object.keys(labels).length > 0 ? labels : undefined;
}
