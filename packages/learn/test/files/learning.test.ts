import { mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { describe, expect, it } from "vitest";
import { exportFile, learnFiles } from "../../src/files/index.ts";
import { chat, session } from "../transcripts/samples.ts";
import { edit, load, newEvolver, records, repair, runCount, text } from "./memory.ts";
import { jsonLines, streamOf } from "./reading.ts";

const learn = (evolver, content, options) => learnFiles(evolver, [streamOf(content)], options);
const totals = async (evolver) => (await evolver.stats()).totals;

describe("learning files", () => {
  it("keeps the good lines, and counts nothing twice after the repair", async () => {
    const evolver = newEvolver();
    const lines = jsonLines([repair("a"), repair("b"), { ...repair(), host: "web" }]);
    expect(await learn(evolver, lines.replace('"b"', "b"))).toMatchObject({ recorded: 2, problems: 1 });
    expect(await learn(evolver, lines)).toMatchObject({ recorded: 1, duplicates: 2, problems: 0 });
    expect(await runCount(evolver)).toBe(3);
  });

  it.each([
    ["chat", (length) => jsonLines([{ messages: chat.slice(0, length) }])],
    ["Claude Code session", (length) => jsonLines(session.slice(0, length))],
  ])("counts each task of a %s once, whole, though it is learned after every message", async (_, upTo) => {
    const evolver = newEvolver();
    // In a chat, text without a call is a whole reply, so the sample's announcement is no place to stop.
    for (let length = 1; length <= chat.length; length++)
      if (length !== 4 || !upTo(4).includes("messages")) await learn(evolver, upTo(length));
    expect(await totals(evolver)).toMatchObject({ runs: 2, steps: 4 });
    expect(await learn(evolver, upTo(chat.length))).toMatchObject({ recorded: 0, duplicates: 2 });
  });

  it("takes the unfinished task of an idle file, and later only its new steps", async () => {
    const evolver = newEvolver();
    const file = join(scratch(), "session.jsonl");
    writeFileSync(file, jsonLines(session.slice(0, 3)));
    expect(await learnFiles(evolver, [file])).toMatchObject({ recorded: 0, unfinished: 1 });
    utimesSync(file, new Date(0), new Date(0));
    expect(await learnFiles(evolver, [file])).toMatchObject({ recorded: 1, unfinished: 0 });
    writeFileSync(file, jsonLines(session));
    await learnFiles(evolver, [file, file]);
    expect((await totals(evolver)).steps).toBe(4);
  });

  it("reads a session's types in any letter case, and names a misspelt one", async () => {
    const upper = newEvolver();
    await learn(upper, jsonLines(session.map((entry) => ({ ...entry, type: entry.type.toUpperCase() }))));
    expect(await totals(upper)).toMatchObject({ runs: 2, steps: 4 });

    const [evolver, problems] = [newEvolver(), []];
    const misspelt = [...session.with(1, { ...session[1], type: "asistant" }), { type: "summary", leafUuid: "u" }];
    await learn(evolver, jsonLines(misspelt), { onProblem: (problem) => problems.push(problem) });
    expect(problems).toMatchObject([{ line: 2, field: "type", message: expect.stringContaining('"assistant"') }]);
    await learn(evolver, jsonLines(session));
    expect(await totals(evolver)).toMatchObject({ runs: 2, steps: 4 });
  });

  it("counts each task once, whichever line of a session was broken at first", async () => {
    for (let broken = 0; broken < session.length; broken++) {
      const evolver = newEvolver();
      await learn(
        evolver,
        session.map((entry, i) => JSON.stringify(entry).slice(0, i === broken ? 20 : undefined)).join("\n"),
      );
      await learn(evolver, jsonLines(session));
      expect(await totals(evolver)).toMatchObject({ runs: 2, steps: 4 });
    }
  });
});

describe("exports", () => {
  async function exported() {
    const source = newEvolver();
    await source.recordAll([repair("a"), repair("b")]);
    await source.memory.add({ kind: "fact", text: "api port is 8080" });
    await source.drain();
    const file = join(scratch(), "备份 1.JSONL");
    await exportFile(source, file);
    return { source, file };
  }

  it("is for its owner alone, and adds a teammate's evidence once, however it was saved", async () => {
    const { file } = await exported();
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const evolver = newEvolver();
    await evolver.record(repair("mine"));
    await evolver.drain();
    const array = JSON.stringify(
      text(file)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
      null,
      2,
    );
    expect(await load(evolver, streamOf(`\ufeff${array.replaceAll("\n", "\r\n")}`))).toMatchObject({
      formats: ["export"],
      episodes: 2,
      problems: [],
    });
    expect(await load(evolver, file)).toMatchObject({ episodes: 0, records: 0, problems: [] });
    expect(await records(evolver, "lesson")).toMatchObject([{ evidence: { successes: 3 } }]);
  });

  it.each([
    ["an offset", (time) => new Date(Date.parse(time) + 8 * 3_600_000).toISOString().replace("Z", "+08:00")],
    ["a space and no zone", (time) => time.replace("T", " ").slice(0, -1)],
    ["no fraction", (time) => time.replace(".000", "")],
    ["epoch seconds", (time) => Date.parse(time) / 1000],
    ["epoch milliseconds", (time) => Date.parse(time)],
  ])("gives the same memory from times with %s", async (_, spell) => {
    const { source, file } = await exported();
    await source.record({ ...repair("c"), query: "nginx is down", host: "web-1" });
    await source.drain();
    await exportFile(source, file);
    const respelled = text(file).replace(/"\d{4}-[\d:.T-]+Z"/g, (time) => JSON.stringify(spell(JSON.parse(time))));
    expect(respelled).not.toBe(text(file));
    const [clean, other] = [newEvolver(), newEvolver()];
    await load(clean, file);
    expect(await load(other, streamOf(respelled))).toMatchObject({ episodes: 3, problems: [] });
    await exportFile(clean, file);
    await exportFile(other, `${file}.other`);
    expect(text(`${file}.other`)).toBe(text(file));
  });

  it("names a time that is ambiguous, and leaves a tool's own arguments as they are", async () => {
    const { source, file } = await exported();
    await source.record({ id: "c", query: "book it", steps: [{ tool: "cron", input: { at: 1750000000 }, ok: true }] });
    await exportFile(source, file);
    const evolver = newEvolver();
    await load(evolver, file);
    expect((await evolver.episodes.get("c")).episode.steps[0].input).toEqual({ at: 1750000000 });
    edit(file, /"createdAt":"[^"]+"/, '"createdAt":"01/02/2026"');
    expect((await load(newEvolver(), file)).problems[0]).toMatch(/:2: record\.createdAt: .*ISO/);
  });

  it("names a bad line, keeps the records, and loses no evidence once it is mended", async () => {
    const { source, file } = await exported();
    const lines = text(file).trim().split("\n");
    for (let bad = 1; bad < lines.length; bad++) {
      const evolver = newEvolver();
      const { problems } = await load(
        evolver,
        streamOf(lines.with(bad, bad % 2 ? "{broken" : '{"type": "record"}').join("\n")),
      );
      expect(problems[0]).toContain(`:${bad + 1}: `);
      expect(await records(evolver)).not.toHaveLength(0);
      expect((await load(evolver, file)).problems).toEqual([]);
      expect(await records(evolver, "lesson")).toMatchObject([{ evidence: { successes: 2 } }]);
      expect(await evolver.evomap.all()).toEqual(await source.evomap.all());
    }
  });

  it("goes on after a record that the memory refuses", async () => {
    const { file } = await exported();
    const [header, ...rest] = text(file).trim().split("\n");
    const refused = rest.find((line) => line.includes('"kind":"lesson"')).replace("rm /run/nginx.pid", "rm -rf /");
    const evolver = newEvolver();
    expect((await load(evolver, streamOf([header, refused, ...rest].join("\n")))).problems[0]).toMatch(
      /:2: .*forbidden/,
    );
    expect(await records(evolver, "fact")).toHaveLength(1);
  });

  it("says when it is cut off, and refuses one from a newer version", async () => {
    const { file } = await exported();
    edit(file, '{"type":"end"}', "");
    expect((await load(newEvolver(), file)).problems).toEqual([expect.stringContaining("cut off")]);
    edit(file, '"version":5', '"version":99');
    await expect(load(newEvolver(), file)).rejects.toMatchObject({ code: "store_too_new" });
  });

  it("leaves the older file whole when the export fails", async () => {
    const { source, file } = await exported();
    const before = text(file);
    async function* failing() {
      yield* source.export();
      throw new Error("store lost");
    }
    await expect(exportFile({ export: failing }, file)).rejects.toThrow("store lost");
    expect(text(file)).toBe(before);
    expect(readdirSync(join(file, ".."))).toHaveLength(1);
    await expect(exportFile(source, join(file, "x"))).rejects.toThrow(/^Cannot write/);
  });

  it("is not mistaken for episodes, while import takes episodes too", async () => {
    const { file } = await exported();
    const evolver = newEvolver();
    expect(await learnFiles(evolver, [file])).toMatchObject({ recorded: 0, problems: 1 });
    expect(await load(evolver, streamOf(jsonLines([repair("c")])))).toMatchObject({
      formats: ["episodes"],
      episodes: 1,
    });
  });
});

describe("an aiops folder", () => {
  function folder() {
    const dir = join(scratch(), "记忆");
    const run = {
      task_type: "网络",
      query: "域名解析失败",
      tool_sequence: ["ssh_execute"],
      success: true,
      timestamp: 1750000000,
    };
    const files = {
      "experience.jsonl": [
        { ...run, hint: "先看 resolv.conf 里的 nameserver" },
        {
          ...run,
          query: "端口不通",
          hint: "完成「网络」类任务时，工具序列 ssh_execute 最终成功",
          tool_sequence: null,
          success: false,
        },
      ],
      "factual.jsonl": [8080, 9090].map((port, i) => ({
        fact: `api port is ${port}`,
        source: "x",
        timestamp: 1750000000 + i,
      })),
      "procedural.jsonl": [
        { name: "清理 docker 镜像", when: "镜像占满磁盘", steps: ["列出镜像", "删除旧的"], timestamp: 0 },
      ],
      "Environment.JSON": [{ hosts: ["db-1", "db-2"] }],
      "sessions.json": [{ other: true }],
    };
    mkdirSync(dir);
    for (const [name, values] of Object.entries(files)) writeFileSync(join(dir, name), jsonLines(values));
    return dir;
  }

  it("gives runs, lessons, facts, skills and hosts, once", async () => {
    const [evolver, dir] = [newEvolver(), folder()];
    expect(await load(evolver, dir)).toMatchObject({ formats: ["aiops"], episodes: 2, problems: [] });
    const before = await records(evolver);
    expect(await load(evolver, dir)).toMatchObject({ episodes: 0, records: 0, problems: [] });
    expect(await records(evolver)).toEqual(before);
    expect(await totals(evolver)).toMatchObject({ runs: 2 });
    expect(await records(evolver, "lesson")).toMatchObject([{ type: "network" }]);
    expect(await records(evolver, "fact")).toMatchObject([{ value: "9090" }]);
    expect(await records(evolver, "skill")).toMatchObject([{ instructions: expect.stringContaining("2. 删除旧的") }]);
    expect(await records(evolver, "host")).toHaveLength(2);
    expect((await evolver.recall({ query: "域名解析失败了" })).context).toContain("resolv.conf");
  });

  it("does not bring back what was forgotten, and names a bad field", async () => {
    const [evolver, dir] = [newEvolver(), folder()];
    await load(evolver, dir);
    await evolver.memory.forget((await records(evolver, "lesson"))[0].id);
    edit(join(dir, "experience.jsonl"), '"success":false', '"success":"no"');
    expect((await load(evolver, dir)).problems).toEqual([expect.stringMatching(/experience\.jsonl:2: success: /)]);
    expect(await records(evolver, "lesson")).toEqual([]);
  });
});
