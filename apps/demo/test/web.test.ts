import { expect, onTestFinished, test } from "vitest";
import { main } from "../src/main.ts";

test("--web serves the console, and its host is broken anew for a second run that remembers, and for applying the lesson", async () => {
  let printed = "";
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const output = { write: (text) => (printed += text) };
  const ended = main(["--web"], { env: {}, stdout: output, stderr: output }, stop.signal);
  await expect.poll(() => printed, { timeout: 30_000 }).toContain("stand-in");
  const link = new URL(/http:\S+/.exec(printed)[0]);
  expect(await (await fetch(link)).text()).toContain("<title>Evolver</title>");

  const headers = { authorization: `Bearer ${link.hash.replace("#token=", "")}`, "content-type": "application/json" };
  const api = async (path, body) =>
    (await fetch(`${link.origin}/api/${path}`, { headers, method: body && "POST", body: JSON.stringify(body) })).json();
  const task = { query: link.searchParams.get("task"), verify: link.searchParams.get("check") };
  async function approvedRun(route = "runs", request = task) {
    const { id } = await api(route, request);
    const approveAll = async () => {
      const { approval, learned } = await api(`runs/${id}`);
      if (approval) await api(`runs/${id}/answer`, { approvalId: approval.request.id, answer: { decision: "once" } });
      return learned;
    };
    await expect.poll(approveAll, { timeout: 30_000 }).toBeDefined();
    return (await api(`episodes/${id}`)).episode;
  }

  const [first, second] = [await approvedRun(), await approvedRun()];
  expect([first.outcome.status, second.outcome.status]).toEqual(["success", "success"]);
  expect(second.steps.length).toBeLessThan(first.steps.length);
  expect(second.steps.map(({ output }) => output).join()).toContain("restored 2 orders");
  const followUp = await approvedRun("runs", { query: "is it up now?", continues: second.id });
  expect(followUp.answer).toContain("No service has failed");
  const lesson = (await api("memory?kind=lesson")).items.find(({ tasks }) => tasks.includes(task.query));
  expect((await approvedRun("runs/apply", { lesson: lesson.id })).applied).toMatchObject([{ result: "fixed" }]);
  stop.abort();
  expect(await ended).toBe(0);
});
