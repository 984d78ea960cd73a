import { patchSchemas, seenWith, shownSlots } from "@evolver/memory";
import { withSlots as withSlotsInMemory } from "@evolver/memory/text";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contentOf, EDITABLE } from "../src/memory/content.ts";
import { slotsOf, withSlots } from "../src/memory/slots.ts";

test.each(["lesson", "skill", "preference"])("the form of a %s has every field that may be edited", (kind) => {
  expect(EDITABLE[kind].toSorted()).toEqual(Object.keys(patchSchemas[kind].shape).sort());
});

test("slots are shown where a prompt shows them", () => {
  const value = fc.constantFrom("api", "api.lock", "46", "2026-05-04", "a+b", "(x", "服务", "10.0.46.1");
  const name = fc.constantFrom("a", "b", "constructor");
  const slot = fc.record({ name, value, varies: fc.constant("id") }, { requiredKeys: ["name"] });
  const examples = fc.array(fc.record({ values: fc.dictionary(name, value) }), { maxLength: 3 });
  const glue = fc.constantFrom(" ", " -", ".", "/", "d", "7", "_", "{{a}}", "{{api}}");
  const text = fc.array(fc.oneof(value, glue)).map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.array(slot, { maxLength: 3 }), examples, text, (slots, examples, text) => {
      const lesson = { kind: "lesson", slots, examples };
      const shown = shownSlots(lesson);
      expect(slotsOf(lesson)).toEqual(shown.map((each) => ({ ...each, seen: seenWith(lesson, each) })));
      expect(withSlots(text, shown)).toBe(withSlotsInMemory(text, shown));
    }),
    { numRuns: 1_000 },
  );
});

test("a host has its notes, and how its own tools are called", () => {
  const programs = [{ name: "appctl", present: true, usage: "appctl start NAME" }];
  const notes = [{ topic: "data", text: "data is in /srv/NAME" }];
  expect(contentOf({ kind: "host", programs, notes })).toMatchObject({
    notes: ["data is in /srv/NAME"],
    usage: ["appctl start NAME"],
  });
});
