import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import { chromiumPath, episode, shows, useConsole } from "./rig.ts";

const lists = (page, ...titles) =>
  expect.poll(() => page.locator(".master li strong").allTextContents(), { timeout: 20_000 }).toEqual(titles);

describe.skipIf(!chromiumPath)("finding things in the console", () => {
  const openConsole = useConsole();

  test("a search is filtered and paged, and survives Back and a reload", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    const lesson = (task, command, more) =>
      evolver.memory.add({ kind: "lesson", tasks: [task], commands: [command], ...more });
    const task = "after the nightly billing job the disk has no room";
    const { id } = await lesson(task, "pgbouncer -R", { host: "db-1", labels: { role: "db" } });
    await evolver.memory.pin(id);
    for (let i = 0; i < 60; i++) await lesson(`disk ${i}`, `rm /tmp/f${i}`);
    await signIn();
    await visit("/memory");

    const search = page.getByRole("searchbox");
    await search.fill("disk");
    await page.waitForURL(/q=disk/);
    await lists(page, ...Array(50).fill(expect.stringMatching(/^disk/)));
    await button("Show more").click();
    await page.getByRole("link", { name: task }).waitFor();
    await button("Only pinned").click();
    await lists(page, task);
    await page.getByRole("link", { name: task }).click();
    await page.getByRole("article").getByRole("link", { name: "db-1" }).click();
    await page.goBack();
    await page.reload();
    await lists(page, task);
    expect(await search.inputValue()).toBe("disk");

    await page.getByRole("article").getByRole("link", { name: "role=db" }).click();
    expect(await page.getByRole("textbox", { name: "With label" }).inputValue()).toBe("role=db");
    await lists(page, task);
    await page.getByRole("textbox", { name: "On host" }).fill("web-9");
    await button("Clear the filters").click();
    await button("Show more").waitFor();
    for (const q of [id, "bounc", "db-1"]) {
      await visit(`/memory/records?q=${q}`);
      await page.reload();
      await lists(page, task);
    }
  });

  test("an episode leads to the run that it came from", async () => {
    const llm = scriptedLlm(["Nothing to do."]);
    const agent = { hosts: ["web-1"], options: () => ({ llm, tools: [] }) };
    const { page, evolver, signIn, visit, button } = await openConsole({ agent });
    await signIn();
    await page.getByRole("textbox", { name: "Task" }).fill("say hello");
    await button("Start").click();
    await expect.poll(async () => (await evolver.episodes.list()).items, { timeout: 20_000 }).toHaveLength(1);
    const [{ id }] = (await evolver.episodes.list()).items;
    await visit(`/memory/episodes/${id}`);
    await page.getByRole("link", { name: "Its run" }).click();
    await page.waitForURL(`**/#/run/${id}`);
    await shows(page, "Nothing to do.");
  });

  test("on a phone and in Chinese, episodes are filtered, and each leads on", async () => {
    const context = { locale: "zh-CN", timezoneId: "Asia/Shanghai", viewport: { width: 390, height: 800 } };
    const { page, evolver, signIn, visit, button } = await openConsole({ context });
    const hosts = ["web-1", "web-2"].map((host) => ({ host, status: "ok" }));
    const onGroup = { steps: [{ input: { command: "apt-get -y upgrade" }, exitCode: 0, hosts }] };
    await evolver.record(episode("late", "磁盘满了", "apt-get clean", { startedAt: "2020-03-01T17:00:00Z" }));
    await evolver.record(
      episode("group", "升级软件", "", { ...onGroup, continues: "late", startedAt: "2020-03-01T15:00:00Z" }),
    );
    await evolver.drain();
    await signIn("read-token-of-the-tests");
    await visit("/memory/episodes");

    await page.getByRole("textbox", { name: "按主机" }).fill("web-2");
    await lists(page, "升级软件");
    await page.getByLabel("开始日期").fill("2020-03-02");
    await shows(page, "没有匹配的结果");
    await page.getByRole("textbox", { name: "按主机" }).clear();
    await lists(page, "磁盘满了");
    await page.getByLabel("结束日期").fill("2020-03-01");
    await shows(page.getByRole("alert"), "不能早于开始日期");

    await evolver.feedback("late", { status: "failure" });
    await visit("/memory/episodes");
    await page.getByRole("combobox", { name: "结果" }).selectOption("failure");
    await page.getByRole("searchbox").fill("盘");
    await page.getByRole("link", { name: "磁盘满了" }).click();
    await shows(page.getByRole("article").locator("header"), /失败.*由人确认.*late/);
    await page.getByRole("article").getByRole("link", { name: "web-1" }).waitFor();
    await page.getByRole("link", { name: "返回" }).click();
    expect(await page.getByRole("searchbox").inputValue()).toBe("盘");
    await lists(page, "磁盘满了");

    await visit("/episode/group");
    await shows(page, "没有这个页面");
    await page.getByRole("link", { name: "搜索经历" }).click();
    await page.getByRole("link", { name: "升级软件" }).click();
    await page.getByRole("article").getByRole("link", { name: "web-2" }).waitFor();
    await page.getByRole("article").getByRole("link", { name: "磁盘满了" }).waitFor();
    await visit("/memory/records/lesson-000000000000");
    await shows(page, "没有这条记录");
    await page.getByRole("link", { name: "导入导出" }).click();
    await button("下载导出文件").waitFor();
    expect(await button("选择文件").count()).toBe(0);
  });
});
