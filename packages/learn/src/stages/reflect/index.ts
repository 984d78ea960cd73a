import { sentenceOf } from "@evolver/memory/text";
import type { Finding, Stage } from "../../api/stage.ts";
import { Grounding } from "./grounding.ts";
import { readReflection } from "./reply.ts";
import { reflectionRequest } from "./request.ts";

const MAX_FACTS = 3;

/** Asks the model why the run went as it did, and for lasting facts. It keeps only what the episode bears out. */
export const reflect: Stage = {
  name: "reflect",
  needs: ["anatomy"],
  async run(analysis, { ask, warn, readers }) {
    const { anatomy, moves, repeat, episode } = analysis;
    const trivial = !anatomy || moves.length < 2 || anatomy.fix.length + anatomy.deadEnds.length === 0;
    if (repeat || trivial) return undefined;
    const reply = await ask(() => reflectionRequest(analysis));
    if (!reply) return undefined;
    const reflection = readReflection(reply.text);
    if (!reflection) {
      const message = "Learning by rules this time: the model's answer was not the JSON that was asked for.";
      warn({ type: "warning", code: "model_fallback", message });
      return undefined;
    }

    const grounding = new Grounding(analysis, readers);
    const note = reflection.lesson.trim().replace(/\s+/g, " ");
    const claims = reflection.facts.filter((claim) => claim !== null).slice(0, MAX_FACTS);
    const findings = claims
      .filter((claim) => grounding.allowsFact(claim))
      .map(
        (claim): Finding => ({ kind: "fact", ...claim, text: sentenceOf(claim), host: episode.host, source: "model" }),
      );
    const grounded = grounding.allowsNote(note);
    if (!grounded || findings.length < claims.length) {
      const message = "Part of the model's answer was not borne out by the run, and was left out.";
      warn({ type: "warning", code: "model_ungrounded", message });
    }
    return { findings, ...(grounded && note !== "" && { note }) };
  },
};
