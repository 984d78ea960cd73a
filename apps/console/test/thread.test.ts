import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { memoryStore } from "@evolver/memory";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd } from "@evolver/test-rig/sshd";
import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import { fleetAgent } from "./fleet-rig.ts";
import { chromiumPath, MARKUP, shows, TOKEN, useConsole } from "./rig.ts";

const shell = (command, more) => ({ toolCalls: [{ name: "ssh_execute", input: { command, ...more } }] });

const ANSWER = `## Cause
The **cache** was stale for ~5 or ~6 minutes. ${MARKUP}

| Host | State |
| --- | --- |
| web-1 | \`ok\` |

![graph](https://elsewhere.example/from-markup.png) [docs](https://elsewhere.example/docs) [run](javascript:alert(1))`;

describe.skipIf(!chromiumPath || !findSshd())("a thread of runs", () => {
  const openConsole = useConsole();

  async function open(script, options) {
    const llm = scriptedLlm(script);
    const opened = await openConsole({ agent: await fleetAgent({ llm }), ...options });
    async function post(path, body) {
      const headers = { authorization: `Bearer ${TOKEN}` };
      return (
        await fetch(`${opened.server.url}/api/${path}`, { method: "POST", headers, body: JSON.stringify(body) })
      ).json();
    }
    return { ...opened, llm, post, box: (name) => opened.page.getByRole("textbox", { name, exact: true }) };
  }

  test("is followed up and corrected, outlives its server, and is read in Chinese", async () => {
    const [store, marker] = [memoryStore(), join(scratch(), "cache")];
    const script = [shell(`touch ${marker}`), ANSWER, "Understood.", shell(`mkdir ${marker}.d`)];
    const { page, server, evolver, llm, post, signIn, visit, button, region, box } = await open(script, {
      learning: { store },
    });
    const { id } = await post("runs", { query: "renew the cache marker", verify: `test -f ${marker}` });
    await signIn();
    await visit(`/run/${id}`);
    await button("Approve").click();
    const answer = region("Answer");
    await answer.getByRole("heading", { name: "Cause" }).waitFor();
    await shows(answer, MARKUP);
    expect(await answer.locator("strong, td code, s, img").allInnerTexts()).toEqual(["cache", "ok"]);
    expect(await answer.locator(".markdown a").allInnerTexts()).toEqual(["https://elsewhere.example/docs"]);

    await button("Send").click();
    await page.locator(".follow-up").getByRole("alert").waitFor();
    await box("Follow-up").fill(`no, never run \`touch ${marker}\` here`);
    await page.reload();
    await button("Send").click();
    await region("Correction kept")
      .getByRole("link", { name: `Never run touch ${marker} unasked on web-1` })
      .waitFor();
    await shows(page, "Understood.");
    expect(llm.requests[2].messages[0].content).toBe("renew the cache marker");
    await shows(page.locator(".run").first(), "said by a person");
    expect(await page.locator(".master li").count()).toBe(1);
    await button("Take it back").click();
    await shows(page, "This correction was taken back.");
    expect((await evolver.memory.list({ kind: "preference" })).items).toEqual([]);

    await box("Follow-up").fill("make a folder for it");
    await button("Send").click();
    await shows(region("Approval needed"), "mkdir");
    await server.close();
    await shows(region("Interrupted"), "The server was shut down during this run.");

    const after = await open(["它还不存在。"], { learning: { store }, context: { locale: "zh-CN" } });
    await after.signIn();
    await after.page.getByRole("link", { name: /renew the cache marker/ }).click();
    for (const text of ["已批准", "这条纠正已撤回。", "未执行：运行在此之前已停止。", "运行期间服务器被关闭了。"])
      await shows(after.page, text);
    await expect.poll(() => after.page.evaluate(() => scrollY)).toBeGreaterThan(300);
    await after.box("追问").fill("目录建好了吗？");
    await after.button("发送").click();
    await shows(after.page, "它还不存在。");
    expect(JSON.stringify(after.llm.requests[0].messages)).toContain(`mkdir ${marker}.d`);
  });

  test("edits a file as text, keeps what was typed, and says what stopped it", async () => {
    const path = join(scratch(), "app.conf");
    writeFileSync(path, "port = 80\r\n");
    const write = { toolCalls: [{ name: "write_file", input: { path, content: "port = 81\r\n" } }] };
    const { page, post, signIn, visit, button, region, box } = await open([write, `${"- ".repeat(9_999)}Moved.`]);
    const { id } = await post("runs", {
      query: "move the port, DB_PASSWORD=s3cr3t-value",
      verify: `touch ${path}.checked`,
    });
    await signIn();
    await visit(`/run/${id}`);
    const approval = region("Approval needed");
    await button("Edit").click();
    for (const text of [" ", "port = [REDACTED]"]) {
      await box("Text of the file").fill(text);
      await button("Approve as edited").click();
      await approval.getByRole("alert").first().waitFor();
    }
    await shows(approval, "stands for a secret");
    await box("Text of the file").fill('port = 82\nname = "a"\n');
    await page.reload();
    await button("Approve as edited").click();
    await shows(approval, ".checked");
    expect(readFileSync(path, "utf8")).toBe('port = 82\r\nname = "a"\r\n');

    await button("Refuse").click();
    await box("Reason (kept with this run only)").fill("half a thou");
    await button("Cancel run").click();
    await shows(region("Not sent"), "half a thou");
    await shows(region("Cancelled").locator("p.prose"), "- - Moved.");
    await shows(page.locator(".step .note"), "port = 81");
    expect(await page.getByText("nobody answered").count()).toBe(0);
    await page.getByRole("link", { name: "Run again" }).click();
    expect(await page.getByRole("textbox", { name: "Check" }).inputValue()).toBe(`touch ${path}.checked`);
    expect(await page.getByRole("textbox", { name: "Task" }).inputValue()).toBe(
      "move the port, DB_PASSWORD=[REDACTED]",
    );
  });

  test("is watched by a reader, on several hosts, beside an alert's and an applied lesson's", async () => {
    const marker = join(scratch(), "lock");
    const script = [
      shell("printf 'al%s' ive", { host: "db-1,db-2" }),
      shell(`touch ${marker}`),
      "Locked.",
      "A full disk.",
    ];
    const { page, evolver, post, signIn, visit, region } = await open(script);
    const steps = { confirm: [`test -f ${marker}`], commands: [`rm ${marker}`], checks: [`test ! -f ${marker}`] };
    const lesson = await evolver.memory.add({
      kind: "lesson",
      tasks: ["the databases have a stale lock"],
      cause: "a power cut",
      labels: { role: "db" },
      ...steps,
    });
    const { id } = await post("runs", { query: "the databases have a stale lock", group: "db" });
    await signIn("read-token-of-the-tests");
    await visit(`/run/${id}`);
    async function approve(runId) {
      await shows(region("Approval needed"), "An operator has to answer.");
      expect(await page.locator(".run").getByRole("button").count()).toBe(0);
      const headers = { authorization: `Bearer ${TOKEN}` };
      const { approval } = await (
        await page.request.get(new URL(`/api/runs/${runId}`, page.url()).href, { headers })
      ).json();
      await post(`runs/${runId}/answer`, { approvalId: approval.request.id, answer: { decision: "once" } });
    }
    await shows(page.locator(".step"), "Succeeded · 2");
    for (const text of ["a power cut", "role=db"]) await shows(region("Memory injected").locator("dl"), text);
    expect(await page.getByText("alive").count()).toBe(0);
    await approve(id);
    await shows(page.locator(".output"), "alive");
    await region("What was learned").waitFor();
    expect(await page.locator(".detail").locator("button, textarea, a.button").count()).toBe(0);

    const applied = await post("runs/apply", { lesson: lesson.id, host: "db-1", labels: { role: "db" } });
    await visit(`/run/${applied.id}`);
    await approve(applied.id);
    await shows(region("Answer"), "The lesson fixed it on db-1.");
    await page.locator(".run").getByRole("link", { name: "the databases have a stale lock" }).waitFor();
    expect(await page.locator(".step summary > .badge").allInnerTexts()).toEqual(["Confirm", "Fix", "Check"]);

    const alert = {
      status: "firing",
      labels: { alertname: "DiskFull", instance: "web-2" },
      startsAt: new Date().toISOString(),
    };
    await post("alerts", { version: "4", alerts: [alert] });
    await page.getByRole("combobox", { name: "Started by" }).selectOption("Alerts");
    await page.locator(".master li", { hasText: "stale lock" }).waitFor({ state: "detached" });
    await page.getByRole("link", { name: /DiskFull.*Alert/ }).click();
    await shows(region("Answer"), "A full disk.");
    expect(await page.locator(".master li").count()).toBe(1);
  });
});
