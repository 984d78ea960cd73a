import { createEvolver } from "@evolver/learn";
import { scriptedLlm } from "@evolver/testing";
import { createSsh, sshTools } from "@evolver/tools-ssh";
import { describe, expect, test } from "vitest";
import { lessonIdOf, takeawayOf } from "../src/run/takeaway.ts";
import { zh } from "../src/words/zh.ts";
import { chromiumPath, shows, useConsole } from "./rig.ts";

// Each sentence comes from the part that words it, so that a rewording there fails here.
const { server } = zh;
const step = (command, exitCode) => ({ input: { command }, exitCode, output: exitCode ? "it failed" : "" });
const run = (id, status, ...steps) => ({ id, query: "the disk is full", steps, outcome: { status, source: "user" } });

test.each([
  ["ls /srv", "不做任何改动"],
  ["touch /srv/ready", "修改 /srv/ready"],
  ["systemctl restart nginx", "systemctl restart 会中断或改变正在运行的程序"],
  ["systemctl start nginx", "systemctl start 会启动或启用服务"],
  ["apt-get install jq", "apt-get install 会安装软件"],
  ["rm /srv/old", "rm 会删除数据"],
  ["kill 4242", "kill 会向进程发送信号"],
  ["cat /etc/shadow", "读取 /etc/shadow，其中可能有机密"],
  ["frobnicate", "frobnicate 是否安全尚不清楚"],
])("the gate's reason for %s", async (command, chinese) => {
  const tool = sshTools({ ssh: createSsh(), hosts: ["unused"] }).find(({ name }) => name === "ssh_execute");
  const { reasons, reasonCodes } = await tool.assess(tool.parse({ command }));
  expect(reasons.map((text) => server.reason(text, reasonCodes))).toContain(chinese);
});

test.each([
  [run("e", "success", step("apt-get clean", 0)), "`apt-get clean` 奏效了。"],
  [run("e", "failure", step("apt-get clean", 0)), "`apt-get clean` 没有奏效。"],
  [run("e", "unknown", step("apt-get clean", 0)), "尝试了 `apt-get clean`，结果未知。"],
  [run("e", "success", step("rm /a", 1), step("apt-get clean", 0)), "`apt-get clean` 奏效了。有 1 条弯路应当避免。"],
  [run("e", "success"), "没有新的收获。"],
])("what was learned, case %#", async (episode, chinese) => {
  const evolver = createEvolver();
  await evolver.record(episode);
  await evolver.drain();
  const view = await evolver.episodes.get("e");
  const id = lessonIdOf(view);
  expect(server.learned(takeawayOf(view, id && (await evolver.memory.get(id))))).toBe(chinese);
});

test("why a lesson was recalled, and why a principle is proposed", async () => {
  const evolver = createEvolver();
  await evolver.recordAll(["a", "b", "c", "d", "e"].map((id) => run(id, "success", step("apt-get clean", 0))));
  await evolver.drain();
  const [{ why, whyCodes }] = (await evolver.recall({ query: "the disk is full" })).items;
  const reasons = why.map((text) => server.reason(text, whyCodes));
  expect(reasons.filter((reason) => !/^\p{sc=Han}/u.test(reason))).toEqual([]);
  expect(reasons).toContain("任务类型相同：磁盘");
  const [{ reason, reasonCodes, text }] = (await evolver.reflect()).proposals;
  expect(server.principle(text)).toBe("处理磁盘类任务时，先考虑 `apt-get clean`。");
  expect(server.reason(reason, reasonCodes)).toBe("5 次中成功 5 次。");
});

test("a proposed anti-pattern, but not a person's own principle", async () => {
  const evolver = createEvolver();
  await evolver.recordAll([..."abcdefgh"].map((id) => run(id, "failure", step("apt-get clean", 0))));
  await evolver.drain();
  const [{ text }] = (await evolver.reflect()).proposals;
  expect(server.principle(text)).toBe("处理磁盘类任务时，不要依赖 `apt-get clean`。");
  expect(server.principle("Do not rely on luck for disk tasks.")).toBe("Do not rely on luck for disk tasks.");
});

test("the title of a rule and of a refusal", async () => {
  const { memory } = createEvolver();
  const drafts = [{ rule: "先摘流量" }, { command: "reboot" }].map((says) => ({ kind: "preference", ...says }));
  const records = await Promise.all([...drafts, { kind: "fact", text: "Rule: none" }].map((each) => memory.add(each)));
  expect(records.map(server.title)).toEqual(["规则：先摘流量", "已拒绝：reboot", "Rule: none"]);
});

test("why a Soul is too large", async () => {
  const principles = ["甲", "乙", "丙"].map((letter) => ({ text: letter.repeat(1_500) }));
  const refusal = await createEvolver()
    .soul.edit({ principles })
    .catch((error) => error);
  expect(server.error(refusal)).toBe(
    "输入有误：保存后将占用 4,523 个 token，比上限 4,000 多 523 个。请缩短或删除一些原则。",
  );
});

test("an error gets a Chinese heading, and keeps its details", () => {
  expect(server.error({ code: "host_unreachable", message: "web-1: timed out" })).toBe(
    "无法连接主机：web-1: timed out",
  );
  expect(server.error({ code: "from_a_later_version", message: "as it is" })).toBe("as it is");
});

test("a reason whose code is unknown is shown as it came", () => {
  expect(server.reason("as it is", [{ text: "as it is", code: "from_a_later_version" }])).toBe("as it is");
});

describe.skipIf(!chromiumPath)("the Chinese console", () => {
  const openConsole = useConsole();

  test("words the reasons that the server sends, and what was learned", async () => {
    const llm = scriptedLlm([{ toolCalls: [{ name: "ssh_execute", input: { command: "rm /srv/old" } }] }, "Not done."]);
    // The call is denied, so the host is never contacted.
    const options = ({ hosts }) => ({ llm, mode: "read-only", tools: sshTools({ ssh: createSsh(), hosts }) });
    const agent = { hosts: ["unused"], options };
    const { page, evolver, signIn, visit, button } = await openConsole({ agent, context: { locale: "zh-CN" } });
    await evolver.recordAll(["a", "b", "c", "d", "e"].map((id) => run(id, "success", step("apt-get clean", 0))));
    await evolver.drain();
    await evolver.reflect();

    await signIn();
    await page.getByRole("textbox", { name: zh.run.task }).fill("the disk is full");
    await button(zh.run.start).click();
    await shows(page, /与任务有 \d+% 吻合/);
    await shows(page, "当前是只读模式; rm 会删除数据");
    await visit("/memory/proposals");
    await shows(page, "5 次中成功 5 次。");
    await shows(page, "处理磁盘类任务时，先考虑 apt-get clean。");
    await visit("/memory/episodes/a");
    await shows(page, "apt-get clean 奏效了。");
  });

  test("stores a task type that is typed by its Chinese name under its key, so that tasks meet it", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole({ context: { locale: "zh-CN" } });
    const box = (name) => page.getByRole("dialog").getByRole("textbox", { name, exact: true });
    const lesson = { kind: "lesson", tasks: ["free space"], problemZh: "空间不足", commands: ["true"] };
    const { id } = await evolver.memory.add(lesson);
    await evolver.soul.edit({ principles: [{ text: "先备份" }] });
    await signIn();
    await visit("/dashboard/soul");
    await button(zh.common.edit).click();
    await box(`${zh.soul.principles} 1 ${zh.soul.anyType}`).fill("磁盘");
    await button(zh.common.save).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect((await evolver.soul.get()).principles).toEqual([{ text: "先备份", taskType: "disk" }]);

    await visit("/memory");
    await page.getByRole("link", { name: "空间不足" }).click();
    await button(zh.common.edit).click();
    await box(zh.fields.type).fill("网络");
    await button(zh.common.save).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await evolver.memory.get(id)).toMatchObject({ type: "network" });

    await visit("/memory/transfer");
    const file = { name: "empty.md", mimeType: "text/plain", buffer: Buffer.from("\n") };
    await page.locator("input[type=file]").setInputFiles(file);
    expect(await page.getByRole("alert").innerText()).toBe(zh.transfer.unknown);
  });
});
