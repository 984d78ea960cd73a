import { clip } from "@evolver/core";
import type { Finding, Stage } from "../api/stage.ts";
import { sight } from "../hosts/sighting.ts";
import { commandOf, MAX_COMMAND } from "../runs/moves.ts";

/** Learns the surroundings: what each host is and has, and what its operator refused. */
export const adapt: Stage = {
  name: "adapt",
  run({ episode, moves }) {
    const names = new Set(moves.flatMap(({ host }) => host ?? []));
    const hosts = [...names].map(
      (name): Finding => ({ kind: "host", name, seen: sight(moves.filter(({ host }) => host === name)) }),
    );
    const refusals = episode.steps
      .filter(({ refused }) => refused?.by === "operator")
      .map(
        (step): Finding => ({
          kind: "preference",
          command: clip(commandOf(step), MAX_COMMAND),
          reason: clip(step.refused?.reason ?? "", 1_000),
          host: step.host ?? episode.host,
        }),
      );
    return { findings: [...hosts, ...refusals] };
  },
};
