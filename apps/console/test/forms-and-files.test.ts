import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportSkills } from "@evolver/learn/files";
import { describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath, episode, shows, TOKEN, useConsole } from "./rig.ts";

describe.skipIf(!chromiumPath)("the memory's forms and files", () => {
  const openConsole = useConsole();

  test("a form says what is wrong beside the field, in the page's language", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole({ context: { locale: "zh-CN" } });
    const box = (name) => page.getByRole("dialog").getByRole("textbox", { name, exact: true });
    async function refuses(name, sentence) {
      await button("保存").click();
      await shows(page.locator(".field", { has: page.getByRole("textbox", { name, exact: true }) }), sentence);
      expect(await page.getByRole("alert").count()).toBe(1);
      expect(await box(name).getAttribute("aria-invalid")).toBe("true");
    }
    await signIn();
    await visit("/memory");
    await button("添加").click();
    await box("陈述").fill("  ");
    await refuses("陈述", "请填写此项");
    await page.getByRole("dialog").getByRole("combobox").selectOption("lesson");
    await refuses("任务 1", "请填写此项");
    await box("任务 1").fill("服务无法启动");
    await refuses("修复 1", "请填写修复命令");
    await box("修复 1").fill("rm /run/{{service}}.lock");
    await box("起因").fill("长".repeat(20_000));
    await refuses("起因", "最多 16,384 个字符");
    await box("起因").fill("锁文件残留");
    await button("添加标签").click();
    await box("标签 1 名称").fill("role");
    await refuses("标签 1 名称", "都要有名称和值");
    await box("标签 1 值").fill("web");
    await button("保存").click();

    await button("编辑").click();
    await box("标签 1 值").fill("db");
    await box("主机").fill("db-1");
    await button("保存").click();
    await page.getByRole("article").getByRole("link", { name: "role=db" }).waitFor();
    const saved = { cause: "锁文件残留", host: "db-1", labels: { role: "db" }, slots: [{ name: "service" }] };
    expect((await evolver.memory.list()).items).toMatchObject([saved]);

    await button("添加").click();
    await page.getByRole("dialog").getByRole("combobox").selectOption("preference");
    await refuses("规则", "请填写规则或命令");
    await box("规则").fill("先摘流量再重启");
    await button("添加标签").click();
    await box("标签 1 名称").fill("role");
    await box("标签 1 值").fill("edge");
    await button("保存").click();
    await page.getByRole("article").getByRole("link", { name: "role=edge" }).click();
    await page.getByRole("link", { name: "先摘流量再重启" }).click();
    await button("编辑").click();
    await box("规则").fill("只在夜间重启");
    await button("保存").click();
    await page.getByRole("heading", { name: "只在夜间重启" }).waitFor();
  });

  test("a lesson folds its many errors, and once it is overruled it says so and offers no Apply", async () => {
    const agent = { hosts: ["unused"], options: () => ({ tools: [] }) };
    const { page, evolver, signIn, visit, button } = await openConsole({ agent });
    const article = page.getByRole("article");
    const errors = [..."abcdefg"].map((letter) => `error ${letter} of the cache`);
    const { id } = await evolver.memory.add({ kind: "lesson", tasks: ["slow cache"], commands: ["sync"], errors });
    await signIn();
    await visit(`/memory/records/${id}`);
    await article.getByRole("link", { name: "Apply" }).waitFor();
    expect(await article.getByText(/^error \w of/).count()).toBe(5);
    await button("Show more", article).click();
    await shows(article, errors.at(-1));

    const lines = [];
    for await (const line of evolver.export())
      lines.push(line.record ? { ...line, record: { ...line.record, edited: false, overruled: true } } : line);
    await evolver.reset();
    await evolver.import(lines);
    await page.reload();
    await shows(article, /^Overruled$/);
    expect(await article.getByRole("link", { name: "Apply" }).count()).toBe(0);
  });

  test("half-typed text is asked about, survives Back and a reload, and goes at a sign-out", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    const { id } = await evolver.memory.add({ kind: "lesson", tasks: ["rotate the logs"], commands: ["true"] });
    const note = page.getByRole("textbox", { name: "Note" });
    await signIn();
    await visit("/memory");
    await page.getByRole("link", { name: "rotate the logs" }).click();
    await button("Edit").click();
    await note.fill("half a thought");
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
    await button("Keep editing").click();
    await page.goBack();
    await evolver.memory.edit(id, { note: "theirs" });
    await page.goForward();
    await page.reload();
    await button("Continue editing").click();
    expect(await note.inputValue()).toBe("half a thought");
    await button("Save").click();
    await shows(page.getByRole("region", { name: "Changes since you opened it" }), "theirs");
    await button("Cancel").click();
    await button("Discard").click();

    await button("Edit").click();
    await note.fill("the password is hunter2");
    await page.reload();
    const stored = () => page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]));
    expect(await stored()).toContain("hunter2");
    await button("Sign out").click();
    await page.getByLabel("Token").fill(TOKEN);
    expect(await stored()).not.toContain("hunter2");
  });

  test("a skill and an export download, and files are imported without overwriting", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    const { id } = await evolver.memory.add({
      kind: "skill",
      name: "flush",
      description: "清空队列",
      commands: ["qctl flush"],
    });
    await evolver.record(episode("one", "free the disk", "apt-get clean"));
    await evolver.drain();
    async function download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return [file.suggestedFilename(), await readFile(await file.path(), "utf8")];
    }
    const dir = await mkdtemp(join(tmpdir(), "skills-"));
    onTestFinished(() => rm(dir, { recursive: true }));
    await exportSkills(evolver, dir);
    const skill = await readFile(join(dir, "flush/SKILL.md"), "utf8");
    await signIn();
    await visit(`/memory/records/${id}`);
    expect(await download("Download SKILL.md")).toEqual(["SKILL.md", skill]);
    await page.getByRole("link", { name: "Import/export" }).click();
    const exported = await download("Download the export");

    await evolver.reset();
    const files = [
      exported,
      ["SKILL.md", skill.replace("qctl flush", "qctl drain")],
      ["spool-full.md", "Run this:\n\n```sh\nspoolctl purge\n```\n"],
      ["unicode.md", Buffer.from([0xff, 0xfe, 0x23, 0x00])],
    ];
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Choose files").click()]);
    await chooser.setFiles(files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
    await shows(page, /Imported \d records and 1 episode/);
    await shows(page, "differs from 1 record");
    await shows(page.getByRole("alert"), "UTF-8");
    expect((await evolver.memory.list({ kind: "runbook" })).items).toMatchObject([{ title: "spool-full" }]);
    expect(await evolver.memory.get(id)).toMatchObject({ commands: ["qctl flush"] });
    await button("Use the file’s version").click();
    await expect.poll(async () => (await evolver.memory.get(id)).commands, { timeout: 20_000 }).toEqual(["qctl drain"]);
  });
});
