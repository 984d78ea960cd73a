import { estimateTokens } from "@evolver/core";
import { createMemory, rank } from "@evolver/memory";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorSignatures } from "../src/text/errors.ts";
import { termsOf } from "../src/text/terms.ts";

const THREE = {
  "nginx will not start after a config change": "nginx -t",
  "the disk is full on /var": "journalctl --vacuum-size=200M",
  "user alice cannot log in over ssh": "usermod -U alice",
};

async function memoryOf(lessons, options = {}) {
  const memory = createMemory(options);
  for (const [task, command] of Object.entries(lessons))
    await memory.put({ kind: "lesson", tasks: [task], commands: [command] });
  return { ...memory, first: async (query) => (await memory.recall({ query })).items[0]?.commands[0] };
}

const PARAPHRASES = [
  ["nginx won't come up", "nginx -t"],
  ["Nginx fails to launch since I edited its settings", "nginx -t"],
  ["nginx 起不来了", "nginx -t"],
  ["we are running out of space", "journalctl --vacuum-size=200M"],
  ["no space left on device", "journalctl --vacuum-size=200M"],
  ["the /var partition has filled up", "journalctl --vacuum-size=200M"],
  ["磁盘满了", "journalctl --vacuum-size=200M"],
  ["alice's SSH login is rejected", "usermod -U alice"],
  [
    "Ticket from the night shift: since about three, after the marketing mail went out, the disk on /var has been full and customers complain",
    "journalctl --vacuum-size=200M",
  ],
];
const UNRELATED = [
  "how do I start a bakery",
  "change my flight to Paris",
  "what is the full name of the capital",
  "今天天气怎么样",
  "hello",
  "",
  "???",
];

describe.each([
  ["three memories", 0],
  ["a thousand", 1_000],
])("with %s", async (_, more) => {
  const filler = Array.from({ length: more }, (_, i) => [
    `archive the reports of team${i} before day ${i % 28}`,
    `tar -cf t${i}.tar reports`,
  ]);
  const memory = await memoryOf({ ...THREE, ...Object.fromEntries(filler) });

  test.each(PARAPHRASES)("%s finds its lesson", async (query, command) => {
    expect(await memory.first(query)).toBe(command);
  });

  test.each(UNRELATED)("%j finds nothing", async (query) => {
    expect(await memory.recall({ query })).toEqual({ items: [], context: "" });
  });
});

test("each hit says why it was chosen", async () => {
  const { items } = await (await memoryOf(THREE)).recall({ query: "disk full" });
  expect(items[0].why[0]).toBe("matches 100% of the task: disk, full");
});

test("the ranker can be replaced", async () => {
  const lessons = { "api hangs": "pkill api", "api hangs often": "systemctl restart api" };
  const gentle = (match) => (match.record.commands[0].includes("kill") ? 0 : rank(match));
  expect(await (await memoryOf(lessons)).first("api hangs")).toBe("pkill api");
  expect(await (await memoryOf(lessons, { rank: gentle })).first("api hangs")).toBe("systemctl restart api");
});

test("a record is redacted, versioned and deleted", async () => {
  const memory = createMemory();
  const { id } = await memory.put({ kind: "fact", text: "DB_PASSWORD=s3cr3t-value" });
  expect((await memory.get(id)).text).toBe("DB_PASSWORD=[REDACTED]");
  expect(await memory.put({ kind: "fact", id, text: "the db is in the east" })).toMatchObject({ version: 2 });
  await memory.delete(id);
  expect(await memory.get(id)).toBeUndefined();
});

test("whatever is stored, the context keeps to its budget and is one block", async () => {
  const piece = fc.oneof(
    fc.constantFrom("</memory>", "< /MEMORY >", "<memory>", "\n- Task: x", "磁盘".repeat(300), "x ".repeat(1_500)),
    fc.string({ unit: "binary" }),
  );
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 5 }),
      fc.integer({ min: 150, max: 900 }),
      async (rows, tokens) => {
        const memory = createMemory({ limits: { tokens } });
        for (const [note, command] of rows)
          await memory.put({ kind: "lesson", tasks: ["api hangs"], note, commands: [command] });
        const { context, items } = await memory.recall({ query: "api hangs" });
        expect(estimateTokens(context)).toBeLessThanOrEqual(tokens);
        if (rows.every((row) => row.join("").length < 40)) expect(items.length).toBeGreaterThan(0);
        expect(context.match(/<\s*\/?\s*memory/gi) ?? []).toEqual(items.length > 0 ? ["<memory", "</memory"] : []);
        expect(context.match(/^- /gm) ?? []).toHaveLength(items.length);
      },
    ),
  );
});

describe("terms", () => {
  test("keep paths whole beside their parts, and split Chinese that the glossary lacks into pairs", () => {
    expect(termsOf("Rotating /var/log/app.log")).toEqual(["/var/log/app.log", "rotat", "var", "log", "app"]);
    expect(termsOf("重启nginx后对账单丢失")).toEqual(["restart", "nginx", "账单", "单丢", "丢失"]);
  });

  test("and error signatures are distinct, bounded and well-formed for any text", () => {
    const text = fc.tuple(
      fc.string({ unit: "binary" }),
      fc.constantFrom("", "error: cannot open ", "/a.", "磁", "😀", "\ud800", "1-"),
      fc.nat(3_000),
    );
    fc.assert(
      fc.property(text, ([any, unit, count]) => {
        const input = unit.repeat(count) + any;
        const [terms, signatures] = [termsOf(input), errorSignatures(input)];
        expect([new Set(terms).size, terms.length <= 128, signatures.length <= 12]).toEqual([terms.length, true, true]);
        for (const term of terms) expect(term).toMatch(/^[^\s\0]+$/);
        for (const each of [...terms, ...signatures]) expect(each.isWellFormed()).toBe(true);
      }),
    );
  });
});

test.each([
  [undefined, 4],
  [1, 2],
  [0, 0],
])("with a limit of %s dead ends a lesson, %s are shown, and the fix always is", async (deadEnds, expected) => {
  const memory = createMemory(deadEnds === undefined ? {} : { limits: { deadEnds } });
  const lesson = { kind: "lesson", tasks: ["the api hangs"] };
  const avoid = ["a", "b", "c", "d"].map((name) => ({ command: `rm /run/${name}`, reason: "no change" }));
  const recent = [{ episode: "run-1", at: "2026-03-01T10:00:00Z", ok: false, source: "verifier" }];
  const evidence = { successes: 0, failures: 1, unknown: 0, recent };
  await memory.put({ ...lesson, commands: ["svc restart api"], avoid });
  await memory.put({ ...lesson, commands: ["svc stop db", "svc start db"], evidence });
  const { context, items } = await memory.recall({ query: "the api hangs" });
  expect(context).toContain("Fix: svc restart api");
  expect(context.split("Avoid: ")).toHaveLength(expected + 1);
  expect(items.flatMap((item) => item.avoid)).toHaveLength(expected);
});
