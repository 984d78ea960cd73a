import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { describe, expect, it } from "vitest";
import { writeMirror } from "../../src/files/index.ts";
import { edit, learn, load, newEvolver, records, staleLock, text } from "./memory.ts";
import { streamOf } from "./reading.ts";

const LESSON = {
  kind: "lesson",
  problem: "names do not resolve",
  problemZh: "域名无法解析",
  tasks: ["dns lookups fail"],
  cause: "a stale cache",
  confirm: ["resolvectl query {{name}}"],
  expect: "not found",
  commands: ["resolvectl flush-caches"],
  checks: ["getent hosts {{name}}"],
  checkShows: "10.0.0.7",
  checkLacks: "not found",
  note: "Tell the network team.",
  host: "web-1",
  labels: { role: "web", tier: "1.10", user: "ada" },
};

async function fileOf(evolver, { kind, id }) {
  const dir = scratch();
  await writeMirror(evolver, dir);
  return join(dir, `${kind}s`, `${id}.md`);
}

async function mirrored(record) {
  const evolver = newEvolver();
  const added = await evolver.memory.add(record);
  return { evolver, id: added.id, file: await fileOf(evolver, added) };
}

describe("a lesson's file", () => {
  it("reads from the problem to the check", async () => {
    const { file } = await mirrored(LESSON);
    const headings = [
      "Problem",
      "Problem in Chinese",
      "When to use",
      "Cause",
      "Confirm",
      "Fix",
      "Check",
      "Slots",
      "Note",
    ];
    expect(text(file).match(/(?<=^## ).*/gm)).toEqual(headings);
    expect(text(file)).toContain("```\n\nShould show: `10.0.0.7`\n\nShould no longer show: `not found`");
  });

  it("takes an edit of each part, and the removal of one", async () => {
    const { evolver, id, file } = await mirrored(LESSON);
    edit(file, "names do not", "no names");
    edit(file, "域名", "主机名");
    edit(file, "stale cache", "full cache");
    edit(file, "query {{name}}", "query -4 {{name}}");
    edit(file, "Should show: `not found`", "Should show: `NXDOMAIN`");
    edit(file, "10.0.0.7", "10.0.0.8");
    edit(file, /^Should no longer.*/m, "");
    expect(await load(evolver, file)).toMatchObject({ records: 1, problems: [] });
    const { checkLacks, ...lesson } = await evolver.memory.get(id);
    expect(checkLacks).toBeUndefined();
    expect(lesson).toMatchObject({
      problem: "no names resolve",
      problemZh: "主机名无法解析",
      cause: "a full cache",
      confirm: ["resolvectl query -4 {{name}}"],
      expect: "NXDOMAIN",
      checkShows: "10.0.0.8",
    });
  });

  it.each(["shows: ok", "**Should show:** `ok`", "_Expect_: ok", "- Should show: ok", "Should show：ok"])(
    "reads %j as what to expect, not as a command",
    async (line) => {
      const { evolver, id, file } = await mirrored(LESSON);
      edit(file, "Should show: `not found`", line);
      await load(evolver, file);
      expect(await evolver.memory.get(id)).toMatchObject({ confirm: LESSON.confirm, expect: "ok" });
    },
  );

  it.each(["### Confirm", "##Confirm", "## confirm:", "# Confirm"])("reads %j as its heading", async (heading) => {
    const { evolver, file } = await mirrored(LESSON);
    edit(file, "## Confirm", heading);
    expect(await load(evolver, file)).toMatchObject({ records: 0, problems: [] });
  });

  it("lists the values that its slots have had, and keeps them and its counts through an edit", async () => {
    const evolver = newEvolver();
    await learn(evolver, ["gateway", "tracker"].map(staleLock));
    const [lesson] = await records(evolver, "lesson");
    const file = await fileOf(evolver, lesson);
    expect(text(file)).toContain("- `{{service}}` is `gateway` above. Other runs had `tracker`.");
    edit(file, "## Fix", "## Cause\n\na stale lock\n\n## Fix");
    expect(await load(evolver, file)).toMatchObject({ records: 1, problems: [] });
    const { slots, examples, evidence } = lesson;
    expect(await evolver.memory.get(lesson.id)).toMatchObject({ cause: "a stale lock", slots, examples, evidence });
  });

  it("gives another store all of it, with its host and labels", async () => {
    const [{ file }, other] = [await mirrored(LESSON), newEvolver()];
    expect(await load(other, file)).toMatchObject({ records: 1, problems: [] });
    expect(await records(other)).toMatchObject([LESSON]);
    expect(await load(other, file)).toMatchObject({ records: 0, problems: [] });
  });
});

describe("a fact about a user", () => {
  const FACT = { kind: "fact", text: "preferred editor is vim", user: "007" };
  const shownTo = async (evolver, user) =>
    (await evolver.recall({ query: "preferred editor", labels: user && { user } })).items.length;

  it("is shown to that user alone, after an edit and in another store", async () => {
    const [{ evolver, file }, other] = [await mirrored(FACT), newEvolver()];
    edit(file, "vim", "emacs");
    for (const store of [evolver, other]) {
      expect(await load(store, file)).toMatchObject({ records: 1, problems: [] });
      expect(await Promise.all(["007", "bob", undefined].map((user) => shownTo(store, user)))).toEqual([1, 0, 0]);
    }
  });

  it("is not made public by removing its user from the file, nor is that edit overwritten", async () => {
    const { evolver, file } = await mirrored(FACT);
    edit(file, /^user:.*\n/m, "");
    expect((await load(evolver, file)).problems).toEqual([expect.stringMatching(/cannot change/)]);
    expect((await writeMirror(evolver, join(file, "../.."))).kept).toEqual([file]);
    expect(await records(evolver)).toMatchObject([FACT]);
  });

  it.each([
    ["User: ada", [{ user: "ada" }]],
    ["private: true", []],
    ["labels: { user: ada }", []],
  ])("is never public when a person writes %j", async (key, facts) => {
    const evolver = newEvolver();
    const { problems } = await load(evolver, streamOf(`---\nkind: fact\n${key}\n---\n## Fact\neditor is vim`));
    expect(await records(evolver)).toMatchObject(facts);
    expect(problems).toHaveLength(1 - facts.length);
  });
});
