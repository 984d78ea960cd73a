import type { Lesson, Skill } from "@evolver/memory";
import { seenWith, shownSlots, withSlots } from "@evolver/memory/slots";
import type { ReactNode } from "react";
import { useRead } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { Slotted } from "../ui/code.tsx";

/** For each slot, the values that it has had and the command that gives its value. */
export function SlotList({ record }: { record: Lesson | Skill }): ReactNode {
  const { slots: words } = useWords();
  // A skill keeps no examples: its lesson has them.
  const id = record.kind === "skill" ? record.lesson : undefined;
  const lesson = useRead("GET /api/memory/:id", { id }, { enabled: id !== undefined }).data;
  const source = lesson?.kind === "lesson" ? lesson : record;
  const slots = shownSlots(record).map((slot) => ({
    ...slot,
    seen: seenWith(source, source.slots.find(({ name }) => name === slot.name) ?? slot),
  }));
  return (
    <ul className="slots stack tight">
      {slots.map(({ name, varies, look, seen }) => (
        <li key={name}>
          <Slotted text={`{{${name}}}`} code />
          <div>
            {varies && <p className="muted">{words.differs[varies]}</p>}
            {seen.length > 0 && <Labelled label={words.seen} texts={seen} />}
            {look && <Labelled label={words.from} texts={[withSlots(look, slots)]} />}
            {!varies && !look && seen.length === 0 && <p className="muted">{words.filledIn}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A few words, and then pieces of code on the same line. */
export function Labelled({ label, texts }: { label: string; texts: string[] }): ReactNode {
  return (
    <p className="labelled prose">
      <span className="muted">{label}</span>
      {texts.map((text) => (
        <Slotted key={text} text={text} code />
      ))}
    </p>
  );
}
