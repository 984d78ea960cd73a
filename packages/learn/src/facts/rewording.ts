import type { Fact } from "@evolver/memory";
import { type Claim, factId, readStatement, sentenceOf } from "./statement.ts";

const isSameSubject = (a: Claim, b: Claim): boolean => factId(a, undefined) === factId(b, undefined);

/** Pure. A fact after a person changed its sentence, its value or both, with the other parts brought into line. */
export function reworded(old: Fact, edited: Fact): Fact {
  if (edited.text === old.text) return edited.value === old.value ? edited : { ...edited, text: textFor(old, edited) };
  const claim = claimIn(old, edited.text);
  return { ...edited, ...claim, ...(edited.value !== old.value && { value: edited.value }) };
}

function textFor(old: Fact, edited: Fact): string {
  const around = aroundValue(old);
  return around ? around.join(edited.value) : sentenceOf(edited);
}

/** A subject that was given beside the sentence, and cannot be read from it, stays while only the value changes. */
function claimIn(old: Fact, text: string): Claim {
  const [before, after] = [readStatement(old.text), readStatement(text)];
  if (isSameSubject(before, old)) return after;
  const { subject, attribute } = old;
  if (isSameSubject(before, after) && after.subject !== "") return { subject, attribute, value: after.value };
  const [start, end] = aroundValue(old) ?? ["", ""];
  const sameFrame = start + end !== "" && text.startsWith(start) && text.slice(start.length).endsWith(end);
  return sameFrame ? { subject, attribute, value: text.slice(start.length, text.length - end.length) } : after;
}

function aroundValue({ text, value }: Fact): [start: string, end: string] | undefined {
  const at = text.lastIndexOf(value);
  return at < 0 ? undefined : [text.slice(0, at), text.slice(at + value.length)];
}

/** Pure. Version 0.1 read only the value from an edited sentence, and left the old subject beside it. */
export function withSubjectOfText(fact: Fact): Fact {
  const read = readStatement(fact.text);
  const lostSubject = read.subject !== "" && !fact.text.toLowerCase().includes(fact.subject.toLowerCase());
  if (!fact.edited || isSameSubject(read, fact) || (read.value !== fact.value && !lostSubject)) return fact;
  return { ...fact, subject: read.subject, attribute: read.attribute };
}
