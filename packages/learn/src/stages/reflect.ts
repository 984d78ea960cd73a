import type { Finding, Stage } from "../api/stage.ts";
import { sentenceOf } from "../facts/statement.ts";
import { Grounds } from "../model/grounding.ts";
import { readReflection } from "../model/reply.ts";
import { reflectionRequest } from "../model/request.ts";

const MAX_FACTS = 3;

/** Asks the model why the run went as it did, and for lasting facts. It keeps only what the episode bears out. */
export const reflect: Stage = {
  name: "reflect",
  async run(study, { ask, warn }) {
    const { anatomy, moves, repeat, episode } = study;
    const trivial = !anatomy || moves.length < 2 || anatomy.fix.length + anatomy.deadEnds.length === 0;
    if (repeat || trivial) return undefined;
    const reply = await ask(() => reflectionRequest(study));
    if (!reply) return undefined;
    const reflection = readReflection(reply.text);
    if (!reflection) {
      warn({
        type: "warning",
        code: "model_fallback",
        message: "Learning by rules this time: the model's answer was not the JSON that was asked for.",
      });
      return undefined;
    }

    const grounds = new Grounds(study);
    const note = reflection.lesson.trim().replace(/\s+/g, " ");
    const claims = reflection.facts.filter((claim) => claim !== null).slice(0, MAX_FACTS);
    const findings = claims
      .filter((claim) => grounds.allowsFact(claim))
      .map(
        (claim): Finding => ({ kind: "fact", ...claim, text: sentenceOf(claim), host: episode.host, source: "model" }),
      );
    const grounded = grounds.allowsNote(note);
    if (!grounded || findings.length < claims.length) {
      warn({
        type: "warning",
        code: "model_ungrounded",
        message: "Part of the model's answer was not borne out by the run, and was left out.",
      });
    }
    return { findings, ...(grounded && note !== "" && { note }) };
  },
};
