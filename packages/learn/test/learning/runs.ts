import { createEvolver } from "@evolver/learn";
import { expect, onTestFinished } from "vitest";

export const ok = (command, output = "", more = {}) => ({
  tool: "ssh_execute",
  input: { command },
  output,
  exitCode: 0,
  ...more,
});
export const bad = (command, output = "", more = {}) => ok(command, output, { exitCode: 1, ...more });

let count = 0;
const ending =
  (status) =>
  (query, steps, more = {}) => ({
    id: `run-${++count}`,
    query,
    steps: steps.map((step) => (typeof step === "string" ? ok(step) : step)),
    ...(status && { outcome: { status, source: "verifier" } }),
    ...more,
  });
export const worked = ending("success");
export const failed = ending("failure");
export const unverified = ending(undefined);
export const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));

/** An evolver with its events, and `learn`, which records and waits. */
export function start(options = {}) {
  const events = [];
  const evolver = createEvolver({ background: false, onEvent: (event) => events.push(event), ...options });
  onTestFinished(() => evolver.close());
  return Object.assign(evolver, {
    events,
    warnings: () => events.filter(({ type }) => type === "warning").map(({ code }) => code),
    async learn(...episodes) {
      await evolver.recordAll(episodes.flat());
      await evolver.drain();
    },
    async all(kind) {
      return (await evolver.memory.list({ kind, limit: 1000 })).items;
    },
    async advice(query, host) {
      const { items } = await evolver.recall({ query, host });
      return { run: items.flatMap((item) => item.commands), avoid: items.flatMap((item) => item.avoid), items };
    },
    async lines() {
      const lines = [];
      for await (const line of evolver.export()) lines.push(JSON.parse(JSON.stringify(line)));
      return lines;
    },
  });
}

/** The one lesson that these episodes amount to. */
export async function lessonOf(...episodes) {
  const evolver = start();
  await evolver.learn(...episodes);
  const [lesson, ...others] = await evolver.all("lesson");
  expect(others).toEqual([]);
  return lesson;
}

/** A call of a tool that is no shell. */
export const call = (tool, input, output = "", more = {}) => ({ tool, input, output, ok: true, ...more });

/** Trial and error: a look, a dead end, a mistake, the fix and its check. */
export const staleLock = (more = {}) =>
  worked(
    "the billing service will not start",
    [
      bad("systemctl is-active billing", "failed"),
      ok(
        "journalctl -u billing -n 20",
        "Mar 01 10:00:01 web-1 billing[812]: fatal: lock /run/billing/worker.lock already exists",
      ),
      ok("chmod 777 /run/billing"),
      bad("systemctl is-active billing", "failed"),
      bad("billingctl unlock", "bash: line 1: billingctl: command not found", { exitCode: 127 }),
      ok("rm /run/billing/worker.lock"),
      ok("systemctl start billing"),
      ok("systemctl is-active billing", "active"),
    ],
    { host: "web-1", ...more },
  );
