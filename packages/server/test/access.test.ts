import { sessionGrants } from "@evolver/agent";
import { createEvolver } from "@evolver/learn";
import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import { routes } from "../src/contract/routes.ts";
import { eventually, fixed, serve, TOKENS } from "./rig.ts";

const ROLE_OF = {
  ...Object.fromEntries(Object.entries(routes).map(([name, { role }]) => [name, role])),
  "GET /api/openapi.json": "read",
  "GET /api/socket": "read",
  "GET /metrics": "read",
  "POST /mcp": "read",
  "GET /mcp": "read",
};
const TOO_WEAK = {
  alert: ["read", "record"],
  read: ["alert"],
  record: ["alert", "read"],
  operate: ["alert", "read", "record"],
};
const SECRET = "zanzibar";
const exportOf = async (evolver) => {
  const lines = [];
  for await (const line of evolver.export()) lines.push(line);
  return lines.slice(1);
};

/** A scope that holds one of everything, each marked with a word that no other scope may see. */
async function furnished() {
  const llm = scriptedLlm([{ toolCalls: [{ name: "touch", input: {} }] }, "Done."]);
  const tool = { name: "touch", description: "", parameters: { type: "object" }, parse: (raw) => raw };
  const tools = [{ ...tool, run: async () => ({ ok: true, output: "" }) }];
  const grants = sessionGrants();
  await grants.add({ tool: "touch", action: SECRET, host: "web-1", risk: "write" });
  const options = ({ scope }) => ({ llm, tools, grants: scope === "a" ? grants : undefined });
  const server = await serve({ agent: { hosts: ["web-1"], options, planUndo: async () => [] } });
  const { ok, evolver } = server;
  await ok(
    "POST /api/episodes",
    fixed("e1", `the ${SECRET} service is down`, `systemctl restart ${SECRET}`, { channel: SECRET }),
  );
  await evolver.drain();
  const fact = await ok("POST /api/memory", { kind: "fact", text: `${SECRET} port is 8080` });
  await ok(`PATCH /api/memory/${fact.id}`, { patch: { text: `${SECRET} port is 8081` } });
  await ok("POST /api/remember", { text: `${SECRET} port is 9090` });
  await ok("PATCH /api/soul", { identity: `Keeper of ${SECRET}` });
  const steps = { confirm: ["test -f /stale"], commands: ["rm /stale"], checks: ["test ! -f /stale"] };
  const lesson = await ok("POST /api/memory", { kind: "lesson", tasks: [`${SECRET} is stale`], ...steps });
  const skill = await ok("POST /api/memory", { kind: "skill", name: "mend", description: `Mend ${SECRET}` });
  const [proposal] = (await ok("GET /api/proposals")).items;
  const run = await ok("POST /api/runs", { query: `look at ${SECRET}` });
  const approvalId = await eventually(async () => (await ok(`GET /api/runs/${run.id}`)).approval.request.id);
  const [grant] = (await ok("GET /api/grants")).items;
  const ids = { grants: grant.id, episodes: "e1", memory: fact.id, proposals: proposal.id, runs: run.id };

  /** A valid request for every route that takes anything. */
  const inputs = (scope) => ({
    "POST /api/recall": { query: `the ${SECRET} service is down` },
    "POST /api/episodes": fixed("e2", "the disk is full", "apt-get clean"),
    "POST /api/episodes/:id/feedback": { status: "failure" },
    "GET /api/memory/search": `text=${SECRET}`,
    "POST /api/memory": { kind: "fact", text: "api port is 1" },
    "POST /api/remember": { text: "db port is 2" },
    "PATCH /api/memory/:id": { patch: { text: "web port is 3" } },
    "POST /api/memory/:id/pin": {},
    "POST /api/memory/:id/rollback": {},
    "POST /api/proposals/:id/review": { decision: "reject" },
    "GET /api/evomap/decision": "situation=service",
    "GET /api/evomap/recommend": "task=the+service+is+down",
    "GET /api/evomap/sources": "situation=service&action=systemctl+restart",
    "GET /api/evomap/tools/sources": "kind=program&name=systemctl",
    "PATCH /api/soul": { identity: "Someone else" },
    "POST /api/soul/rollback": { version: 0 },
    "POST /api/import": '{"query": "ping"}\n',
    "POST /api/import/file": "# Stuck\n\nRun `qctl flush`.\n",
    "POST /api/reset": { scope },
    "POST /api/alerts": { version: "4", alerts: [] },
    "POST /api/runs/plan": { lesson: lesson.id },
    "POST /api/runs/apply": { lesson: lesson.id },
    "POST /api/runs": { query: "hello" },
    "POST /api/runs/:id/undo": {},
    "POST /api/runs/:id/answer": { approvalId, answer: { decision: "once" } },
  });
  function attempt(token, name, headers) {
    const input = inputs(TOKENS.find((each) => each.token === token)?.scope)[name];
    const route = name
      .replace(":id/skill", `${skill.id}/skill`)
      .replace("/import/file", "/import/file?name=stuck.md")
      .replace(/(\w+)\/:id/, (_, kind) => `${kind}/${ids[kind]}`);
    if (name.startsWith("GET")) return server.call(token, input ? `${route}?${input}` : route, undefined, headers);
    return server.call(token, route, input, headers);
  }
  const state = async () => [await exportOf(evolver), await ok("GET /api/runs")];
  return { ...server, attempt, state };
}

describe("every route", () => {
  test("refuses a missing token and a wrong one", async () => {
    const { attempt, state } = await furnished();
    const before = await state();
    for (const name of Object.keys(ROLE_OF)) {
      for (const token of [undefined, "operat", "operate2"]) {
        const { status, headers, body } = await attempt(token, name);
        expect([name, status, headers["www-authenticate"], body.error.code]).toEqual([
          name,
          401,
          "Bearer",
          "unauthorized",
        ]);
      }
    }
    expect(await state()).toEqual(before);
  });

  test("refuses too weak a role", async () => {
    const { attempt, state } = await furnished();
    const before = await state();
    for (const [name, role] of Object.entries(ROLE_OF)) {
      for (const weaker of TOO_WEAK[role]) {
        expect([name, weaker, (await attempt(weaker, name)).status]).toEqual([name, weaker, 403]);
      }
    }
    expect(await state()).toEqual(before);
  });

  test("that is open to a reader changes nothing, and only three more are open to a recorder", async () => {
    const { attempt, state } = await furnished();
    const before = await state();
    const openTo = (role) => Object.keys(routes).filter((name) => ROLE_OF[name] === role);
    for (const name of openTo("read")) expect([name, (await attempt("read", name)).status]).toEqual([name, 200]);
    expect(await state()).toEqual(before);
    expect(openTo("record")).toEqual(["POST /api/episodes", "POST /api/episodes/:id/feedback", "POST /api/remember"]);
  });

  test("keeps another scope's records out of sight and out of reach", async () => {
    const { attempt, state, call } = await furnished();
    const before = await state();
    for (const name of Object.keys(routes)) {
      const { status, raw } = await attempt("other", name);
      expect([name, status]).toEqual([name, name.includes(":id") ? 404 : name.endsWith("/apply") ? 400 : 200]);
      expect([name, raw.includes(SECRET)]).toEqual([name, false]);
    }
    expect((await call("other", "POST /api/reset", { scope: "a" })).status).toBe(400);
    expect((await call("other", "GET /api/memory?scope=a")).status).toBe(400);
    expect((await call("other", "GET /metrics")).raw).not.toContain('scope="a"');
    expect(await state()).toEqual(before);
  });

  test("answers its own scope in the shape that it declares", async () => {
    const { attempt } = await furnished();
    const last = ["POST /api/runs/:id/cancel", "DELETE /api/memory/:id", "POST /api/reset"];
    const first = ["POST /api/proposals/:id/review"];
    for (const name of new Set([...first, ...Object.keys(routes).filter((each) => !last.includes(each)), ...last])) {
      // It needs a follow-up that corrects, and is called where those are tested.
      if (name.endsWith("/take-back")) continue;
      if (name.endsWith("/undo"))
        await eventually(async () => (await attempt("operate", "GET /api/runs/:id")).body.end.at);
      const { status, body, raw } = await attempt("operate", name);
      expect([name, status, body?.error]).toEqual([name, 200, undefined]);
      const values = body
        ? [body]
        : raw
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line));
      for (const value of values) expect([name, routes[name].reply.parse(value)]).toEqual([name, value]);
    }
  });

  test("refuses a foreign Host or Origin, even with a token", async () => {
    const { attempt, url } = await furnished();
    const foreign = [
      { host: "rebound.example" },
      { host: "localhost.rebound.example" },
      { origin: "https://elsewhere.example" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
    ];
    for (const name of [...Object.keys(ROLE_OF), "GET /health", "GET /"]) {
      for (const headers of foreign) {
        expect([name, headers, (await attempt("operate", name, headers)).status]).toEqual([name, headers, 403]);
      }
    }
    expect((await attempt("operate", "GET /api/stats", { origin: url })).status).toBe(200);
  });
});

test("a socket needs a reader's token, Host and Origin, and sees no other scope's runs", async () => {
  const { connect, url, ok } = await furnished();
  await expect(connect(undefined)).rejects.toThrow("401");
  await expect(connect("wrong")).rejects.toThrow("401");
  await expect(connect("alert")).rejects.toThrow("403");
  await expect(connect("operate", { origin: "https://elsewhere.example" })).rejects.toThrow("403");
  await expect(connect("operate", { host: "rebound.example" })).rejects.toThrow("403");
  const own = await connect("operate", { origin: url });
  expect(own.socket.protocol).toBe("evolver.v1");

  const [{ id: runId, approval }] = (await ok("GET /api/runs")).items;
  const other = await connect("other");
  const answer = { type: "answer", approvalId: approval.request.id, answer: { decision: "once" } };
  for (const message of [{ type: "watch" }, { type: "cancel" }, answer]) {
    expect(await other.send({ ...message, runId })).toMatchObject({ type: "error", code: "not_found" });
  }
  await own.send({ type: "watch", runId });
  expect(await own.send({ ...answer, runId })).toMatchObject({ type: "ok" });
  await own.event("run-end");
  await other.send({ type: "unwatch", runId });
  expect(JSON.stringify(other.messages)).not.toContain(SECRET);
});

test("a proxy's name is accepted once it is listed, and then short tokens are not", async () => {
  const origins = ["https://evolver.example"];
  await expect(serve({ origins })).rejects.toThrow("at least 16 characters");
  const token = "a-token-that-is-long-enough";
  const { call } = await serve({ origins, tokens: [{ token, role: "read" }] });
  const stats = async (headers) => (await call(token, "GET /api/stats", undefined, headers)).status;
  expect(await stats({ host: "evolver.example", origin: origins[0] })).toBe(200);
  expect(await stats({ origin: origins[0] })).toBe(200);
  expect(await stats({ host: "other.example" })).toBe(403);
});

test("there is no server without a token", async () => {
  await expect(serve({ tokens: [] })).rejects.toThrow("at least one");
  await expect(serve({ tokens: [{ token: "", role: "read" }] })).rejects.toThrow("tokens[0].token");
  await expect(serve({ tokens: [TOKENS[0], { ...TOKENS[0], role: "operate" }] })).rejects.toThrow("two are the same");
});

test("two scopes cannot be given one memory", async () => {
  await expect(serve({ evolver: () => createEvolver() })).rejects.toThrow("share one memory");
});

describe("a token that may only record", () => {
  const refused = { input: "reboot", refused: { by: "operator", reason: "never reboot" } };
  const claim = (id) =>
    fixed(id, "nginx is down", "", { steps: [refused], outcome: { status: "success", source: "User" } });

  test("cannot give an outcome or a refusal as a person's", async () => {
    const { ok, evolver } = await serve();
    await ok("POST /api/episodes", claim("e1"), "record");
    await evolver.drain();
    expect((await evolver.episodes.get("e1")).outcome.source).toBe("model");
    expect((await evolver.stats()).records.preference).toBe(0);

    await ok("POST /api/episodes", claim("e2"));
    await evolver.drain();
    expect((await evolver.episodes.get("e2")).outcome.source).toBe("user");
    expect((await evolver.stats()).records.preference).toBe(1);
  });

  test("cannot overrule a check or a person by feedback", async () => {
    const { ok } = await serve();
    await ok("POST /api/episodes", fixed("e1", "nginx is down", "systemctl restart nginx"), "record");
    const say = async (token, outcome) => (await ok("POST /api/episodes/e1/feedback", outcome, token)).episode.outcome;
    expect(await say("record", { status: "failure" })).toEqual({ status: "success", source: "verifier" });
    expect(await say("record", { status: "failure", source: "user" })).toEqual({
      status: "success",
      source: "verifier",
    });
    expect(await say("operate", { status: "failure" })).toEqual({ status: "failure", source: "user" });
    expect(await say("record", { status: "success", source: "verifier" })).toEqual({
      status: "failure",
      source: "user",
    });
  });

  test("cannot replace a person's fact, or outdate it in advance", async () => {
    const { ok, evolver } = await serve();
    await ok("POST /api/episodes", { query: "api port is 1", startedAt: "2999-01-01" }, "record");
    await evolver.drain();
    const { id } = await ok("POST /api/memory", { kind: "fact", text: "api port is 8080" });
    await ok("POST /api/remember", { text: "api port is 2" }, "record");
    expect(await evolver.memory.get(id)).toMatchObject({ value: "8080", source: "user" });
    expect(await evolver.memory.proposals()).toMatchObject([{ patch: { value: "2" } }]);
  });

  test("cannot state a fact as a person's by wording it as a task", async () => {
    const { ok, evolver } = await serve();
    await ok("POST /api/episodes", { query: "api port is 1", relayed: false }, "record");
    await evolver.drain();
    expect((await evolver.memory.list({ kind: "fact" })).items).toMatchObject([{ value: "1", source: "model" }]);
  });
});
