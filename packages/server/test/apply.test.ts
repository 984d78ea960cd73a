import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyLessonTool } from "@evolver/agent";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd, startSshd } from "@evolver/test-rig/sshd";
import { createSsh, sshTools } from "@evolver/tools-ssh";
import { describe, expect, onTestFinished, test } from "vitest";
import { answeringModel, chatService, firing, serveAlerts } from "./alert-rig.ts";
import { eventually, fixed, serve } from "./rig.ts";

const lockLesson = (folder, rest) => ({
  kind: "lesson",
  tasks: ["the service is down"],
  confirm: [`test -f ${folder}/{{service}}.lock`],
  commands: [`rm ${folder}/{{service}}.lock`],
  checks: [`test ! -f ${folder}/{{service}}.lock`],
  ...rest,
});

describe("a finding", () => {
  async function findingFor(labels, { lesson } = {}) {
    const chat = await chatService("json");
    const server = await serveAlerts({ alerts: chat.options });
    const { id } = await server.evolver.memory.add(lockLesson("/run", lesson));
    await server.post([firing("ServiceDown", { labels })]);
    await server.idle();
    return { ...server, id, ...chat.taken[0] };
  }

  test("offers a lesson with the alert's labels in its slots, and a link that holds no token", async () => {
    const { body, id, url, ok } = await findingFor(
      { service: "a b", role: "web" },
      { lesson: { labels: { role: "web" } } },
    );
    expect(body.lesson).toEqual({
      id,
      problem: "the service is down",
      fix: "rm /run/'a b'.lock",
      missing: [],
      approveUrl: `${url}/?host=web-1&set.service=a+b&label.role=web#/apply/${id}`,
    });
    expect((await ok("GET /api/runs")).items).toHaveLength(1);
  });

  test.each([[{}], [{ service: "a\nb" }], [{ service: "磁".repeat(200) }], [{ service: "ghp_".padEnd(40, "a1") }]])(
    "leaves a slot to the operator when no label can fill it (case %#)",
    async (labels) => {
      const { lesson } = (await findingFor(labels)).body;
      expect([lesson.fix, lesson.missing, new URL(lesson.approveUrl).search]).toEqual([
        undefined,
        ["service"],
        "?host=web-1",
      ]);
    },
  );

  test("puts a label into a slot that has had only one value, or else does not offer that value's fix", async () => {
    const chat = await chatService("json");
    const { evolver, post, idle, ok } = await serveAlerts({ alerts: chat.options });
    const steps = [
      { input: { command: "ls /run/gateway" }, output: "gateway.lock", exitCode: 0 },
      { input: { command: "rm /run/gateway/gateway.lock" }, exitCode: 0 },
    ];
    await evolver.record(fixed("e1", "the gateway service is down", "", { steps }));
    await evolver.drain();
    const [{ id, slots }] = (await evolver.memory.list({ kind: "lesson" })).items;
    const checks = ["test ! -f /run/gateway/gateway.lock"];
    await evolver.memory.edit(id, { confirm: ["ls /run/gateway"], expect: "gateway.lock", checks });
    const { name } = slots.find(({ value }) => value === "gateway");

    for (const value of ["tracker", "-rf"]) {
      await post([firing("GatewayServiceDown", { labels: { [name]: value } })]);
      await idle();
    }
    const [tracker, unfit] = chat.taken.map(({ body }) => body);
    expect([tracker.lesson.fix, unfit.lesson]).toEqual(["rm /run/tracker/tracker.lock", undefined]);
    expect((await ok(`GET /api/runs/${tracker.runId}/offer`)).lesson.values).toEqual({ [name]: "tracker" });
  });

  test("is on its run after a restart, with the alert and the lesson as it then is", async () => {
    const { body, id, store, close } = await findingFor({ service: "gateway" });
    await close();
    const { ok, evolver } = await serveAlerts({ store });
    const run = `/api/runs/${body.runId}`;
    expect((await ok(`GET ${run}`)).alert).toMatchObject({ name: "ServiceDown", labels: { service: "gateway" } });
    await evolver.memory.edit(id, { commands: ["rm -f /run/{{service}}.lock"] });
    expect((await ok(`GET ${run}/offer`)).lesson).toMatchObject({ id, host: "web-1", fix: "rm -f /run/gateway.lock" });
  });

  test("offers none that cannot be applied", async () => {
    const { body, llm } = await findingFor({ service: "gateway" }, { lesson: { checks: [] } });
    expect(JSON.stringify(llm.requests)).toContain("rm /run/");
    expect(body.lesson).toBeUndefined();
  });

  test("offers it when the model is down too, by the server's public name", async () => {
    const llm = answeringModel(() => Promise.reject(new Error("down")));
    const tokens = ["alert", "operate"].map((role) => ({ token: role.padEnd(16, "-"), role, scope: "a" }));
    const chat = await chatService("slack");
    const { evolver, post } = await serveAlerts({
      llm,
      tokens,
      alerts: chat.options,
      origins: ["https://ops.example/ev"],
    });
    const { id } = await evolver.memory.add(lockLesson("/run"));
    await post([firing("ServiceDown", { labels: { service: "gateway" } })], { token: tokens[0].token });
    const text = await eventually(() => chat.taken[0].text);
    expect(text).toMatch(/The diagnosis failed: down.*rm \/run\/gateway\.lock/s);
    expect(text).toContain(`<https://ops.example/ev/?host=web-1&amp;set.service=gateway#/apply/${id}|`);
  });
});

test.skipIf(!findSshd())("the runs API applies a lesson with no model, through the gate", async () => {
  const sshd = await startSshd();
  const ssh = createSsh({ configFile: sshd.configFile });
  onTestFinished(() => ssh.close().then(() => sshd.stop()));
  const options = ({ hosts }) => ({ tools: [...sshTools({ ssh, hosts }), applyLessonTool()] });
  const { ok, call } = await serve({ agent: { hosts: [sshd.host], labels: () => ({ role: "web" }), options } });
  const folder = scratch();
  const lock = join(folder, "gateway.lock");
  writeFileSync(lock, "");
  const { id: lesson } = await ok("POST /api/memory", lockLesson(folder, { labels: { role: "web" } }));
  const request = { lesson, values: { service: "gateway" } };
  const statusWith = async (change) =>
    (await call("operate", "POST /api/runs/apply", { ...request, ...change })).status;

  const { fix, digest } = await ok("POST /api/runs/plan", request);
  expect(fix).toBe(`rm ${lock}`);
  expect(await statusWith({ values: {} })).toBe(400);
  expect(await statusWith({ host: "elsewhere" })).toBe(403);
  expect(await statusWith({ values: { service: "other" }, digest })).toBe(409);

  const run = `/api/runs/${(await ok("POST /api/runs/apply", { ...request, digest })).id}`;
  const asked = await eventually(async () => (await ok(`GET ${run}`)).approval.request);
  expect([asked.call.input.command, existsSync(lock)]).toEqual([fix, true]);
  await ok(`POST ${run}/answer`, { approvalId: asked.id, answer: { decision: "once" } });
  expect(await eventually(async () => (await ok(`GET ${run}`)).end.outcome.status)).toBe("success");
  expect(existsSync(lock)).toBe(false);
});

test("only an operator's episode may say that a lesson was applied", async () => {
  const { ok } = await serve();
  const applied = [{ lesson: "l-1", fixKey: "k", targets: [], host: "web-1", result: "fixed" }];
  for (const role of ["record", "operate"])
    await ok("POST /api/episodes", fixed(role, "fix it", "true", { applied }), role);
  expect((await ok("GET /api/episodes/record")).episode.applied).toBeUndefined();
  expect((await ok("GET /api/episodes/operate")).episode.applied).toHaveLength(1);
});
