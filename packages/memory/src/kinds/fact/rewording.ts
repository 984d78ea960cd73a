import type { Fact, Statement } from "./schema.ts";
import { factId, readStatement, sentenceOf } from "./statement.ts";

const isSameSubject = (a: Statement, b: Statement): boolean => factId(a, undefined) === factId(b, undefined);

/** Pure. A fact after a person changed its sentence, its value or both, with the other parts brought into line. */
export function reworded(old: Fact, edited: Fact): Fact {
  if (edited.text === old.text) return edited.value === old.value ? edited : { ...edited, text: textFor(old, edited) };
  const statement = statementIn(old, edited.text);
  return { ...edited, ...statement, ...(edited.value !== old.value && { value: edited.value }) };
}

function textFor(old: Fact, edited: Fact): string {
  const around = aroundValue(old);
  return around ? around.join(edited.value) : sentenceOf(edited);
}

/** A subject that was passed as a field, and is not in the sentence, is kept when only the value changes. */
function statementIn(old: Fact, text: string): Statement {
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

/** Pure. Mends a fact of format 1, in which editing the sentence changed the value and left the old subject. */
export function withSubjectOfText(fact: Fact): Fact {
  const read = readStatement(fact.text);
  const lostSubject = read.subject !== "" && !fact.text.toLowerCase().includes(fact.subject.toLowerCase());
  if (!fact.edited || isSameSubject(read, fact) || (read.value !== fact.value && !lostSubject)) return fact;
  return { ...fact, subject: read.subject, attribute: read.attribute };
}
