import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import { en } from "../src/words/en.ts";
import { zh } from "../src/words/zh.ts";
import { chromiumPath, episode, shows, useConsole } from "./rig.ts";

const DAY = 86_400_000;
const NOW = Date.parse("2026-03-15T00:00:00Z");
const PATIENT = { timeout: 20_000 };

/** Over three days. With memory 9 runs in 10 work, and without it 5. */
function runs(from, to) {
  return Array.from({ length: to - from }, (_, index) => {
    const n = from + index;
    const shown = n % 2 === 0;
    const worked = (n >> 1) % 10 < (shown ? 9 : 5);
    return episode(`run-${n}`, "the disk is full", "apt-get clean", {
      startedAt: Date.now() - (n % 3) * DAY,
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
    await expect.poll(() => region("Success rate").locator("circle.dot").count(), PATIENT).toBe(6);
    const cells = await region("By channel").getByRole("row", { name: "cli" }).getByRole("cell").allTextContents();
    expect(cells).toEqual(["cli", "60", "90%", "1", "1,000"]);

    const arms = await region("Does memory help?").getByRole("cell").allTextContents();
    expect(arms).toEqual(["With memory", "60", "90%", "1", "Without", "60", "50%", "1"]);
  });

  test("shows the figures that a count of the runs gives, for the period and filters in the address", async () => {
    const { page, evolver, signIn, visit, region } = await openConsole({ learning: { now: () => NOW, holdout: 0.3 } });
    await signIn();
    await shows(page, "Too few runs to tell");
    // One run a day, of which one a week fails. Before a gap, there is a lone run and a day of unknown outcomes.
    const daily = Array.from({ length: 40 }, (_, ago) => ({ ago, status: ago % 7 === 2 ? "failure" : "success" }));
    const all = [...daily, { ago: 70, status: "success" }, { ago: 80, status: "unknown" }];
    await evolver.recordAll(
      all.map(({ ago, status }) =>
        episode(`run-${ago}`, "the disk is full", "apt-get clean", {
          startedAt: NOW - ago * DAY,
          channel: ago % 2 ? "chat" : "cli",
          outcome: { status, source: "verifier" },
          usage: { inputTokens: 1_000 + ago, outputTokens: 0 },
        }),
      ),
    );
    await evolver.drain();
    await evolver.feedback("run-70", { status: "failure" });
    all[40].status = "failure";
    await page.reload();

    async function expectFigures(title, chosen) {
      await shows(page, title);
      const counted = all.filter(chosen);
      const [worked, failed] = ["success", "failure"].map((is) => counted.filter(({ status }) => status === is).length);
      const tokens = counted.reduce((sum, { ago }) => sum + 1_000 + ago, 0);
      const [runs, rate] = [String(counted.length), `${Math.round((100 * worked) / (worked + failed))}%`];
      const figures = () => page.locator(".figures .figure").allTextContents();
      await expect.poll(figures, PATIENT).toEqual([runs, rate, tokens.toLocaleString("en"), "2"]);
      await shows(page, `${worked} of ${worked + failed} known outcomes`);
      const perRun = Math.round(tokens / counted.length).toLocaleString("en");
      expect(await region("By task type").getByRole("cell").allTextContents()).toEqual([
        "Disk",
        runs,
        rate,
        "1",
        perRun,
      ]);
    }
    const dots = () =>
      region("Success rate")
        .locator("circle.dot")
        .evaluateAll((each) => each.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value]));
    const choose = (name, value) => page.getByRole("combobox", { name }).selectOption(value);

    await expectFigures(/Feb 14.*Mar 15, 2026/, ({ ago }) => ago < 30);
    await expect.poll(dots, PATIENT).toHaveLength(30);
    expect(new Set((await dots()).map(([, y]) => y)).size).toBe(1);
    await region("Success rate").locator("circle.dot").first().hover({ force: true });
    await shows(region("Success rate"), "86%");

    await choose("Period", "90");
    await choose("Channel", "cli");
    await choose("Smoothing", "1");
    await page.reload();
    await expectFigures(/Dec 16, 2025.*Mar 15, 2026/, ({ ago }) => ago % 2 === 0);
    // Every other day has a run, so each point stands alone. The first is 32 days before the second.
    await expect.poll(dots, PATIENT).toHaveLength(21);
    const [[first], [second], [third]] = await dots();
    expect((second - first) / (third - second)).toBeCloseTo(32 / 2);

    await visit("/dashboard/overview?days=nonsense&type=network");
    await page.getByRole("link", { name: "Show all runs, over all time" }).click();
    await expectFigures(/Dec 25, 2025.*Mar 15, 2026/, () => true);
    expect(await region("Learning backlog").locator(".figure").allTextContents()).toEqual(["42", "0", "0", "0"]);
  });

  test.each([
    ["en-US", en],
    ["zh-CN", zh],
  ])("leads from the EvoMap, a skill and a host to what is behind them, on a phone, in %s", async (locale, words) => {
    const context = { locale, viewport: { width: 390, height: 800 } };
    const agent = { hosts: ["web-1", "deploy@New-Box:22"], options: () => ({ llm: scriptedLlm([]), tools: [] }) };
    const { page, evolver, signIn, visit, region } = await openConsole({ context, agent });
    const { evomap, hosts, results } = words;
    const link = (name, within = page) => within.getByRole("link", { name }).first();
    const vacuum = (n) =>
      episode(`run-${n}`, "the disk is full", "journalctl --vacuum-size=200M && systemctl restart systemd-journald", {
        outcome: { status: n < 5 ? "failure" : "success", source: "verifier" },
      });
    const once = ["sync", "fstrim /", "yum clean all", "gzip /a", "truncate -s 0 /b", "rm /c"];
    const refusal = { input: "reboot", refused: { by: "operator", reason: "Not by day" } };
    await evolver.recordAll([
      ...Array.from({ length: 20 }, (_, n) => vacuum(n)),
      ...once.map((command) => episode(command, "no space left on the disk", command, { host: "db-1" })),
      episode("refused", "make it quick again", "", { steps: [refusal] }),
    ]);
    await evolver.drain();
    await evolver.memory.add({ kind: "fact", text: "the api port is 8080", host: "web-1" });
    await evolver.memory.add({ kind: "fact", text: "the db port is 5432", host: "db-1" });
    await evolver.memory.add({ kind: "skill", name: "tidy-up", description: "Frees space" });
    for (let n = 0; n < 300; n++) await evolver.memory.add({ kind: "host", name: `app-${n}` });
    await evolver.memory.add({ kind: "host", name: "odd/50%?#" });
    await signIn();

    await visit("/dashboard/evomap");
    const best = page.getByRole("figure", { name: words.types.disk }).getByRole("listitem").first();
    await shows(best, results.worked("15", "20", "75%"));
    await shows(best, results.confidence("91%"));
    await best.getByRole("img", { name: evomap.recommended }).waitFor();
    expect(await best.evaluate((row) => row.scrollWidth <= row.clientWidth)).toBe(true);
    const calls = await region(evomap.tools).getByRole("row", { name: "shell" }).getByRole("cell").allTextContents();
    expect(calls).toEqual(["shell", "26", "0", "100%"]);
    await link(evomap.allActions).click();
    await expect.poll(() => page.getByRole("figure").getByRole("listitem").count(), PATIENT).toBe(7);
    await link("systemctl restart").click();
    await shows(page, words.sourcesOf.runsHint(20));
    expect(await region(words.sourcesOf.lessons).getByRole("link").count()).toBe(1);
    await link("the disk is full", region(words.sourcesOf.lessons)).click();
    await shows(page, "--vacuum-size=200M");

    await visit("/dashboard/skills");
    await link("tidy-up").click();
    await page.waitForURL(/memory\/records\/skill-/);

    await visit("/dashboard/hosts");
    await shows(page, hosts.found(304, 304));
    await page.getByRole("searchbox").fill("WEB");
    await shows(page, hosts.found(1, 304));
    await link("web-1").click();
    await link("the api port is 8080", region(hosts.kinds.fact)).waitFor();
    await link("the disk is full", region(hosts.kinds.lesson)).waitFor();
    await link("reboot", region(hosts.kinds.preference)).waitFor();
    await link("make it quick again", region(hosts.runs)).waitFor();
    expect(await page.getByText(/db port|no space left/).count()).toBe(0);
    await link(hosts.all, region(hosts.runs)).click();
    await page.waitForURL(/memory\/episodes\?host=web-1/);
    await page.goBack();
    await page.goBack();
    expect(await page.getByRole("searchbox").inputValue()).toBe("WEB");

    await page.getByRole("searchbox").fill("odd");
    await link("odd/50%?#").click();
    await region("odd/50%?#").waitFor();
    expect(await link(hosts.start).count()).toBe(0);
    await visit("/dashboard/hosts/NEW-box");
    await shows(region("new-box"), hosts.unseen);
    await link(hosts.start).click();
    await shows(page.locator(".chip"), "deploy@New-Box:22");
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
