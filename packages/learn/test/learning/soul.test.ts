import { describe, expect, test } from "vitest";
import { start, times, worked } from "./runs.ts";

const said = (...texts) => texts.map((text) => ({ text }));
const long = (n) => times(n, (i) => ({ text: `Rule ${i}. ${"Take a backup first. ".repeat(50)}`.trim() }));

describe("principles in a prompt", () => {
  test("are whole, and their task type and channel match in any letter case", async () => {
    const evolver = start({ limits: { tokens: 8_000 } });
    const whole = `${"Look before you delete. ".repeat(25)}Never touch /srv/keep.`;
    await evolver.soul.edit({
      principles: [
        { text: whole, taskType: "Disk" },
        { text: "Answer briefly.", channel: "SLACK" },
        { text: "Ping first.", taskType: "Network" },
      ],
    });
    const { context } = await evolver.recall({ query: "the disk is full", channel: "Slack" });
    expect(context).toContain(whole);
    expect(context).toContain("Answer briefly.");
    expect(context).not.toContain("Ping first.");
  });
});

describe("a Soul past its limit", () => {
  test("is refused, with how far over it is", async () => {
    const { soul } = start();
    await soul.edit({ principles: long(12) });
    await expect(soul.edit({ antiPatterns: long(2) })).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.stringContaining("4,333 tokens, which is 333 over its limit of 4,000"),
    });
    expect(await soul.get()).toMatchObject({ version: 1, antiPatterns: [] });
  });

  test("is refused on import, and the records before it are kept", async () => {
    const [ours, theirs] = [start(), start()];
    await ours.soul.edit({ principles: long(8) });
    await theirs.soul.edit({ antiPatterns: long(8) });
    await theirs.learn(worked("the disk is full", ["apt-get clean"]));
    await expect(ours.import(await theirs.lines())).rejects.toThrow("over its limit");
    expect((await ours.soul.get()).antiPatterns).toEqual([]);
    expect(await ours.all("lesson")).toMatchObject([{ evidence: { successes: 1 } }]);
  });
});

describe("two people who edit the Soul", () => {
  async function both(first, second) {
    const { soul } = start();
    const opened = await soul.edit({ identity: "I mind the shop.", principles: said("A", "B") });
    await soul.edit(first);
    const { identity, principles, antiPatterns, version } = opened;
    return { soul, saving: soul.edit({ identity, principles, antiPatterns, ...second }, { version }) };
  }

  test.each([
    [{ antiPatterns: said("X") }, { identity: "New." }, { identity: "New.", antiPatterns: said("X") }],
    [
      { principles: said("A", "B", "C") },
      { principles: said("A", "B", "D") },
      { principles: said("A", "B", "C", "D") },
    ],
    [{ principles: said("A") }, { principles: said("A2", "B") }, { principles: said("A2") }],
    [{ principles: said("B", "A") }, { principles: said("A", "B", "C") }, { principles: said("B", "A", "C") }],
    [{ identity: "Theirs." }, {}, { identity: "Theirs." }],
  ])("keep both %j and %j", async (first, second, merged) => {
    expect(await (await both(first, second)).saving).toMatchObject(merged);
  });

  test.each([
    [{ identity: "Theirs." }, { identity: "Mine." }],
    [{ principles: said("A1", "B") }, { principles: said("A2", "B") }],
    [{ principles: said("B") }, { principles: said("A2", "B") }],
  ])("get a conflict for %j and %j", async (first, second) => {
    const { soul, saving } = await both(first, second);
    await expect(saving).rejects.toMatchObject({ code: "conflict" });
    expect(await soul.get()).toMatchObject({ ...first, version: 2 });
  });

  test("lose nothing when all save at once", async () => {
    const { soul } = start();
    await Promise.all(times(6, (i) => soul.edit({ principles: said(`Rule ${i}`) }, { version: 0 })));
    expect((await soul.get()).principles).toHaveLength(6);
  });
});
