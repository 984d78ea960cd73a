import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { exportFile, exportSkills, renderSkill, writeMirror } from "../../src/files/index.ts";
import { edit, load, newEvolver, records, text } from "./memory.ts";

const FRONT = `name: deploy
description: Ships the shop
disable-model-invocation: true
user-invocable: False
max-turns: 3
since: 2025-01-31
release: 1.10
label: "true"
code: '007'
nothing:
allowed-tools: [Bash(git *), Read]
hooks:
  Stop:
    - { command: ./check.sh, timeout: 30, once: yes }
metadata:
  version: "1.0"
  level: 2.50
  internal: true
  disable-model-invocation: "false"
  needs: { bins: [git] }
`;

function skillFile(front) {
  const file = join(scratch(), "SKILL.md");
  writeFileSync(file, `---\n${front}---\nShip it.\n`);
  return file;
}

/** As readers of both versions of YAML see it, less Evolver's own fields. */
function meaningOf(markdown) {
  return ["1.1", "1.2"].map((version) => {
    const { metadata = {}, ...front } = parse(markdown.split(/^---\n/m)[1], { version });
    return { ...front, metadata: Object.entries(metadata).filter(([key]) => !key.startsWith("evolver")) };
  });
}

async function imported(source) {
  const evolver = newEvolver();
  expect((await load(evolver, source)).problems).toEqual([]);
  return evolver;
}

const rendered = async (evolver) => renderSkill((await records(evolver, "skill"))[0]);

describe("a skill's front matter", () => {
  it("goes back where it stood, with its types, by every route", async () => {
    const file = skillFile(FRONT);
    const evolver = await imported(file);
    const [skills, mirror, json] = [scratch(), scratch(), join(scratch(), "memory.jsonl")];
    await exportSkills(evolver, skills);
    await writeMirror(evolver, mirror);
    await exportFile(evolver, json);
    expect(text(join(skills, "deploy/SKILL.md"))).toMatch(/^disable-model-invocation: true\n.*^release: 1\.10\n/ms);
    for (const copy of [skills, mirror, json]) {
      expect(meaningOf(await rendered(await imported(copy)))).toEqual(meaningOf(text(file)));
      expect(await load(evolver, copy)).toMatchObject({ records: 0, problems: [] });
    }
  });

  it("takes an edit of its type alone", async () => {
    const [evolver, out] = [await imported(skillFile(FRONT)), scratch()];
    await exportSkills(evolver, out);
    edit(join(out, "deploy/SKILL.md"), 'label: "true"', "label: true");
    await load(evolver, out);
    expect(await records(evolver, "skill")).toMatchObject([{ frontMatter: { label: true } }]);
  });

  it("has its types again when it was stored with every value as text", async () => {
    const evolver = newEvolver();
    const frontMatter = {
      "disable-model-invocation": "true",
      hooks: [{ timeout: "30" }],
      metadata: { version: "1.0" },
    };
    await evolver.memory.add({ kind: "skill", name: "deploy", description: "Ships", frontMatter });
    expect(meaningOf(await rendered(evolver))[1]).toMatchObject({
      "disable-model-invocation": true,
      hooks: [{ timeout: 30 }],
      metadata: [["version", "1.0"]],
    });
  });

  it("replaces an unedited export of version 0.1, which changes nothing when it is imported", async () => {
    const [evolver, out] = [newEvolver(), scratch()];
    const frontMatter = { "disable-model-invocation": "true", "allowed-tools": ["Bash", "Read"] };
    await evolver.memory.add({ kind: "skill", name: "deploy", description: "Ships", frontMatter });
    mkdirSync(join(out, "deploy"));
    writeFileSync(join(out, "deploy/SKILL.md"), text(new URL("fixtures/skill-0.1.md", import.meta.url)));
    expect(await load(evolver, out)).toMatchObject({ records: 0, problems: [] });
    expect(await exportSkills(evolver, out)).toMatchObject({ written: 1, kept: [] });
    expect(text(join(out, "deploy/SKILL.md"))).toMatch(/^disable-model-invocation: true$/m);
  });

  it.each([
    ["metadata: [a, 1]", [["value", ["a", 1]]]],
    ["metadata:", []],
    ["base: &b { n: 1 }\nmetadata: *b", [["n", 1]]],
    ["metadata: { a: !!str 1, b: !!int '2' }", Object.entries({ a: "1", b: 2 })],
  ])("keeps what is in %j", async (yaml, metadata) => {
    const evolver = await imported(skillFile(`name: a\ndescription: b\n${yaml}\n`));
    expect(meaningOf(await rendered(evolver))[1].metadata).toEqual(metadata);
  });

  it("means the same after a round trip, whatever its scalars and their nesting", async () => {
    const word = fc.constantFrom(
      ..."true no On 0 -3 1.5 1.0 010 0o17 0x1F 1e3 1_000 .inf 12:30 ~ null a 磁盘".split(" "),
    );
    const scalar = fc.tuple(word, fc.constantFrom("", '"', "'")).map(([text, quote]) => quote + text + quote);
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        scalar,
        fc.array(tie("value"), { maxLength: 3 }).map((items) => `[ ${items.join(" , ")} ]`),
        fc.tuple(tie("value"), tie("value")).map(([a, b]) => `{ a: ${a} , b: ${b} }`),
      ),
    }));
    const roundTrips = async (top, license, inner) => {
      const file = skillFile(`name: a\ndescription: b\nx: ${top}\nlicense: ${license}\nmetadata: { x: ${inner} }\n`);
      expect(meaningOf(await rendered(await imported(file)))).toEqual(meaningOf(text(file)));
    };
    await fc.assert(fc.asyncProperty(value, value, value, roundTrips), { seed: 1, numRuns: 60 });
  });
});
