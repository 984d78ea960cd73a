import { describe, expect, test } from "vitest";
import { en } from "../src/words/en.ts";
import { zh } from "../src/words/zh.ts";
import { chromiumPath, episode, shows, useConsole } from "./rig.ts";

describe.skipIf(!chromiumPath)("the Soul's page", () => {
  const openConsole = useConsole();

  test.each([
    ["en-US", en],
    ["zh-CN", zh],
  ])("keeps a half-typed edit, says what is too long, reflects and rolls back, in %s", async (locale, words) => {
    const { page, evolver, signIn, visit, button, region } = await openConsole({ context: { locale } });
    const { common, soul, memory, proposals } = words;
    await evolver.recordAll(
      Array.from({ length: 5 }, (_, n) => episode(`run-${n}`, "the disk is full", "apt-get clean")),
    );
    await evolver.drain();
    await signIn();
    await visit("/dashboard/skills");
    await page.getByRole("link", { name: "Soul" }).click();
    const principle = (n) => page.getByRole("textbox", { name: `${soul.principles} ${n}`, exact: true });

    await button(common.edit).click();
    for (let row = 0; row < 3; row++) await button(common.addTo(soul.principles)).click();
    await principle(2).fill("Look first");
    await principle(3).fill("long ".repeat(4_000));
    await page.keyboard.press("Escape");
    await button(common.keepEditing).click();
    await page.goBack();
    await shows(page, words.skills.none.title);
    await page.goForward();
    await page.reload();
    expect(await principle(2).inputValue()).toBe("Look first");

    await button(common.save).click();
    await shows(page.getByRole("dialog"), words.problems.tooLong("2,000"));
    expect(await page.locator("[aria-invalid]").inputValue()).toMatch(/^long/);
    await principle(2).fill("先备份");
    await button(common.save).click();
    await shows(region(soul.content), "先备份");
    await page.getByRole("dialog").waitFor({ state: "detached" });

    await shows(region(memory.proposals), words.backlog.never);
    await button(proposals.reflect).click();
    await shows(region(memory.proposals), proposals.reflected(1));
    await region(memory.proposals).locator("header time").waitFor();
    await button(proposals.approve).click();
    await shows(region(soul.content), "apt-get clean");
    await shows(region(memory.history).locator("ins"), "apt-get clean");
    await button(memory.rollBack(1)).click();
    await shows(region(memory.history), memory.version(3));
    expect((await evolver.soul.get()).principles).toEqual([{ text: "Look first" }, { text: "先备份" }]);

    await signIn("read-token-of-the-tests");
    await shows(page, words.roles.read);
    await visit("/dashboard/soul");
    await shows(region(memory.history), memory.version(3));
    expect(await page.getByRole("main").getByRole("button").count()).toBe(0);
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
});
