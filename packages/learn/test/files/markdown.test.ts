import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { exportSkills, parseSoul, renderSoul, writeMirror } from "../../src/files/index.ts";
import { readPage } from "../../src/files/markdown/front-matter.ts";
import { readRecord, renderRecord } from "../../src/files/markdown/record.ts";
import { edit, load, newEvolver, records, repair, text } from "./memory.ts";
import { streamOf } from "./reading.ts";

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function mirrored() {
  const evolver = newEvolver();
  await evolver.record(repair("a"));
  await evolver.drain();
  const [lesson] = await records(evolver, "lesson");
  const fact = await evolver.memory.add({ kind: "fact", text: "api port is 8080" });
  await evolver.memory.add({ kind: "preference", command: "reboot", reason: "never by day" });
  const avoid = [{ command: "kill -9 1", reason: "ends everything" }];
  await evolver.memory.add({
    kind: "skill",
    name: "rotate-logs",
    description: "Rotates: logs",
    commands: ["logrotate -f a"],
    avoid,
  });
  await evolver.soul.edit({
    identity: "I mind the shop.",
    principles: [{ text: "Look first", taskType: "disk", channel: "cli" }],
  });
  const dir = join(scratch(), "记忆 mirror");
  expect(await writeMirror(evolver, dir)).toEqual({ written: 5, unchanged: 0, removed: 0, kept: [] });
  const files = {
    lesson: join(dir, "lessons", `${lesson.id}.md`),
    fact: join(dir, "facts", `${fact.id}.md`),
    skill: join(dir, "skills/rotate-logs/SKILL.md"),
    soul: join(dir, "Soul.md"),
  };
  return { evolver, dir, files, id: lesson.id };
}

describe("the mirror", () => {
  it("changes nothing when it is unchanged, however an editor saved it", async () => {
    const { evolver, dir, files } = await mirrored();
    expect(await writeMirror(evolver, dir)).toMatchObject({ written: 0, unchanged: 5 });
    const before = await records(evolver);
    for (const file of Object.values(files))
      writeFileSync(file, `\ufeff\r\n${text(file).trimEnd().replaceAll("\n", " \r\n")}`);
    write(join(dir, "README.md"), "# Ours");
    expect(await load(evolver, dir)).toMatchObject({ records: 0, skipped: 5, problems: [] });
    expect(await records(evolver)).toEqual(before);
  });

  it("brings back edits of every kind, one after another, and keeps the evidence", async () => {
    const { evolver, dir, files, id } = await mirrored();
    edit(files.lesson, "rm /run", "rm -f /run");
    edit(files.lesson, /$/, "Check the pid first.");
    edit(files.lesson, "pinned: false", "pinned: true");
    edit(files.fact, "port is 8080", "port is 9090");
    edit(files.skill, "logrotate -f", "logrotate -v");
    edit(files.soul, "## Anti-patterns", "## Anti-patterns\n1. Guessing");
    expect(await load(evolver, dir)).toMatchObject({ records: 4, problems: [] });
    edit(files.lesson, "rm -f", "rm -v");
    expect(await load(evolver, dir)).toMatchObject({ records: 1, problems: [] });

    const lesson = {
      commands: ["rm -v /run/nginx.pid"],
      note: "Check the pid first.",
      pinned: true,
      evidence: { successes: 1 },
    };
    expect(await evolver.memory.get(id)).toMatchObject(lesson);
    expect(await records(evolver, "fact")).toMatchObject([{ text: "api port is 9090", value: "9090" }]);
    expect(await records(evolver, "skill")).toMatchObject([
      { commands: ["logrotate -v a"], avoid: [{ reason: "ends everything" }] },
    ]);
    expect(await evolver.soul.get()).toMatchObject({
      antiPatterns: [{ text: "Guessing" }],
      principles: [{ taskType: "disk" }],
    });
  });

  it("lets no stale file undo what is newer, and merges edits of other fields", async () => {
    const { evolver, dir, files, id } = await mirrored();
    await evolver.memory.edit(id, { commands: ["newer"] });
    await evolver.memory.add({ kind: "fact", text: "api port is 9090" });
    await evolver.soul.edit({ identity: "Newer." });
    expect(await load(evolver, dir)).toMatchObject({ records: 0, problems: [] });

    const stale = text(files.lesson);
    edit(files.lesson, "rm /run", "rm -f /run");
    expect((await load(evolver, dir)).problems).toEqual([expect.stringMatching(/commands: changed both/)]);
    expect(await writeMirror(evolver, dir)).toMatchObject({ kept: [files.lesson], written: 2 });

    writeFileSync(files.lesson, `${stale}Mine.`);
    await load(evolver, dir);
    expect(await evolver.memory.get(id)).toMatchObject({ commands: ["newer"], note: "Mine." });
  });

  it("neither restores nor keeps what was forgotten", async () => {
    const { evolver, dir, files } = await mirrored();
    const notes = write(join(dir, "lessons/notes.md"), "ours");
    edit(files.lesson, "rm /run", "rm -f /run");
    for (const { id } of await records(evolver)) await evolver.memory.forget(id);
    expect(await load(evolver, dir)).toMatchObject({ records: 0, problems: [] });
    expect(await writeMirror(evolver, dir)).toMatchObject({ removed: 4, kept: [] });
    expect([files.lesson, dirname(files.skill), notes].map(existsSync)).toEqual([false, false, true]);
    expect(text(files.soul)).not.toContain("nginx");
  });

  it("fills an empty store, once", async () => {
    const { dir } = await mirrored();
    const other = newEvolver();
    expect(await load(other, dir)).toMatchObject({ records: 5, problems: [] });
    expect(await load(other, dir)).toMatchObject({ records: 0, problems: [] });
    expect((await other.recall({ query: "nginx will not start" })).context).toContain("rm /run/nginx.pid");
  });

  it("adds a file that a person made, and gives it an id", async () => {
    const { evolver, dir } = await mirrored();
    const file = write(
      join(dir, "lessons/mine.MD"),
      "---\nkind: lesson\n---\n# Mine\n## tasks\n* dns fails\n## Fix\n- `resolvectl flush-caches`",
    );
    expect(await load(evolver, dir)).toMatchObject({ records: 1, problems: [] });
    expect(await evolver.memory.get(readPage(text(file)).front.id)).toMatchObject({
      commands: ["resolvectl flush-caches"],
    });
  });

  it.each([
    ["## Fix", "## Fxi", /md:\d+: this belongs to no field/],
    ["pid\n```", "pid", /md:\d+: this code block is not closed/],
    ["## Note", "<<<<<<< HEAD", /md:\d+: .*merge conflict/],
    ["pinned: false", "pinned: a: b", /md:6: .*not valid YAML/],
    ["evolver: 3", "evolver: 4", /Upgrade/],
    ["## Note", "## Check\nShows: a\nShows: b", /md:\d+: "Should show:" may stand only once/],
    ["## Note", "## Check\nShows:\n```sh\nls\n```", /md:\d+: "Should show:" needs its text/],
    ["## Note", "## Slots\nMy note", /md:\d+: this belongs to no field/],
    ["pinned: false", "host: web-9", /host, labels.* cannot change/],
    ["pinned: false", "user: ada", /user: a lesson has none/],
    ["pinned: false", "labels: role=web", /labels: /],
  ])("refuses %j changed to %j, and does not overwrite it", async (from, to, message) => {
    const { evolver, dir, files } = await mirrored();
    edit(files.lesson, from, to);
    expect(await load(evolver, dir)).toMatchObject({ records: 0, problems: [expect.stringMatching(message)] });
    expect((await writeMirror(evolver, dir)).kept).toEqual([files.lesson]);
  });

  const piece = fc.constantFrom(
    "\n",
    " ",
    "  ",
    "```",
    "~~~",
    "## Steps",
    "# ",
    "Should show:",
    ". A",
    "，请",
    "- ",
    "1. ",
    "---",
    "\\",
    "<!--",
    "`",
    "a",
    "磁",
    ": ",
  );
  const awkward = fc
    .array(piece, { minLength: 1 })
    .map((pieces) => pieces.join("").trim())
    .filter(Boolean);

  it("keeps any text inside its own field", () => {
    const list = fc.array(awkward, { maxLength: 3 });
    const avoid = fc.array(fc.record({ command: awkward, reason: awkward }), { maxLength: 2 });
    const steps = { tasks: list, errors: list, confirm: list, commands: list, checks: list, avoid };
    const shared = {
      ...steps,
      type: awkward,
      cause: awkward,
      expect: awkward,
      checkShows: awkward,
      checkLacks: awkward,
    };
    const own = {
      lesson: { problem: awkward, problemZh: awkward, note: awkward },
      skill: { instructions: awkward },
    };
    const common = { version: 1, pinned: false, evidence: {}, slots: [], name: "a", description: "b" };
    for (const kind of ["lesson", "skill"]) {
      const roundTrips = (fields) => {
        const record = { kind, id: `${kind}-abcdef`, ...common, ...fields };
        expect(readRecord(readPage(renderRecord(record))).fields).toMatchObject({ ...fields });
      };
      fc.assert(fc.property(fc.record({ ...shared, ...own[kind] }), roundTrips), { numRuns: 300 });
    }
  });

  it("reads any Markdown, or says what is wrong with it", async () => {
    const evolver = newEvolver();
    const front = fc.constantFrom(
      "kind: lesson",
      "kind: fact",
      "kind: soul",
      "kind: preference",
      "name: a\ndescription: b",
      "a: &x [*x]",
      "- a",
    );
    await fc.assert(
      fc.asyncProperty(front, awkward, async (yaml, body) => {
        const { records, skipped, problems } = await load(evolver, streamOf(`---\n${yaml}\n---\n${body}`));
        expect(records + skipped + problems.length).toBe(1);
      }),
    );
  });
});

describe("SKILL.md", () => {
  const body = "# Certificates\n\n## Steps\n\n1. Run `certbot renew`\n\n```\nan open block";
  const theirs = `---\nname: renew-certs\ndescription: >\n  Renews TLS certificates.\nlicense: MIT\nallowed-tools: [Bash, Read]\nargument-hint: domain\nmetadata:\n  version: 1.0\n---\n${body}\n`;

  it("keeps another's skill whole, and exports it as it came", async () => {
    const [evolver, dir, out] = [newEvolver(), scratch(), scratch()];
    const file = write(join(dir, "renew-certs/SKILL.md"), theirs);
    write(join(dir, "renew-certs/assets/data.json"), "[1]");
    expect(await load(evolver, dir)).toMatchObject({ formats: ["skill"], records: 1, problems: [] });
    expect(await load(evolver, file)).toMatchObject({ records: 0, skipped: 1 });
    expect(text(file)).toBe(theirs);

    await exportSkills(evolver, out);
    const [, yaml, rest] = text(join(out, "renew-certs/SKILL.md")).split(/^---\n/m);
    const { metadata, ...front } = parse(yaml);
    expect(front).toEqual({
      name: "renew-certs",
      description: "Renews TLS certificates.",
      license: "MIT",
      "allowed-tools": ["Bash", "Read"],
      "argument-hint": "domain",
    });
    expect(metadata).toMatchObject({ version: 1, evolver: "3" });
    expect(rest.trim()).toBe(body);
    expect(await load(evolver, out)).toMatchObject({ records: 0, problems: [] });

    edit(join(out, "renew-certs/SKILL.md"), "MIT", "ISC");
    await load(evolver, out);
    expect(await records(evolver, "skill")).toMatchObject([{ frontMatter: { license: "ISC" }, instructions: body }]);
  });

  it("does not overwrite another skill of the same name", async () => {
    const [evolver, dir] = [newEvolver(), scratch()];
    const file = write(join(dir, "renew-certs/SKILL.md"), theirs);
    await evolver.memory.add({ kind: "skill", name: "renew-certs", description: "Ours" });
    expect(await exportSkills(evolver, dir)).toMatchObject({ written: 0, kept: [file] });
  });
});

describe("Soul.md", () => {
  it("shows what is derived, and reads back only what people own", async () => {
    const soul = await (await mirrored()).evolver.soul.get();
    const markdown = renderSoul(soul);
    expect(markdown).toMatch(/\| rm \| 1 \| 100% .*nginx.*\| All \| 1 \| 100%/s);
    expect(parseSoul(markdown)).toEqual({ identity: soul.identity, principles: soul.principles, antiPatterns: [] });
  });

  it("reads one written by hand, in Chinese too, and leaves out what it lacks", () => {
    expect(parseSoul("# Soul\n\n## 核心原则\n\n1. 先备份\n2. 再修改\n\n## 统计\n- 3")).toEqual({
      principles: [{ text: "先备份" }, { text: "再修改" }],
    });
    expect(() => parseSoul("## Principles\nBe careful")).toThrow(/line 2/);
    expect(() => parseSoul("Hello")).toThrow(/Identity/);
  });
});
