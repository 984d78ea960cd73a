import { describe, expect, test } from "vitest";
import { importPath } from "../../src/files/index.ts";
import { load } from "../files/memory.ts";
import { streamOf } from "../files/reading.ts";
import { start, times } from "./runs.ts";

const lesson = { kind: "lesson", tasks: ["the api hangs"], commands: ["systemctl restart api"] };
const skill = { kind: "skill", name: "rotate-logs", description: "Rotates the logs." };
const avoiding = (reason) => ({ avoid: [{ command: "reboot", reason }] });

describe("an addition", () => {
  test.each([
    ["a note", lesson, { note: "Drain first." }, { note: "Just do it." }],
    ["why a command is avoided", lesson, avoiding("loses carts"), avoiding("slow")],
    ["a reason", { kind: "preference", command: "reboot" }, { reason: "never by day" }, { reason: "no" }],
    ["a skill's body", skill, { instructions: "Mind the audit trail." }, { instructions: "Delete them." }],
    ["a skill's steps", skill, { commands: ["logrotate a"] }, { commands: ["logrotate b"] }],
    ["a pinned fact", { kind: "fact" }, { text: "api port is 8080" }, { text: "api port is 9090" }],
  ])("overwrites %s only when asked to", async (_, base, first, second) => {
    const { memory } = start();
    const { id } = await memory.add({ ...base, ...first });
    await memory.pin(id);
    await expect(memory.add({ ...base, ...second })).rejects.toMatchObject({
      code: "conflict",
      message: expect.stringContaining(id),
    });
    expect(await memory.add({ ...base, ...first })).toMatchObject({ ...first, version: 1 });
    expect(await memory.add({ ...base, ...second }, { replace: true })).toMatchObject({ ...second, id, version: 2 });
  });

  test("extends full lists, and erases nothing that it leaves out", async () => {
    const { memory } = start();
    const tasks = times(12, (i) => `service${i} hangs`);
    const avoid = times(12, (i) => ({ command: `kill -${i + 1} api`, reason: "no use" }));
    await memory.add({ ...lesson, tasks, avoid, checks: ["curl -f localhost"], note: "Drain first." });
    expect(await memory.add({ ...lesson, ...avoiding("slow"), checks: ["systemctl is-active api"] })).toMatchObject({
      tasks: [...tasks, "the api hangs"],
      avoid: [...avoid, { command: "reboot" }],
      checks: ["curl -f localhost", "systemctl is-active api"],
      note: "Drain first.",
    });
    await memory.add({ ...skill, instructions: "Mind the audit trail." });
    expect((await memory.add({ ...skill, checks: ["ls /var/log"] })).instructions).toBe("Mind the audit trail.");
  });

  test("of commands that were corrected in another lesson makes a lesson of its own", async () => {
    const { memory } = start();
    const { id } = await memory.add(lesson);
    await memory.edit(id, { commands: ["systemctl reload api"] });
    const added = await memory.add({ ...lesson, tasks: ["the api leaks"] });
    expect(added).toMatchObject({ commands: lesson.commands, tasks: ["the api leaks"] });
    expect(await memory.get(id)).toMatchObject({ commands: ["systemctl reload api"], tasks: lesson.tasks });
  });
});

describe("an imported file", () => {
  test.each([
    [
      { ...skill, instructions: "Ours." },
      "---\nname: rotate-logs\ndescription: Rotates the logs.\n---\nTheirs.",
      "instructions",
      "Theirs.",
    ],
    [{ kind: "fact", text: "api port is 8080" }, "---\nkind: fact\n---\n## Fact\n\napi port is 9090", "value", "9090"],
    [
      { ...lesson, note: "Ours." },
      "---\nkind: lesson\n---\n## When to use\n- x\n## Steps\n- `systemctl restart api`\n## Note\nTheirs.",
      "note",
      "Theirs.",
    ],
  ])("overwrites a $kind only when asked to", async (record, file, field, theirs) => {
    const evolver = start();
    const { id } = await evolver.memory.add(record);
    expect((await load(evolver, streamOf(file))).problems).toEqual([expect.stringContaining(`${id} already has`)]);
    expect((await evolver.memory.get(id)).version).toBe(1);
    await importPath(evolver, streamOf(file), { replace: true });
    expect((await evolver.memory.get(id))[field]).toBe(theirs);
  });

  test("that is a Soul.md written by hand adds principles, and takes nothing away", async () => {
    const evolver = start();
    await evolver.soul.edit({ identity: "Ours.", principles: [{ text: "Look first" }] });
    await load(evolver, streamOf("# Soul\n## Principles\n- Back up"));
    const { problems } = await load(evolver, streamOf("# Soul\n## Identity\nTheirs."));
    expect(problems).toEqual([expect.stringContaining("identity")]);
    expect(await evolver.soul.get()).toMatchObject({
      identity: "Ours.",
      principles: [{ text: "Look first" }, { text: "Back up" }],
    });
  });

  test("that is an export supersedes a person's fact only if its author had seen it", async () => {
    let now = Date.parse("2026-01-01");
    const [ours, informed, stranger] = times(3, () => start({ now: () => ++now }));
    const { id } = await ours.memory.add({ kind: "fact", text: "api port is 8080" });
    await informed.import(await ours.lines());
    await stranger.memory.add({ kind: "fact", text: "api port is 6666" });
    await informed.memory.add({ kind: "fact", text: "api port is 9090" });

    await ours.import(await stranger.lines());
    expect((await ours.memory.get(id)).value).toBe("8080");
    expect(await ours.memory.proposals()).toMatchObject([{ patch: { value: "6666" } }]);
    await ours.import(await informed.lines());
    expect((await ours.memory.get(id)).value).toBe("9090");
  });
});
