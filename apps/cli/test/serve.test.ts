import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { modelServer } from "@evolver/test-rig/model-server";
import { findSshd, startSshd } from "@evolver/test-rig/sshd";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { agentFlags, agentScript, BIN, EPISODES, executes, fixed, newUser } from "./user.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 45_000, interval: 50 });

async function serving(user, flags = [], env = {}) {
  const started = user.start(["serve", "--port", "0", "--json", ...flags], env);
  const printed = await eventually(() => JSON.parse(started.seen.stdout));
  const call = (token, path, body) =>
    fetch(printed.url + path, {
      method: body ? "POST" : "GET",
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
    });
  return { ...started, ...printed, call, json: async (...request) => (await call(...request)).json() };
}

test("serve needs no model, demands EVOLVER_TOKEN without printing it, and drains on SIGTERM", async () => {
  const user = newUser();
  const { call, child, done } = await serving(user, [], { EVOLVER_TOKEN: "sesame" });
  expect((await call(undefined, "/api/stats")).status).toBe(401);
  expect((await call("sesame", "/api/stats")).status).toBe(200);
  for (const episode of EPISODES) expect((await call("sesame", "/api/episodes", episode)).status).toBe(200);
  child.kill("SIGTERM");
  const { code, stdout, stderr } = await done;
  expect([code, (stdout + stderr).includes("sesame")]).toEqual([0, false]);
  expect((await user.json(["stats"])).episodes).toMatchObject({ learned: EPISODES.length, pending: 0 });
});

test("serve makes a token, links to the console with it, and takes more from the configuration", async () => {
  const user = newUser();
  const tokens = [{ token: "token-of-the-team", role: "record", scope: "team" }];
  const config = user.file("config.json", JSON.stringify({ tokens }));
  const { url, link, token, call, json } = await serving(user, ["--config", config]);
  expect(link).toBe(`${url}/#token=${token}`);
  expect(await (await call(undefined, "/")).text()).toMatch(/<script type="module"/);
  expect(await json(token, "/api/whoami")).toMatchObject({ role: "operate", scope: "default" });
  expect(await json(tokens[0].token, "/api/whoami")).toMatchObject({ role: "record", scope: "team" });

  await call(token, "/api/episodes", fixed("e1", `try ${token} or ${tokens[0].token}`, "true"));
  expect((await json(token, "/api/episodes/e1")).episode.query).toBe("try [REDACTED] or [REDACTED]");
});

test.skipIf(!findSshd())("serve runs the configured agent, and audits it", async () => {
  const sshd = await startSshd();
  onTestFinished(() => sshd.stop());
  const user = newUser();
  const file = join(user.home, "made");
  const model = await modelServer(agentScript([executes(`touch ${file}`), "Done."]));
  const { token, json } = await serving(user, agentFlags(sshd, model));
  const { id } = await json(token, "/api/runs", { query: "make the file", verify: `test -f ${file}` });
  const run = `/api/runs/${id}`;
  const approvalId = await eventually(async () => (await json(token, run)).approval.request.id);
  await json(token, `${run}/answer`, { approvalId, answer: { decision: "once" } });
  expect(await eventually(async () => (await json(token, run)).end.outcome.status)).toBe("success");
  expect(existsSync(file)).toBe(true);
  expect((await user.evolver(["audit", "--run", id])).stdout).toContain(`touch ${file}`);
});

test("serve diagnoses an alert once across a restart, and never prints its webhook", async () => {
  const user = newUser();
  const model = await modelServer(agentScript(["The disk is full."]));
  const flags = ["--host", "web-1", "--model", "openai:scripted", "--base-url", model.openaiUrl];
  // The model's server has no such path.
  const env = { EVOLVER_ALERT_WEBHOOK: `${model.url}/hook/9d41c7e2b85f3a60` };
  const labels = { alertname: "DiskFull", instance: "web-1:9100" };
  const body = { version: "4", alerts: [{ status: "firing", labels, startsAt: "2026-01-01T00:00:00Z" }] };
  const first = await serving(user, flags, env);
  expect((await first.json(first.token, "/api/alerts", body)).items[0].status).toBe("queued");
  await eventually(() => expect(first.seen.stderr).toMatch(/Diagnosed DiskFull on web-1.*webhook did not take/s));
  first.child.kill("SIGTERM");
  expect((await first.done).stderr).not.toContain("9d41c7e2b85f3a60");
  const second = await serving(user, flags);
  expect((await second.json(second.token, "/api/alerts", body)).items[0].status).toBe("duplicate");
});

test("the official MCP client records and recalls over stdio, with no model", async () => {
  const user = newUser();
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, "mcp"], env: user.env }));
  onTestFinished(() => client.close());
  await client.callTool({ name: "record", arguments: EPISODES[0] });
  await eventually(async () => {
    const { content } = await client.callTool({ name: "recall", arguments: { query: "disk filled by the journal" } });
    expect(content[0].text).toContain("journalctl --vacuum-size=200M");
  });
});

test("mcp ends with its input, and only names its store, on standard error", async () => {
  expect(await newUser().evolver(["mcp"])).toEqual({
    code: 0,
    stdout: "",
    stderr: expect.stringMatching(/^Serving scope "default" of sqlite:.*memory\.db\.\n$/),
  });
});

test.skipIf(!findSshd())("serve knows the groups, and undoes a run and revokes its grant after a restart", async () => {
  const sshd = await startSshd();
  onTestFinished(() => sshd.stop());
  const user = newUser();
  const path = user.file("app.conf", "workers = 4\n");
  const edit = { toolCalls: [{ name: "edit_file", input: { path, old_text: "4", new_text: "8" } }] };
  const model = await modelServer(agentScript([edit, "Done."]));
  const groups = { test: { hosts: ["test-*"], labels: { env: "test" } }, elsewhere: ["db-*"] };
  const flags = [...agentFlags(sshd, model), "--config", user.file("config.json", JSON.stringify({ groups }))];
  const env = { EVOLVER_TOKEN: "sesame" };

  const first = await serving(user, flags, env);
  const api = (...request) => first.json("sesame", ...request);
  expect((await api("/api/groups")).items).toEqual([{ name: "test", hosts: [sshd.host], labels: { env: "test" } }]);
  const run = `/api/runs/${(await api("/api/runs", { query: "add workers", group: "test" })).id}`;
  const approvalId = await eventually(async () => (await api(run)).approval.request.id);
  expect((await api(`${run}/undo`)).error.reasonCodes).toMatchObject([{ code: "undo_running" }]);
  await api(`${run}/answer`, { approvalId, answer: { decision: "always" } });
  await eventually(async () => (await api(run)).end.at);
  first.child.kill("SIGTERM");
  await first.done;

  const { json, url } = await serving(user, flags, env);
  expect((await json("sesame", `${run}/undo`, {})).files).toMatchObject([{ path, undone: true }]);
  expect(readFileSync(path, "utf8")).toBe("workers = 4\n");
  expect((await user.evolver(["audit"])).stdout).toContain(`undo: restore ${path}`);
  const [{ id }] = (await json("sesame", "/api/grants")).items;
  await fetch(`${url}/api/grants/${id}`, { method: "DELETE", headers: { authorization: "Bearer sesame" } });
  expect((await user.evolver(["grants"])).stdout).not.toContain(path);
});
