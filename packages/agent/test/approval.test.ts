import { appendFileSync, chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { describe, expect, test } from "vitest";
import { fileAudit, fileGrants, readAudit } from "../src/index.ts";
import { call, collect, lastSaid, play, redact, shell } from "./rig.ts";

function operator(...answers) {
  const asked = [];
  const approve = async (request) => answers[asked.push(request.assessment) - 1];
  return { approve, asked };
}
const once = { decision: "once" };
const always = { decision: "always" };
const edit = (command) => ({ decision: "edit", input: { command } });

async function fate(mode, risk, rule?) {
  const { approve, asked } = operator(once);
  const { ran } = await play([call(`${risk} x`), "ok"], { mode, approve, tools: [shell(undefined, rule)] });
  if (asked.length > 0) return "ask";
  return ran.length > 0 ? "run" : "deny";
}

test.each([
  ["read-only", undefined, "run deny deny deny"],
  [undefined, undefined, "run ask ask deny"],
  ["balanced", undefined, "run run ask deny"],
  ["auto", undefined, "run run run deny"],
  ["strict", "allow", "run run run deny"],
  ["read-only", "allow", "run deny deny deny"],
  ["read-only", "ask", "ask deny deny deny"],
  ["auto", "ask", "ask ask ask deny"],
  ["auto", "deny", "deny deny deny deny"],
])("mode %s with rule %s: %s", async (mode, rule, expected) => {
  const fates = await Promise.all(["read", "write", "high", "forbidden"].map((risk) => fate(mode, risk, rule)));
  expect(fates.join(" ")).toBe(expected);
});

describe("approval", () => {
  test("with nobody to ask denies at once, and the model is told why", async () => {
    const { ran, requests, of, end } = await play([call("write x"), "ok"]);
    expect([ran, of("approval-request")]).toEqual([[], []]);
    expect(lastSaid(requests[1])).toMatch(/needs approval, and nobody/);
    expect(of("decision")).toMatchObject([{ allowed: false, by: "nobody" }]);
    expect(end.episode.steps[0].refused.by).toBe("policy");
  });

  test.each([
    ["is unanswered", async () => ({ decision: "unanswered" })],
    ["throws", () => Promise.reject(new Error("no terminal"))],
    ["gets a senseless answer", async () => true],
  ])("that %s denies by policy", async (_how, approve) => {
    const { ran, end } = await play([call("write x"), "ok"], { approve });
    expect([ran, end.episode.steps[0].refused.by]).toEqual([[], "policy"]);
  });

  test("is needed for a tool that rates nothing, and a senseless rating runs nothing", async () => {
    const unrated = await play([call("read x"), "ok"], {
      tools: [{ ...shell(), assess: undefined }],
      mode: "balanced",
    });
    const senseless = await play([call("harmless x"), "ok"], { mode: "auto" });
    expect([unrated.ran, senseless.ran]).toEqual([[], []]);
  });

  test("that is refused passes the reason to the model and the episode", async () => {
    const { approve } = operator({ decision: "refuse", reason: "reload, never restart" });
    const { requests, end } = await play([call("write restart"), "ok"], { approve });
    expect(lastSaid(requests[1])).toContain("reload, never restart");
    expect(end.episode.steps[0].refused).toEqual({ by: "operator", reason: "reload, never restart" });
  });

  test("with an edit runs and records the edited call, and tells the model", async () => {
    const { approve } = operator(edit("write reload"));
    const { ran, requests, end } = await play([call("write restart"), "ok"], { approve });
    expect(ran).toEqual(["write reload"]);
    expect(end.episode.steps.map((step) => step.input.command)).toEqual(["write reload"]);
    expect(lastSaid(requests[1])).toMatch(/operator changed.*write reload/);
  });

  test("asks again about an edit that is riskier, and never runs a forbidden one", async () => {
    const { approve, asked } = operator(edit("high y"), edit("forbidden z"));
    const { ran } = await play([call("write x"), "ok"], { approve });
    expect([ran, asked.map((each) => each.command)]).toEqual([[], ["write x", "high y"]]);
  });

  test("once is for one call", async () => {
    const { approve, asked } = operator(once, once);
    await play([call("write rm a", "write rm b"), "ok"], { approve });
    expect(asked).toHaveLength(2);
  });
});

describe("always", () => {
  test("covers that action on that host, up to the risk that was approved", async () => {
    const { approve, asked } = operator(always, once, once, once);
    const elsewhere = { toolCalls: [{ name: "sh", input: { command: "write rm c", host: "db" } }] };
    await play([call("write rm a", "write rm b", "high rm /srv", "write mv a"), elsewhere, "ok"], { approve });
    expect(asked.map((each) => each.command)).toEqual(["write rm a", "high rm /srv", "write mv a", "write rm c"]);
  });

  test("is not offered against a rule that says to ask", async () => {
    const { approve, asked } = operator(always, always);
    await play([call("write rm a", "write rm b"), "ok"], { approve, tools: [shell(undefined, "ask")] });
    expect(asked.map((each) => each.action)).toEqual([undefined, undefined]);
  });

  test("is not offered for an action that holds a secret, so that none is stored", async () => {
    const { approve, asked } = operator(always);
    const grants = fileGrants(join(scratch(), "grants.jsonl"));
    const { ran } = await play([call("write hunter2"), "ok"], { approve, grants, redact });
    expect([ran.length, asked[0].action, await grants.list()]).toEqual([1, undefined, []]);
  });

  test("lasts in a private file until it is revoked, and never lifts read-only", async () => {
    const path = join(scratch(), "new", "grants.jsonl");
    const script = [call("write rm a"), "ok"];
    await play(script, { ...operator(always), grants: fileGrants(path) });
    expect(statSync(path).mode & 0o777).toBe(0o600);
    const grants = fileGrants(path);
    expect((await play(script, { grants })).of("decision")).toMatchObject([{ allowed: true, by: "grant" }]);
    expect((await play(script, { grants, mode: "read-only" })).ran).toEqual([]);
    await grants.revoke((await grants.list())[0]);
    expect((await play(script, { grants })).ran).toEqual([]);
  });

  test("survives an editor's byte-order mark and CRLF, but grants nothing from a damaged file", async () => {
    const path = join(scratch(), "grants.jsonl");
    const line = JSON.stringify({ version: 1, tool: "sh", action: "rm", host: "web-1", risk: "write" });
    const options = { grants: fileGrants(path) };
    writeFileSync(path, `\ufeff${line}\r\n\r\n`);
    expect((await play([call("write rm a"), "ok"], options)).ran).toHaveLength(1);
    appendFileSync(path, '{"version":1,"revo');
    const { ran, of } = await play([call("write rm a"), "ok"], options);
    expect(ran).toEqual([]);
    expect(of("warning")[0].message).toContain("grants.jsonl:3");
  });
});

describe("the audit log", () => {
  const entriesOf = async (path, options?) => (await collect(readAudit(path, options))).events;

  test("holds each decision before its call runs, each execution after, and no secret", async () => {
    const path = join(scratch(), "audit.jsonl");
    writeFileSync(path, "");
    chmodSync(path, 0o644);
    const tool = shell(() => ({ output: readFileSync(path, "utf8"), ok: true, exitCode: 0 }));
    const { approve } = operator(once, { decision: "refuse", reason: "not with hunter2" });
    const options = { tools: [tool], approve, audit: fileAudit(path), redact };
    const verify = { command: "login hunter2", run: async () => ({ ok: true }) };
    const { end } = await play([call("write login hunter2", "high x", "forbidden y"), "ok"], options, { verify });
    expect(end.episode.steps[0].output).toContain('"type":"decision"');
    expect(await entriesOf(path)).toMatchObject([
      { type: "decision", runId: end.runId, host: "web-1", command: "write login [REDACTED]", allowed: true },
      { type: "execution", ok: true, exitCode: 0 },
      { type: "decision", allowed: false, by: "operator", reason: "not with [REDACTED]" },
      { type: "decision", allowed: false, by: "mode", risk: "forbidden" },
      { type: "execution", tool: "verify" },
    ]);
    expect(readFileSync(path, "utf8")).not.toContain("hunter2");
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  test("that cannot be written stops changes, and lets looking go on", async () => {
    const file = join(scratch(), "file");
    writeFileSync(file, "");
    const options = { audit: fileAudit(join(file, "audit.jsonl")), mode: "auto" };
    const { ran, of, requests } = await play([call("read a", "write b"), "ok"], options);
    expect(ran).toEqual(["read a"]);
    expect(lastSaid(requests[1])).toContain("audit log cannot be written");
    expect(of("warning")).toMatchObject([{ code: "audit_failed" }]);
  });

  test("keeps every entry of concurrent runs, also after a torn line", async () => {
    const path = join(scratch(), "audit.jsonl");
    expect(await entriesOf(path)).toEqual([]);
    writeFileSync(path, '{"version":1,"at');
    await Promise.all(Array.from({ length: 10 }, () => play([call("read a"), "ok"], { audit: fileAudit(path) })));
    const problems = [];
    expect(await entriesOf(path, { onProblem: (message) => problems.push(message) })).toHaveLength(20);
    expect(problems).toEqual([expect.stringContaining("audit.jsonl:1")]);
    await expect(entriesOf(path)).rejects.toMatchObject({ code: "store_corrupt" });
  });
});
