import type { LlmReply } from "@evolver/core";
import { SUMMARY_TOPIC, sentenceOf } from "@evolver/memory/text";
import type { Finding, Stage } from "../../api/stage.ts";
import { isPrivate } from "../draft.ts";
import { Grounding } from "../grounding.ts";
import { readLesson } from "./reply.ts";
import { type Known, lessonRequest } from "./request.ts";
import { Verifier } from "./verify.ts";

const MAX_FACTS = 3;
const MAX_HOST_NOTE = 400;

/** Has the model choose the lesson's parts, and say what lasts of the host. It keeps only what the episode bears out. */
export const reflect: Stage = {
  name: "reflect",
  needs: ["anatomy"],
  async run(analysis, { ask, warn, readers, nearest }) {
    const { anatomy, moves, repeat, episode, outcome, objections } = analysis;
    const trivial = !anatomy || anatomy.statements.length < 2 || anatomy.fix.length + anatomy.deadEnds.length === 0;
    // Rules would take the changes that were objected to for a part of the fix.
    const withoutModel = objections && anatomy && { anatomy: { ...anatomy, fix: [], deadEnds: [] } };
    if (trivial || (objections ? outcome.status === "failure" : repeat)) return withoutModel;
    let known: Known = { lessons: [], host: "" };
    const answer = await ask(async () => {
      known = await nearest();
      return lessonRequest(analysis, anatomy, known);
    });
    if (!answer) return withoutModel;
    // What was cut off may hold a draft from the model's thinking, which is no answer.
    const reply = answer.stop === "length" ? undefined : readLesson(answer.text);
    if (!reply) {
      const message = `Learning by rules this time: ${whyUnusable(answer)}.`;
      warn({ type: "warning", code: "model_fallback", message });
      return withoutModel;
    }

    const grounding = new Grounding(episode, moves, readers);
    const verifier = new Verifier(episode, anatomy, grounding);
    const parts = verifier.parts(reply, outcome.status === "failure");
    const note = verifier.note("note", reply.note);
    const { rejected } = verifier;
    const { host, labels } = episode;
    const findings: Finding[] = [];
    // What another tool printed for an unnamed person may be about that person.
    const mayKeep = labels?.user !== undefined || !isPrivate(episode, anatomy);
    // The model cannot tell which of several hosts a line came from.
    const onOneHost = episode.steps.every((step) => !step.hosts);
    for (const claim of mayKeep && onOneHost ? reply.facts.filter((each) => each !== null).slice(0, MAX_FACTS) : []) {
      const user = host === undefined ? labels?.user : undefined;
      if (grounding.allowsFact(claim))
        findings.push({ kind: "fact", ...claim, text: sentenceOf(claim), host, user, source: "model" });
      else rejected.push("facts");
    }
    if (
      onOneHost &&
      host !== undefined &&
      reply.host.trim() !== "" &&
      moves.every((move) => move.host === moves[0]?.host)
    ) {
      const withKnown = new Grounding(episode, moves, readers, known.host);
      const clauses = reply.host
        .trim()
        .replace(/\s+/g, " ")
        .replace(/[.。]$/, "")
        .split(/(?<=[\w)])\. |; |[；。]/);
      const text = clauses.filter((clause) => withKnown.allowsHostNote(clause) || !rejected.push("host")).join("; ");
      const name = moves[0]?.host ?? host;
      if (text !== "" && text.length <= MAX_HOST_NOTE)
        findings.push({ kind: "host", name, seen: { programs: [], notes: [{ topic: SUMMARY_TOPIC, text }] } });
    }
    if (rejected.length > 0) {
      const message = `Parts of the model's answer were not borne out by the run, and were left out: ${[...new Set(rejected)].join(", ")}.`;
      warn({ type: "warning", code: "model_ungrounded", message });
    }
    const repeats = known.lessons.find(({ id }) => id === reply.repeats)?.id;
    if (objections && (reply.fix.length === 0 || rejected.includes("fix"))) return { ...withoutModel, findings };
    if (objections) return { findings, anatomy: { ...parts, byRules: undefined }, ...(note && { note }) };
    return { findings, anatomy: { ...parts, repeats }, ...(note && { note }) };
  },
};

function whyUnusable({ stop, usage }: LlmReply): string {
  if (stop === "length") return `the model's answer was cut off at its token limit, after ${usage.outputTokens} tokens`;
  return stop === "refusal" ? "the model declined to answer" : "the model's answer was not the JSON that was asked for";
}
