import { describe, expect, test } from "vitest";
import { chromiumPath, episode, shows, useConsole } from "./rig.ts";

/** Over three days. With memory 9 runs in 10 work, and without it 5. */
function runs(from, to) {
  return Array.from({ length: to - from }, (_, index) => {
    const n = from + index;
    const shown = n % 2 === 0;
    const worked = (n >> 1) % 10 < (shown ? 9 : 5);
    return episode(`run-${n}`, "the disk is full", "apt-get clean", {
      startedAt: Date.now() - (n % 3) * 86_400_000,
      channel: shown ? "cli" : "chat",
      arm: shown ? "shown" : "withheld",
      outcome: { status: worked ? "success" : "failure", source: "verifier" },
      usage: { inputTokens: 900, outputTokens: 100 },
    });
  });
}

describe.skipIf(!chromiumPath)("the dashboard", () => {
  const openConsole = useConsole();

  test("charts the runs, and gives the holdout's difference once there are enough", async () => {
    const { page, evolver, signIn, region } = await openConsole();
    const learn = async (episodes) => {
      await evolver.recordAll(episodes);
      await evolver.drain();
      await page.reload();
    };
    await signIn();
    await shows(page, "No runs yet");
    await learn(runs(0, 6));
    await shows(page, "Too few runs to tell");
    await learn(runs(6, 120));
    await shows(page, "+40 points");
    await shows(page, /95% interval: \+\d.* to \+\d.* Memory helps/);

    await page.getByRole("combobox", { name: "Lines" }).selectOption("channel");
    await shows(region("Success rate"), "chat");
    await expect.poll(() => region("Success rate").locator(".recharts-line-dot").count(), { timeout: 20_000 }).toBe(6);
    const cells = await region("By channel").getByRole("row", { name: "cli" }).getByRole("cell").allTextContents();
    expect(cells).toEqual(["cli", "60", "90%", "1", "1K"]);

    await page.getByRole("link", { name: "EvoMap" }).click();
    await shows(page.getByRole("figure", { name: "Disk" }), "apt-get clean");
  });

  test("edits the Soul, and keeps what was added meanwhile", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    await signIn();
    await visit("/dashboard/soul");
    await button("Edit").click();
    await button("Add to Principles").click();
    await page.keyboard.type("Look before you change");
    await evolver.soul.edit({ antiPatterns: [{ text: "Guessing" }] });
    await button("Save").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await shows(page, "Guessing");
    await shows(page, "Look before you change");
    expect((await evolver.soul.get()).principles.at(-1)).toEqual({ text: "Look before you change" });
  });

  test("a conflict in the Soul shows the other's changes, and keeps what was typed", async () => {
    const { page, evolver, signIn, visit, button, region } = await openConsole();
    await signIn();
    await visit("/dashboard/soul");
    await button("Edit").click();
    await page.getByRole("textbox", { name: "Identity" }).fill("Mine.");
    await evolver.soul.edit({ identity: "Theirs.", principles: [{ text: "Look first" }] });
    await button("Save").dblclick({ delay: 100 });
    await shows(region("Changes since you opened it"), "Theirs.");
    expect((await evolver.soul.get()).identity).toBe("Theirs.");
    await button("Save my changes anyway").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await evolver.soul.get()).toMatchObject({ identity: "Mine.", principles: [{ text: "Look first" }] });
  });

  test("every view fits a phone, in Chinese, and the language and theme are kept", async () => {
    const context = { locale: "zh-CN", colorScheme: "dark", viewport: { width: 360, height: 740 } };
    const { page, evolver, signIn, visit, button } = await openConsole({ context });
    await evolver.recordAll([...runs(0, 6), episode("long", `read ${"x".repeat(300)}`, `touch /${"y".repeat(300)}`)]);
    await evolver.drain();
    const [{ id }] = (await evolver.memory.list({ kind: "lesson" })).items;
    await signIn();
    const views = {
      "/run": "没有可用的主机",
      "/memory": "the disk is full",
      [`/memory/records/${id}`]: "版本 1",
      "/memory/episodes/long": "问题解决了吗",
      "/memory/proposals": "立即反思",
      "/dashboard/overview": "学习队列",
      "/dashboard/evomap": "跨渠道规律",
      "/dashboard/skills": "还没有技能",
      "/dashboard/soul": "熟练度",
      "/dashboard/hosts": "web-1",
    };
    for (const [path, text] of Object.entries(views)) {
      await visit(path);
      await shows(page, text);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    }

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await background();
    await button("浅色主题").click();
    await button("English").click();
    await page.reload();
    await button("Dark theme").waitFor();
    expect(await background()).not.toBe(dark);
  });
});
