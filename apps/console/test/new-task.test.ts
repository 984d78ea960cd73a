import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd } from "@evolver/test-rig/sshd";
import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import { en } from "../src/words/en.ts";
import { zh } from "../src/words/zh.ts";
import { fleetAgent } from "./fleet-rig.ts";
import { chromiumPath, shows, useConsole } from "./rig.ts";

const calls = (name, ...inputs) => ({ toolCalls: inputs.map((input) => ({ name, input })) });

describe.skipIf(!chromiumPath || !findSshd())("an operator with 300 hosts", () => {
  const openConsole = useConsole();

  test("finds hosts, keeps a half-typed task, and runs it on a group, on a phone", async () => {
    const llm = scriptedLlm([calls("ssh_execute", { command: "echo up", hosts: ["all"] }), "Both are up."]);
    const context = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
    const { page, evolver, signIn, visit, button } = await openConsole({ agent: await fleetAgent({ llm }), context });
    const [task, find] = [page.getByRole("textbox", { name: "Task" }), page.getByRole("combobox", { name: "Hosts" })];
    const chosen = () => page.locator(".chip").allTextContents();
    await signIn();
    await button("Start").click();
    await shows(page, "Fill this in.");
    expect((await task.boundingBox()).height).toBeGreaterThan(100);

    await task.fill("are they up?");
    await find.fill("web-29");
    await find.press("Enter");
    await find.fill("WEB-1?");
    await find.press("Enter");
    await shows(page, "11 hosts. A change goes to web-29 first");
    await visit("/memory");
    await page.goBack();
    await page.reload();
    await shows(page, "11 hosts.");
    expect(await task.inputValue()).toBe("are they up?");

    await visit("/run?task=use+[REDACTED]");
    await shows(page, "Type it again in place of [REDACTED]");
    await find.fill("db-");
    await task.fill("use it");
    await button("Start").click();
    await shows(page, "Choose a host from the list.");
    await visit("/run?host=elsewhere");
    await shows(page, "This token cannot reach elsewhere.");
    expect(await task.inputValue()).toBe("are they up?");

    await button("Remove elsewhere").click();
    await find.click();
    await page.getByRole("option", { name: "db Group of 2 hosts" }).click();
    expect(await chosen()).toEqual(["db-2", "db-1"]);
    await button("Add to Labels").click();
    await page.getByRole("textbox", { name: "Labels 1 Name" }).fill("team");
    await button("Start").click();
    await shows(page, "Give each label a value");
    await page.getByRole("textbox", { name: "Labels 1 Value" }).fill("shop");
    await button("Start").click();
    await shows(page, "Both are up.");
    await expect.poll(async () => (await evolver.episodes.list()).items.length).toBe(1);
    const { episode } = await evolver.episodes.get(page.url().split("/").at(-1));
    expect(episode).toMatchObject({ host: "db-2", labels: { role: "db", team: "shop" } });
    expect(episode.steps[0].hosts).toMatchObject([
      { host: "db-2", status: "ok" },
      { host: "db-1", status: "ok" },
    ]);
    await visit("/run");
    expect(await task.inputValue()).toBe("");
  });

  test.each([
    ["en-US", en, "It has changed since the run"],
    ["zh-CN", zh, "它在运行之后又有改动"],
  ])("undoes a run's files, and revokes what it was always allowed (%s)", async (locale, words, changedSince) => {
    const folder = scratch();
    const [one, two, mark] = ["one", "two", "mark"].map((name) => join(folder, name));
    for (const path of [one, two]) writeFileSync(path, "old\n");
    const writes = calls("write_file", ...[one, two].map((path) => ({ path, content: "new\n" })));
    const llm = scriptedLlm([writes, calls("ssh_execute", { command: `touch ${mark}` }), "Done."]);
    const agent = await fleetAgent({ llm });
    const { page, signIn, visit, button, region } = await openConsole({ agent, context: { locale } });
    await signIn();
    await page.getByRole("textbox", { name: words.run.task }).fill("change the files");
    await button(words.run.start).click();
    const question = region(words.approval.title);
    for (const path of [one, two, mark]) {
      await shows(question, path);
      await question.getByRole("button", { name: words.approval.always("web-1") }).click();
    }

    const undo = region(words.undo.title);
    await button(words.undo.review).click();
    await shows(undo, `touch ${mark}`);
    expect(await undo.locator("ins").allTextContents()).toContain("+old");
    writeFileSync(two, "theirs\n");
    await button(words.undo.confirm(2)).click();
    await shows(undo, changedSince);
    expect(readFileSync(one, "utf8")).toBe("new\n");
    await button(words.undo.confirm(1)).click();
    await shows(undo, words.undo.result(1, 2));
    expect([one, two].map((path) => readFileSync(path, "utf8"))).toEqual(["old\n", "theirs\n"]);
    expect(existsSync(mark)).toBe(true);

    await visit("/run");
    await page.getByRole("link", { name: words.grants.title }).click();
    const revoke = button(words.grants.revoke);
    await expect.poll(() => revoke.count()).toBe(3);
    await revoke.first().dblclick();
    await expect.poll(() => revoke.count()).toBe(2);
    await page.reload();
    await shows(page, one);
    expect([await revoke.count(), await page.getByText(mark).count()]).toEqual([2, 0]);
  });
});
