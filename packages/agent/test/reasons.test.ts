import { coded, reasonFields } from "@evolver/core";
import { expect, test } from "vitest";
import { createConversation } from "../src/index.ts";
import { call, notebook, play, shell } from "./rig.ts";

const answering = (decision) => ({ approve: async () => ({ decision }) });
const brokenAudit = { append: () => Promise.reject(new Error("the disk is full")) };

test.for([
  ["write a", { mode: "read-only" }, ["denied_read_only", undefined]],
  ["forbidden a", { mode: "auto" }, ["denied_forbidden", undefined]],
  ["read a", { tools: [shell(undefined, "deny")] }, ["denied_by_rule", undefined]],
  ["write a", {}, ["denied_unanswered"]],
  ["write a", answering("always"), ["allowed_always"]],
  ["write a", { mode: "auto", audit: brokenAudit }, ["denied_no_audit"]],
  ["read a", { mode: "read-only", tools: [{ ...shell(), assess: undefined }] }, ["denied_read_only", "tool_unrated"]],
] as const)("the decision on %s gives its reason in coded parts (case %#)", async ([command, options, codes]) => {
  const { of } = await play([call(command), "ok"], options);
  const [{ reason, reasonCodes }] = of("decision");
  expect(reasonCodes.map(({ code }) => code)).toEqual(codes);
  expect(reasonCodes.map(({ text }) => text).join("; ")).toBe(reason);
});

test("codes reach no audit log, conversation, episode or model", async () => {
  const [entries, conversation, memory] = [[], createConversation(), notebook()];
  const audit = { append: async (entry) => void entries.push(entry) };
  const reasons = reasonFields([coded("path_changed")`changes ${"/srv/a"}`]);
  const tool = { ...shell(), assess: () => ({ risk: "write", ...reasons }) };
  const options = { tools: [tool], mode: "read-only", audit, memory };
  const { requests, end } = await play([call("write a"), "ok"], options, { conversation });
  expect(entries).toEqual([
    {
      version: 1,
      type: "decision",
      at: expect.any(String),
      runId: end.runId,
      callId: "call_1_1",
      tool: "sh",
      input: { command: "write a" },
      risk: "write",
      reasons: ["changes /srv/a"],
      mode: "read-only",
      allowed: false,
      by: "mode",
      reason: "the mode is read-only; changes /srv/a",
    },
  ]);
  expect(JSON.stringify([conversation, end.episode, requests])).not.toMatch(
    /reasonCodes|path_changed|denied_read_only/,
  );
});
