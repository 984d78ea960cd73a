import { cpSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { describe, expect, it } from "vitest";
import { writeMirror } from "../../src/files/index.ts";
import { edit, load, newEvolver, records, text } from "./memory.ts";

/** In each fixture, a person has changed this lesson's fix since the mirror was written. */
const EDITED_FIX = ["resolvectl flush-caches --no-pager"];

/** A mirror as a released version wrote it, and the memory that it was written from. */
async function stored(format) {
  const [evolver, root] = [newEvolver(), scratch()];
  cpSync(join(import.meta.dirname, `fixtures/mirror-${format}`), root, { recursive: true });
  expect((await load(evolver, join(root, "export.jsonl"))).problems).toEqual([]);
  const dir = join(root, "mirror");
  const lessons = await records(evolver, "lesson");
  const [dns, lock] = ["dns", "gateway"].map((word) => {
    const { id } = lessons.find(({ tasks }) => tasks[0].startsWith(word));
    return { id, file: join(dir, "lessons", `${id}.md`) };
  });
  return { evolver, dir, dns, lock };
}

describe.each([1, 2])("a mirror of format %i", (format) => {
  it("applies its one edit, and nothing else", async () => {
    const { evolver, dir, dns } = await stored(format);
    const others = async () => (await records(evolver)).filter(({ id }) => id !== dns.id);
    const [before, { commands, version, ...rest }] = [await others(), await evolver.memory.get(dns.id)];
    expect(await load(evolver, dir)).toMatchObject({ records: 1, skipped: 8, problems: [] });
    expect(await evolver.memory.get(dns.id)).toMatchObject({ ...rest, commands: EDITED_FIX, version: version + 1 });
    expect(await others()).toEqual(before);
  });

  it("undoes no cause or confirm that the memory has gained since", async () => {
    const { evolver, dir, dns, lock } = await stored(format);
    const gained = { cause: "a newer cause", confirm: ["ls /run"], expect: "newer", checkLacks: "dead" };
    const ids = [dns.id, lock.id, ...(await records(evolver, "skill")).map(({ id }) => id)];
    for (const id of ids) await evolver.memory.edit(id, gained);
    expect(await load(evolver, dir)).toMatchObject({ records: 1, problems: [] });
    for (const id of ids) expect(await evolver.memory.get(id)).toMatchObject(gained);
    expect((await evolver.memory.get(dns.id)).commands).toEqual(EDITED_FIX);
  });

  it("is brought up to date, but for the edited file", async () => {
    const { evolver, dir, dns, lock } = await stored(format);
    await evolver.memory.edit(lock.id, { cause: "a newer cause" });
    expect(await writeMirror(evolver, dir)).toMatchObject({ kept: [dns.file], removed: 0 });
    expect(text(lock.file)).toMatch(/^evolver: 3$.*a newer cause/ms);
  });

  it("fills another store, where a lesson of another tool is private", async () => {
    const [{ dir }, other] = [await stored(format), newEvolver()];
    expect(await load(other, dir)).toMatchObject({ records: 9, problems: [] });
    const hidden = (await records(other, "lesson")).filter((lesson) => lesson.private);
    expect(hidden).toMatchObject([{ tasks: ["refund order 88213 of Ada Byron"] }]);
  });
});

it("takes a section that is added to a file of format 1, unless the memory has another", async () => {
  const { evolver, lock } = await stored(1);
  edit(lock.file, "## Note", "## Problem\nMine\n## Note");
  const added = text(lock.file);
  expect(await load(evolver, lock.file)).toMatchObject({ records: 1, problems: [] });
  expect((await evolver.memory.get(lock.id)).problem).toBe("Mine");

  edit(lock.file, /.*/s, added.replace("Mine", "Another"));
  expect((await load(evolver, lock.file)).problems).toEqual([expect.stringMatching(/problem: changed both/)]);
});
