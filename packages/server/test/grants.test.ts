import { join } from "node:path";
import { defineTool, fileGrants } from "@evolver/agent";
import { scratch } from "@evolver/test-rig/scratch";
import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { eventually, serve, TOKENS } from "./rig.ts";

const HOSTS = ["web-1", "web-2", "db-1"];
const tokens = [...TOKENS, { token: "web", role: "operate", scope: "a", hosts: ["web-1", "web-2"] }];
const always = (host) => ({ tool: "ssh_execute", action: "systemctl restart app", host, risk: "high" });
const inFiles = () => {
  const folder = scratch();
  return (scope) => fileGrants(join(folder, encodeURIComponent(scope)));
};

describe("standing approvals", () => {
  test.each([
    ["kept by the server", () => () => undefined],
    ["kept in a file", inFiles],
  ])("%s: a revocation holds for the next call of a run under way", async (_, keep) => {
    const grantsOf = keep();
    const restart = { toolCalls: [{ name: "restart", input: {} }] };
    const llm = scriptedLlm([restart, restart, restart, "Done."]);
    let calls = 0;
    const tool = defineTool({
      name: "restart",
      description: "Restarts the app.",
      input: z.object({}),
      assess: () => ({ risk: "write", reasons: [], host: "web-1", action: "restart app" }),
      async run() {
        if (++calls === 2) await ok(`DELETE /api/grants/${(await ok("GET /api/grants")).items[0].id}`);
        return { ok: true, output: "restarted" };
      },
    });
    const options = ({ scope }) => ({ llm, tools: [tool], grants: grantsOf(scope) });
    const { ok } = await serve({ agent: { hosts: HOSTS, options } });
    const run = `/api/runs/${(await ok("POST /api/runs", { query: "restart it three times" })).id}`;
    async function answer(decision) {
      const { id } = await eventually(async () => (await ok(`GET ${run}`)).approval.request);
      await ok(`POST ${run}/answer`, { approvalId: id, answer: { decision } });
    }
    await answer("always");
    await answer("refuse");
    await eventually(async () => (await ok(`GET ${run}`)).end.at);
    const decisions = (await ok(`GET ${run}/events`)).items.filter(({ event }) => event.type === "decision");
    expect(decisions.map(({ event }) => event.by)).toEqual(["operator", "grant", "operator"]);
    expect([calls, (await ok("GET /api/grants")).items]).toEqual([2, []]);
  });

  test("a token sees and revokes only those of its scope and its hosts", async () => {
    const grantsOf = inFiles();
    const reads = { tool: "ssh_execute", action: "appctl status *", risk: "read", onlyReads: true };
    const old = { tool: "write_file", action: "write /etc/app.conf", host: "db-1", risk: "write" };
    for (const grant of [always("web-1"), always("not-served"), old, reads]) await grantsOf("a").add(grant);
    const options = ({ scope }) => ({ grants: grantsOf(scope) });
    const { ok, call } = await serve({ tokens, agent: { hosts: HOSTS, options } });
    const list = (token) => ok("GET /api/grants", undefined, token);
    const revoke = async (token, { id }) => (await call(token, `DELETE /api/grants/${id}`)).status;

    const { items } = await list("operate");
    expect(items.map(({ kind, host }) => [kind, host])).toEqual([
      ["reads", undefined],
      ["obsolete", "db-1"],
      ["always", "web-1"],
    ]);
    expect(await list("web")).toEqual({ items: [items[2]], allHosts: false, revocable: true });
    expect((await list("other")).items).toEqual([]);
    const refused = [
      ["web", items[0]],
      ["web", items[1]],
      ["other", items[2]],
      ["record", items[2]],
    ];
    expect(await Promise.all(refused.map((each) => revoke(...each)))).toEqual([404, 404, 404, 403]);
    expect([await revoke("web", items[2]), await revoke("operate", items[0])]).toEqual([200, 200]);
    expect(await grantsOf("a").list()).toEqual([always("not-served"), old]);
  });

  test("a program's own grants with no revoke are listed, and the refusal says why", async () => {
    const grants = { list: async () => [always("web-1")], add: async () => {} };
    const { ok, call } = await serve({ agent: { hosts: HOSTS, options: () => ({ grants }) } });
    const { items, revocable } = await ok("GET /api/grants");
    const { status, body } = await call("operate", `DELETE /api/grants/${items[0].id}`);
    expect([revocable, status, body.error.message]).toEqual([false, 409, expect.stringContaining('no "revoke"')]);
  });
});

test("a run on a group gets the group's labels, and only the hosts that its token may reach", async () => {
  const groups = { shop: { hosts: ["db-1", "web-2"], labels: { env: "prod" } }, db: { hosts: ["db-1"] } };
  const options = () => ({ llm: scriptedLlm(["Fine."]) });
  const { ok, call } = await serve({ tokens, agent: { hosts: HOSTS, groups, options } });
  expect((await ok("GET /api/groups", undefined, "web")).items).toEqual([
    { name: "shop", hosts: ["web-2"], labels: { env: "prod" } },
  ]);
  const request = { query: "look", group: "shop", labels: { team: "a" } };
  expect(await ok("POST /api/runs", request)).toMatchObject({
    hosts: ["db-1", "web-2"],
    labels: { env: "prod", team: "a" },
  });
  expect((await ok("POST /api/runs", request, "web")).hosts).toEqual(["web-2"]);
  for (const change of [{ group: "db" }, { group: "constructor" }, { host: "web-1" }])
    expect((await call("web", "POST /api/runs", { ...request, ...change })).status).toBe(400);
});
