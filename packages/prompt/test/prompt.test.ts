import { estimateTokens } from "@evolver/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildPrompt, escapeMemoryTags, languageOf, laterMemory, memoryBlock, renderToolResult } from "../src/index.ts";

const tools = [{ name: "ssh_execute", description: "Runs a command, e.g. df. It has many further details." }];
const tagsIn = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\u200b\u00ad]/g, "")
    .match(/<[\s/]*memory(?![\w-])/gi) ?? [];
const hostile = fc
  .array(
    fc.constantFrom("<memory>", "</memory>", "<", "/", " ", "\n", "\u200b", "mem", "ory", "MEMORY", "＜", ">", "x"),
  )
  .map((parts) => parts.join(""));

describe("the layers", () => {
  test.each([
    [
      "en",
      ["operations agent", "# Safety", "# Tools\n- ssh_execute: Runs a command, e.g. df.\n", "# Method", "# Memory"],
    ],
    ["zh", ["运维代理", "# 安全", "# 工具\n- ssh_execute", "# 方法", "# 记忆"]],
  ] as const)("come in order and stay short in %s", (language, marks) => {
    const { system } = buildPrompt({ language, tools });
    const places = marks.map((mark) => system.indexOf(mark));
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(estimateTokens(system)).toBeLessThan(500);
  });

  test("keep the stable text identical whatever the host, mode, notes and memory", () => {
    const { system } = buildPrompt({ tools });
    fc.assert(
      fc.property(fc.string(), fc.string(), fc.boolean(), (host, memory, readOnly) => {
        expect(buildPrompt({ tools, host, memory, notes: [memory], readOnly }).system).toBe(system);
      }),
    );
  });

  test("put the hosts, the notes and the memory in the context", () => {
    const input = { host: "a", hosts: ["a", "b"], notes: ["Freeze until Monday."], memory: "<memory>\nfix\n</memory>" };
    expect(buildPrompt(input).context).toBe(
      'Host: "a"\nOther hosts that you can name: "b"\n\n# Notes from plugins\nFreeze until Monday.\n\n<memory>\nfix\n</memory>',
    );
    expect(buildPrompt({ memory: "<memory>\n</memory>" }).context).toBe("");
  });

  test("take another role", () => {
    expect(buildPrompt({ role: "You keep the books." }).system).toMatch(/^You keep the books.\n\n# Safety/);
  });

  test("meet the budget by dropping whole lines of notes and memory", () => {
    const command = "rm -rf /var/cache/app/old";
    const memory = Array(900).fill(command).join("\n");
    fc.assert(
      fc.property(fc.integer({ min: 500, max: 3_000 }), (maxTokens) => {
        const { system, context } = buildPrompt({ tools, memory, notes: Array(900).fill("a note"), maxTokens });
        expect(estimateTokens(system + context)).toBeLessThanOrEqual(maxTokens);
        expect(context).toContain("a note");
        expect(new Set(context.match(/^rm.*/gm))).toEqual(new Set([command]));
      }),
    );
  });
});

describe("the memory block", () => {
  test("holds a fix with all its steps, or not at all", () => {
    const fix = "- Task: move the data\n  Run: systemctl stop db\n  Run: mv /a /b\n  Run: systemctl start db";
    const guarded = "find /srv -type f \\\n-not -name '*.keep' -delete";
    for (let tokens = 0; tokens < 100; tokens++) {
      const block = memoryBlock(`- First\n${fix}\n${guarded}`, tokens);
      expect(block.includes("move the data")).toBe(block.includes(fix));
      expect(block.includes("find")).toBe(block.includes(guarded));
    }
    expect(memoryBlock(`- First\n${fix}`, 20)).toBe("<memory>\n- First\n</memory>");
  });

  test("is the only one, whatever the memory, the notes and the host say", () => {
    fc.assert(
      fc.property(hostile, hostile, hostile, (memory, note, host) => {
        const { system, context } = buildPrompt({ memory: `${memory}x`, notes: [note], host });
        expect(tagsIn(system + context)).toEqual(["<memory", "</memory"]);
        expect(context.endsWith("x\n</memory>")).toBe(true);
      }),
      { numRuns: 500 },
    );
  });

  test("cannot be forged by tool output", () => {
    fc.assert(
      fc.property(hostile, (output) => void expect(tagsIn(renderToolResult({ output, ok: true }))).toEqual([])),
      { numRuns: 500 },
    );
  });

  test("is not wrapped twice", () => {
    fc.assert(fc.property(hostile, (text) => void expect(memoryBlock(memoryBlock(text))).toBe(memoryBlock(text))));
  });

  test("says who did not write it when it comes later", () => {
    expect(laterMemory("fix")).toMatch(/^<memory>\n.*user did not write this.*\nfix\n<\/memory>$/);
    expect(laterMemory(" ")).toBe("");
  });

  test("leaves other markup alone", () => {
    const text = "<memoryBacking> a < b <p>memory</p> <memory_limit>";
    expect(escapeMemoryTags(text)).toBe(text);
  });
});

test("a tool result is never blank, ends in its status, and explains an escape", () => {
  expect(renderToolResult({ output: "", ok: false, exitCode: 3 })).toBe("(no output)\n[exit code 3]");
  expect(renderToolResult({ output: "no\n", ok: false }, "zh")).toBe("no\n[失败]");
  expect(renderToolResult({ output: "\ud83d", ok: true })).toBe("\ufffd");
  expect(renderToolResult({ output: "<memory unit='KiB'>", ok: true })).toMatch(/^&lt;memory unit.*\n.*less-than/);
});

test.each([
  ["nginx will not start", "en"],
  ["重启nginx后磁盘已满", "zh"],
  ["检查 /var/log/nginx/error.log", "zh"],
  ["why is the folder /srv/报表 so large", "en"],
  ["", "en"],
])("%s is in %s", (text, language) => {
  expect(languageOf(text)).toBe(language);
});
