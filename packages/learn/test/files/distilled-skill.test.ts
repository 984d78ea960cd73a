import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { exportSkills } from "../../src/files/index.ts";
import { edit, learn, load, newEvolver, records, staleLock, text } from "./memory.ts";

const WRITTEN = {
  problem: "a service will not start",
  errors: ["gateway: cannot lock pid #: file exists"],
  cause: "a stale lock file of tracker",
  confirm: ["ls /data/gateway"],
  expect: "gateway.lock",
  checkShows: "active",
  avoid: [{ command: "reboot", reason: "The lock is still there afterwards." }],
  note: "Not while a backup runs.",
};

const BODY = `
<!-- evolver: sections -->

# A service will not start

## When to use

- {{service}} will not start after a power cut

## Cause

A stale lock file of {{service}}.

## Before you start

Not while a backup runs.

Fill these in wherever they stand:

- '{{service}}': for example 'gateway', 'tracker', 'mailer'

## Confirm

'''sh
ls /data/{{service}}
'''

Should show: '{{service}}.lock'

If the output does not fit this problem, stop: the steps below are not for it.

## Steps

'''sh
rm /data/{{service}}/{{service}}.lock && systemctl start {{service}}
'''

## Check

'''sh
systemctl is-active {{service}}
'''

Should show: 'active'

## Pitfalls

'''sh
reboot
'''

The lock is still there afterwards.
`.replaceAll("'", "`");

async function distilled(patch) {
  const [evolver, dir] = [newEvolver(), scratch()];
  await learn(evolver, ["gateway", "tracker", "mailer"].map(staleLock));
  const [lesson] = await records(evolver, "lesson");
  await evolver.memory.edit(lesson.id, patch);
  await exportSkills(evolver, dir);
  const [skill] = await records(evolver, "skill");
  const file = join(dir, skill.name, "SKILL.md");
  const [, yaml, body] = text(file).split(/^---\n/m);
  return { evolver, skill, file, front: parse(yaml), body };
}

describe("the SKILL.md of a distilled skill", () => {
  it("says each thing once, in the order in which it is needed", async () => {
    expect((await distilled(WRITTEN)).body).toBe(BODY);
  });

  it("has only the specification's keys, and text under metadata", async () => {
    const { front, skill } = await distilled(WRITTEN);
    const { metadata, ...keys } = front;
    expect(keys).toEqual({ name: skill.name, description: "Use for this problem: A service will not start." });
    expect(Object.values(metadata).filter((value) => typeof value !== "string")).toEqual([]);
  });

  it.each([
    ["The lock of gateway is stale. Keep its data.", "# The lock of {{service}} is stale\n\nKeep its data.\n\n## "],
    ["gateway 无法启动，请恢复它。", "# {{service}} 无法启动\n\n请恢复它。\n\n## "],
  ])("takes its title from the request %j, and has no empty section", async (task, opening) => {
    const { body, evolver, file } = await distilled({ tasks: [task] });
    expect(body).toContain(opening);
    expect(body).not.toMatch(/^## .*\n\s*(?:## |$(?!\n))/m);
    expect(await load(evolver, file)).toMatchObject({ records: 0, problems: [] });
  });

  it("gives another store the same fields, and the same text again", async () => {
    const [{ skill, file, body }, other, out] = [await distilled(WRITTEN), newEvolver(), scratch()];
    expect(await load(other, file)).toMatchObject({ records: 1, problems: [] });
    const fields =
      "name description instructions type tasks errors cause confirm expect commands checks checkShows avoid";
    const [copy] = await records(other, "skill");
    for (const field of fields.split(" ")) expect(copy[field], field).toEqual(skill[field]);
    await exportSkills(other, out);
    expect(text(join(out, skill.name, "SKILL.md")).split(/^---\n/m)[2]).toBe(body);
  });

  it("takes edits of its title, its expectation and a section of one's own", async () => {
    const { evolver, skill, file } = await distilled(WRITTEN);
    edit(file, "# A service will", "# A daemon will");
    edit(file, "`active`", "`running`");
    edit(file, /$/, "\n## Whom to call\n\nAda.");
    expect(await load(evolver, file)).toMatchObject({ records: 1, problems: [] });
    expect(await evolver.memory.get(skill.id)).toMatchObject({
      tasks: ["A daemon will not start", skill.tasks[1]],
      checkShows: "running",
      instructions: `${skill.instructions}\n\n## Whom to call\n\nAda.`,
      errors: skill.errors,
    });
  });
});
