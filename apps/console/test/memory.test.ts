import { describe, expect, test } from "vitest";
import { chromiumPath, episode, MARKUP, shows, TOKEN, useConsole } from "./rig.ts";

/** The value beside a label, in the card of the record or episode. */
const row = (page, label) => page.getByRole("article").locator(`dt:text-is("${label}") + dd`);

describe.skipIf(!chromiumPath)("the memory in the console", () => {
  const openConsole = useConsole();

  test("a runbook that was sent to the API is shown as text, and cannot be edited", async () => {
    const { page, evolver, server, signIn, visit, button } = await openConsole();
    const body = `# SpoolFull\n\n## Fix\n\nRun \`echo '${MARKUP}'\`.`;
    await fetch(`${server.url}/api/import`, { method: "POST", headers: { authorization: `Bearer ${TOKEN}` }, body });
    const [{ id }] = (await evolver.memory.list({ kind: "runbook" })).items;
    await signIn();
    await visit(`/memory/records/${id}`);
    await shows(row(page, "Instructions"), MARKUP);
    await button("Pin").click();
    await button("Unpin").waitFor();
    expect(await button("Edit").count()).toBe(0);
  });

  test("a record is added with markup as text, found, pinned and forgotten", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    await evolver.memory.add({ kind: "lesson", tasks: ["rotate the logs"], commands: ["logrotate -f /etc/app"] });
    await signIn();
    await visit("/memory");
    await button("Add").click();
    await page.getByRole("textbox", { name: "Statement" }).fill(`the banner is ${MARKUP}`);
    await button("Save").click();
    await shows(page.getByRole("article"), MARKUP);
    expect(await page.locator("#from-markup, main img").count()).toBe(0);

    const listed = () => page.locator(".master li strong").allTextContents();
    const expectListed = (...titles) =>
      expect.poll(listed, { timeout: 20_000 }).toEqual(titles.map((title) => expect.stringContaining(title)));
    await page.getByRole("searchbox").fill("logs");
    await expectListed("rotate the logs");
    await page.getByRole("combobox", { name: "Kind" }).selectOption("fact");
    await shows(page, "Nothing matches");
    await page.getByRole("combobox", { name: "Kind" }).selectOption("");
    await page.getByRole("searchbox").clear();
    await button("Pin").click();
    await button("Only pinned").click();
    await expectListed("the banner");

    await button("Forget").click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Enter");
    await button("Forget", page.getByRole("dialog")).click();
    await expectListed();
    expect((await evolver.memory.list({ kind: "fact" })).items).toEqual([]);
  });

  test("an edit that is refused or overtaken keeps what was typed", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    const { id } = await evolver.memory.add({ kind: "lesson", tasks: ["rotate the logs"], commands: ["true"] });
    await signIn();
    await visit(`/memory/records/${id}`);
    await button("Edit").click();
    await page.getByRole("textbox", { name: "Note" }).fill("mine");
    await page.getByRole("textbox", { name: "Tasks 1" }).clear();
    await button("Save").click();
    await shows(page.getByRole("alert"), "Fill this in.");

    await page.getByRole("textbox", { name: "Tasks 1" }).fill("rotate the logs");
    await evolver.memory.edit(id, { checks: ["ls /var/log"] });
    await button("Save").click();
    const theirs = page.getByRole("region", { name: "Changes since you opened it" });
    await shows(theirs, "ls /var/log");
    await evolver.memory.edit(id, { note: MARKUP });
    await button("Save my changes anyway").click();
    await shows(theirs, MARKUP);
    expect((await evolver.memory.get(id)).note).toBe(MARKUP);
    await button("Save my changes anyway").click();
    await shows(page, "Version 4");
    expect(await evolver.memory.get(id)).toMatchObject({ note: "mine", checks: ["ls /var/log"] });

    await evolver.memory.edit(id, { note: "unseen" });
    await button("Roll back to 1").click();
    await shows(page.getByRole("alert"), "has changed since version 4");
    expect((await evolver.memory.get(id)).note).toBe("unseen");
  });

  test("a lesson shows its slots, and a cause and a confirm are added without losing them", async () => {
    const { page, evolver, signIn, visit, button, region } = await openConsole();
    for (const service of ["gateway", "tracker"]) {
      await evolver.record(episode(service, `${service} will not start`, `rm /run/${service}.lock`));
      await evolver.drain();
    }
    const [{ id, slots, evidence }] = (await evolver.memory.list({ kind: "lesson" })).items;
    const slot = `{{${slots[0].name}}}`;
    await signIn();
    await visit(`/memory/records/${id}`);
    await shows(row(page, "Fix").locator("var"), slot);
    await shows(row(page, "Slots"), /Seen with.*gateway.*tracker/);

    await button("Edit").click();
    await page.getByRole("textbox", { name: "Cause" }).fill("a stale lock");
    await button("Add to Confirm").click();
    await page.getByRole("textbox", { name: "Confirm 1" }).fill("ls /run");
    await page.getByRole("textbox", { name: "Confirm shows" }).fill("gateway.lock");
    await button("Save").click();
    await shows(row(page, "Cause"), "a stale lock");
    await shows(row(page, "Confirm"), `Should show${slot}.lock`);
    await shows(region("History").locator("ins"), "ls /run");
    const added = { cause: "a stale lock", confirm: ["ls /run"], expect: "gateway.lock" };
    expect(await evolver.memory.get(id)).toMatchObject({ ...added, slots, evidence });
  });

  test("a lesson is added for a host and a label, and a fact for a user", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    const fill = (name, text) => page.getByRole("textbox", { name, exact: true }).fill(text);
    await signIn();
    await visit("/memory");
    await button("Add").click();
    await page.getByRole("dialog").getByRole("combobox").selectOption("lesson");
    await fill("Tasks 1", "rotate the logs");
    await fill("Fix 1", "logrotate -f {{file}}");
    await fill("Host", "web-1");
    await button("Add to Labels").click();
    await fill("Labels 1 Name", "role");
    await fill("Labels 1 Value", "a=b");
    await button("Save").click();
    await shows(row(page, "Labels"), "role=a=b");
    await shows(row(page, "Slots"), "Filled in each time");
    expect((await evolver.memory.list()).items).toMatchObject([{ host: "web-1", labels: { role: "a=b" } }]);

    await button("Add").click();
    await fill("Statement", "the editor is vim");
    await fill("Only for user", "ada");
    await button("Save").click();
    await shows(row(page, "Only for user"), "ada");
  });

  test("an episode shows its labels, and what each step did", async () => {
    const { page, evolver, signIn, visit } = await openConsole();
    const steps = ["read", "change"].map((effect) => ({ tool: "pod", input: { name: "api" }, ok: true, effect }));
    await evolver.record({ id: "a", query: "api is down", labels: { role: "web" }, steps });
    await signIn();
    await visit("/memory/episodes/a");
    await shows(row(page, "Labels"), "role=web");
    expect(await page.locator(".step .badge").allTextContents()).toEqual(["Reads", "Changes"]);
  });

  test("a lesson leads to its episode, whatever that one's id", async () => {
    const { page, evolver, signIn, visit, region } = await openConsole();
    await evolver.record(episode("ci/7 100%?#运行", "free the disk", "apt-get clean", { answer: MARKUP }));
    await evolver.drain();
    await signIn();
    await visit("/memory");
    await page.getByRole("link", { name: "free the disk" }).click();
    await region("Evidence").getByRole("link", { name: "free the disk" }).click();
    await shows(page, MARKUP);
  });

  test("a proposal takes effect when it is approved", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    const { id } = await evolver.memory.add({ kind: "fact", text: "the api port is 8080" });
    await evolver.memory.pin(id);
    await evolver.memory.add({ kind: "fact", text: "the api port is 9090", source: "model" });
    await signIn();
    await visit("/memory/proposals");
    await shows(page.locator("ins"), "9090");
    await button("Approve").click();
    await shows(page, "Nothing to review");
    expect(await evolver.memory.get(id)).toMatchObject({ value: "9090" });
  });

  test.each([
    ["a double click", (page, x, y) => page.mouse.dblclick(x, y, { delay: 100 })],
    [
      "two taps half a second apart",
      async (page, x, y) => {
        await page.touchscreen.tap(x, y);
        await page.waitForTimeout(500);
        await page.touchscreen.tap(x, y);
      },
    ],
  ])("%s approves one proposal", async (_, gesture) => {
    const { page, evolver, signIn, visit, button } = await openConsole({ context: { hasTouch: true } });
    for (const name of ["api", "web"]) {
      await evolver.memory.add({ kind: "fact", text: `the ${name} port is 8080` });
      await evolver.memory.add({ kind: "fact", text: `the ${name} port is 9090`, source: "model" });
    }
    await signIn();
    await visit("/memory/proposals");
    const { x, y } = await button("Approve").first().boundingBox();
    await gesture(page, x + 20, y + 10);
    await page.waitForTimeout(1_000);
    expect(await evolver.memory.proposals()).toHaveLength(1);
  });

  test("a proposal that an edit has overtaken says so, and is not applied", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    const { id } = await evolver.memory.add({ kind: "fact", text: "the api port is 8080" });
    await evolver.memory.add({ kind: "fact", text: "the api port is 9090", source: "model" });
    await signIn();
    await visit("/memory/proposals");
    await shows(page.locator("ins"), "9090");
    await evolver.memory.edit(id, { value: "7070" });
    await button("Approve").click();
    await shows(page, "can only be rejected");
    expect([await button("Approve").isDisabled(), (await evolver.memory.get(id)).value]).toEqual([true, "7070"]);
  });
});
