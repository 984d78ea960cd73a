import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { onEveryStore } from "@evolver/test-rig/every-store";
import { freePort } from "@evolver/test-rig/sshd";
import { describe, expect, test, vi } from "vitest";
import { EPISODES, fixed, newUser, parseLines, toLines } from "./user.ts";

describe("learn and recall", () => {
  test("a paraphrase finds its lesson, an unrelated question finds nothing, and the files are the owner's alone", async () => {
    const { learn, json, evolver, data } = newUser();
    expect(await learn(EPISODES)).toMatchObject({ recorded: 3, learned: 3, problems: 0 });
    const found = await json(["recall", "disk filled by journal files", "--host", "web-1"]);
    expect(found.items[0]).toMatchObject({ kind: "lesson", commands: ["journalctl --vacuum-size=200M"], successes: 1 });
    expect(found.context).toContain("journalctl --vacuum-size=200M");
    expect(await evolver(["recall", "bake", "sourdough", "bread"])).toEqual({
      code: 0,
      stdout: "Nothing relevant is remembered.\n",
      stderr: "",
    });
    for (const name of ["", ...readdirSync(data)]) expect(statSync(join(data, name)).mode & 0o077).toBe(0);
  });

  test("a bad line is named, the good ones are kept, and the repaired file counts nothing twice", async () => {
    const { evolver, json, file } = newUser();
    const path = file("my runs/运行.jsonl", toLines([EPISODES[0], { ...EPISODES[1], steps: 7 }, EPISODES[2]]));
    const { code, stdout, stderr } = await evolver(["learn", path]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^error: .*运行\.jsonl:2: steps: [^\n]*\n$/);
    expect(stdout).toContain("Learned 2 episodes");
    file("my runs/运行.jsonl", toLines(EPISODES));
    expect(await json(["learn", path])).toMatchObject({ recorded: 1, duplicates: 2 });
    expect((await json(["stats"])).totals.runs).toBe(3);
  });

  test("without its key, a model is left out with one warning, and reading needs none", async () => {
    const { evolver } = newUser();
    const learned = await evolver(["learn", "-", "--model", "openai:gpt-5"], { input: toLines(EPISODES) });
    expect(learned).toMatchObject({ code: 0, stderr: expect.stringMatching(/^warning: .*OPENAI_API_KEY.*\n$/) });
    const recalled = await evolver(["recall", "expired certificate", "--model", "anthropic:claude"]);
    expect(recalled).toMatchObject({ code: 0, stdout: expect.stringContaining("certbot renew"), stderr: "" });
  });

  test("a store that cannot be written is one line, with no password in it", async () => {
    const { evolver, file } = newUser();
    const stores = [`sqlite:${file("plain", "")}/memory.db`, `postgres://me:hunter2@127.0.0.1:${await freePort()}/db`];
    for (const store of stores) {
      const { code, stdout, stderr } = await evolver(["learn", "-", "--store", store], { input: toLines(EPISODES) });
      expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
      expect(stderr).toMatch(/^error: [^\n]+\n$/);
      expect(stderr).not.toContain("hunter2");
    }
  });

  test("control characters in a memory reach no stream raw", async () => {
    const { learn, evolver } = newUser();
    await learn([fixed("e", "rotate the \u009b31m logs\x1b]0;owned\x07", "logrotate -f '/etc/\x1b[2Ja\u202eb'")]);
    for (const args of [["recall", "rotate the logs"], ["memory"], ["episodes", "show", "e", "--json"], ["soul"]]) {
      const { stdout } = await evolver(args, { env: { NO_COLOR: "1" } });
      expect(stdout).toContain("rotate");
      expect(stdout).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
    }
  });
});

onEveryStore(
  (fresh) => {
    test("--store takes its location", async () => {
      const { learn, json } = newUser();
      const flags = ["--store", (await fresh()).location];
      await learn(EPISODES, flags);
      expect((await json(["recall", "expired certificate", ...flags])).context).toContain("certbot renew");
    });
  },
  ["jsonl", "postgres"],
);

describe("requests on standard input", () => {
  test("each is answered before the next is sent", async () => {
    const { child, seen, done } = newUser().start(["risk", "-"]);
    for (const [index, command] of ["ls", "rm -rf /"].entries()) {
      child.stdin.write(toLines([{ command }]));
      await vi.waitFor(() => expect(parseLines(seen.stdout)).toHaveLength(index + 1), 30_000);
    }
    child.stdin.end();
    expect((await done).code).toBe(0);
    expect(parseLines(seen.stdout).map(({ risk }) => risk)).toEqual(["read", "forbidden"]);
  });

  test("a bad request gets a line of its own, and the rest are answered", async () => {
    const input = `\ufeff{"query":"磁盘已满"}\r\n\r\nnot json\n{"task":1}\n"${"x".repeat(4_100_000)}"\n{"query":"dns lookups fail"}`;
    const { code, stdout, stderr } = await newUser().evolver(["classify", "-", "--json"], { input });
    expect(parseLines(stdout).map(({ type, error }) => type ?? error.code)).toEqual([
      "disk",
      "invalid_input",
      "invalid_input",
      "limit_exceeded",
      "network",
    ]);
    expect(stderr).toContain("line 4: Invalid request: query");
    expect(code).toBe(1);
  });

  test("a request in another encoding is refused, and not answered as if it were gibberish", async () => {
    const input = Buffer.concat([Buffer.from('{"query":"café"}\n', "latin1"), Buffer.from('{"query":"磁盘已满"}')]);
    const { stdout } = await newUser().evolver(["classify", "-"], { input });
    expect(parseLines(stdout).map(({ type, error }) => type ?? error.code)).toEqual(["invalid_input", "disk"]);
  });

  test("a reader that goes away ends it quietly", async () => {
    const { child, done } = newUser().start(["risk", "-"]);
    child.stdout.once("data", () => child.stdout.destroy());
    child.stdin.end(toLines(Array(20_000).fill({ command: "ls" })));
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });
});

describe("the command line", () => {
  test("flags may stand before the command", async () => {
    const { evolver, learn } = newUser();
    await learn(EPISODES, ["--scope", "memory"]);
    const { stdout } = await evolver(["--scope", "memory", "--json", "--limit", "2", "memory", "--kind", "lesson"]);
    expect(JSON.parse(stdout).items).toHaveLength(2);
  });

  test.each([
    [[], "Usage:"],
    [["recal", "x"], "Did you mean recall?"],
    [["memory", "serach", "x"], "Did you mean search?"],
    [["recall"], "missing required argument"],
    [["stats", "--stor", "x"], "Did you mean --store?"],
    [["stats", "--store", "mysql://me:hunter2@db"], "Bad --store: use sqlite:FILE"],
    [["stats", "--stor=postgres://me:hunter2@db"], "me:***@db"],
    [["run", "x", "--host", "h", "--mode", "yolo"], "Bad --mode"],
    [["run", "x", "--model", "openai:m"], "--host"],
    [["run", "x", "--host", "h"], "--model"],
    [["reset"], "--yes"],
  ])("%j is wrong usage", async (args, message) => {
    const { code, stdout, stderr } = await newUser().evolver(args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).not.toContain("hunter2");
  });

  test("help gives an example", async () => {
    const { evolver } = newUser();
    for (const args of [["--help"], ["help", "memory", "add"], ["memory", "-h"]]) {
      expect(await evolver(args)).toMatchObject({ code: 0, stdout: expect.stringMatching(/Examples:\n {2}evolver /) });
    }
  });
});
