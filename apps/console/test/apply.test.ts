import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd } from "@evolver/test-rig/sshd";
import { scriptedLlm } from "@evolver/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { fleetAgent } from "./fleet-rig.ts";
import { chromiumPath, episode, MARKUP, shows, TOKEN, useConsole } from "./rig.ts";

describe.skipIf(!chromiumPath || !findSshd())("applying a lesson", () => {
  const openConsole = useConsole();

  test("from an alert's finding shows what would run, and runs only what an operator then approves", async () => {
    const chat = createServer();
    await once(chat.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void chat.close());
    const llm = scriptedLlm(["A stale lock file."]);
    const { page, evolver, server, button, region } = await openConsole({
      agent: await fleetAgent({ llm, mode: "auto" }),
      alerts: { webhook: `http://127.0.0.1:${chat.address().port}/` },
    });
    const folder = scratch();
    const lock = join(folder, "gateway.lock");
    writeFileSync(lock, "");
    const file = `${folder}/{{service}}.{{ending}}`;
    const steps = { confirm: [`test -f ${file}`], commands: [`rm ${file}`], checks: [`test ! -f ${file}`] };
    const { id } = await evolver.memory.add({ kind: "lesson", tasks: ["the service is down"], ...steps });

    const labels = { alertname: "ServiceDown", instance: "db-1:9100", service: "gateway" };
    const alerts = [{ status: "firing", labels, annotations: { note: MARKUP }, startsAt: "2026-03-04T12:00:00Z" }];
    const posted = once(chat, "request");
    await fetch(`${server.url}/api/alerts`, {
      method: "POST",
      headers: { authorization: `Bearer ${TOKEN}` },
      body: JSON.stringify({ version: "4", alerts }),
    });
    const [request, response] = await posted;
    const { lesson, runUrl } = await json(request);
    response.end();

    await page.goto(lesson.approveUrl);
    await page.getByLabel("Token").fill(TOKEN);
    await page.keyboard.press("Enter");
    await shows(page, "Give each slot a value");
    expect(await button("Approve and apply").isDisabled()).toBe(true);
    const linked = page.url();

    await page.goto(runUrl);
    for (const text of ["service=gateway", "Mar 4, 2026", MARKUP]) await shows(region("Alert: ServiceDown"), text);
    await shows(page, "A stale lock file.");
    await region("A lesson may fit").waitFor();
    const cards = await page.locator(".run > .card h2").allInnerTexts();
    expect(cards.slice(-3)).toEqual(["Answer", "A lesson may fit", "What was learned"]);
    await page.getByRole("link", { name: "Review and apply" }).click();
    expect(page.url()).toBe(linked);
    await page.getByRole("textbox", { name: "ending" }).fill("lock");
    await shows(page, `rm ${lock}`);

    await evolver.memory.edit(id, { commands: [`rm -f ${file}`] });
    await button("Approve and apply").click();
    await shows(page, "has changed since it was shown");
    await shows(page, `rm -f ${lock}`);
    expect(existsSync(lock)).toBe(true);
    await button("Approve and apply").click();
    await shows(page.locator(".run"), "Worked");
    expect(existsSync(lock)).toBe(false);
    await shows(page, "The lesson fixed it on");
    expect(await page.getByText(/Run again|No memory was injected|Fixed\. /).count()).toBe(0);
    llm.assertDone();
  });

  test("that was learned gives earlier values as hints, fills in none, and says what it lacks", async () => {
    const { page, evolver, signIn, visit } = await openConsole({ agent: await fleetAgent({}) });
    for (const name of ["gateway", "tracker"]) {
      const steps = [{ input: { command: `rm /run/${name}/${name}.lock` }, exitCode: 0 }];
      await evolver.record(episode(name, `the ${name} service will not start`, "", { steps }));
      await evolver.drain();
    }
    const [{ id, slots }] = (await evolver.memory.list({ kind: "lesson" })).items;
    await signIn();
    await visit(`/apply/${id}`);
    await shows(page, "it has no confirm. Edit the lesson");
    await evolver.memory.edit(id, { confirm: ["ls /run"], expect: "lock", checks: ["test -d /run"] });
    await page.reload();
    await shows(page.locator(".labelled", { hasText: "gateway" }), "tracker");
    expect(await page.getByRole("textbox", { name: slots[0].name, exact: true }).inputValue()).toBe("");
  });

  test("from its page, in Chinese, says what is wrong beside each field, and hides a secret", async () => {
    const agent = await fleetAgent({ mode: "auto" });
    const { page, evolver, signIn, visit, button } = await openConsole({ agent, context: { locale: "zh-CN" } });
    const folder = scratch();
    const file = `${folder}/{{name}}.key`;
    const steps = {
      confirm: [`test ! -f ${file}`],
      commands: [`echo {{password}} > ${file}`],
      checks: [`test -f ${file}`],
    };
    const { id } = await evolver.memory.add({
      kind: "lesson",
      tasks: ["密钥文件丢失"],
      labels: { role: "db" },
      ...steps,
    });
    await signIn();
    await visit(`/memory/records/${id}`);
    await page.getByRole("link", { name: "应用", exact: true }).click();
    await shows(page, "选择主机后");
    await page.getByRole("combobox").fill("db-2");
    await page.keyboard.press("Enter");
    await shows(page, "无法应用：它只适用于标签 role=db");
    await page.locator("fieldset").getByRole("button").click();
    for (const [at, text] of ["role", "db"].entries()) await page.locator("fieldset textarea").nth(at).fill(text);

    const [name, password] = ["name", "password"].map((label) => page.getByLabel(label, { exact: true }));
    await name.fill("../x");
    await shows(page.locator(".field", { has: name }), "这个值会形成“..”");
    await password.fill("-p");
    await shows(page.locator(".field", { has: password }), "这个值以“-”开头");
    await name.fill("api");
    await password.fill("blue horse'9");
    await shows(page, `echo {{password}} > ${folder}/api.key`);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage) + document.body.textContent)).not.toContain(
      "horse",
    );
    await button("批准并应用").click();
    await shows(page, "这条经验在 db-2 上解决了问题。");
    expect(readFileSync(join(folder, "api.key"), "utf8")).toBe("blue horse'9\n");
    expect(await page.locator("body").textContent()).not.toContain("horse");
  });
});
