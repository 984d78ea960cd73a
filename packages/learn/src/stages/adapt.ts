import { clip } from "@evolver/core";
import type { Finding, Move, Stage } from "../api/stage.ts";
import { sight } from "../hosts/sighting.ts";
import { MAX_COMMAND } from "../runs/moves.ts";
import { commandOf, hostOf } from "../runs/steps.ts";

/** Learns the surroundings: what each host is and has, and what its operator refused. */
export const adapt: Stage = {
  name: "adapt",
  run({ episode, moves, anatomy, outcome }) {
    const proven = outcome.status === "success" ? (anatomy?.fix ?? []) : [];
    const names = new Set(moves.flatMap(({ host }) => host ?? []));
    const hosts = [...names].map((name): Finding => {
      const here = ({ host }: Move): boolean => host === name;
      return {
        kind: "host",
        name,
        seen: sight(
          moves.filter(here),
          proven.filter((move) => here(move) && move.folder === undefined),
        ),
      };
    });
    const refusals = episode.steps
      .filter(({ refused }) => refused?.by === "operator")
      .map(
        (step): Finding => ({
          kind: "preference",
          command: clip(commandOf(step), MAX_COMMAND),
          reason: clip(step.refused?.reason ?? "", 1_000),
          host: hostOf(step, episode),
        }),
      );
    return { findings: [...hosts, ...refusals] };
  },
};
