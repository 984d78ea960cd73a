import { patchSchemas } from "@evolver/memory";
import { expect, test } from "vitest";
import { contentOf, EDITABLE } from "../src/memory/content.ts";

test.each(["lesson", "skill", "preference"])("the form of a %s has every field that may be edited", (kind) => {
  expect(EDITABLE[kind].toSorted()).toEqual(Object.keys(patchSchemas[kind].shape).sort());
});

test("a host has its notes, and how its own tools are called", () => {
  const programs = [{ name: "appctl", present: true, usage: "appctl start NAME" }];
  const notes = [{ topic: "data", text: "data is in /srv/NAME" }];
  expect(contentOf({ kind: "host", programs, notes })).toMatchObject({
    notes: ["data is in /srv/NAME"],
    usage: ["appctl start NAME"],
  });
});
