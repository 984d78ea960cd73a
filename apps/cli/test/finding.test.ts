import { expect, test } from "vitest";
import { newUser, toLines } from "./user.ts";

const run = (id, query, host, status, startedAt) => ({
  id,
  query,
  host,
  startedAt,
  steps: [{ input: `systemctl restart ${id}`, exitCode: 0 }],
  outcome: { status, source: "verifier" },
});

test("episodes and records are filtered, and a lesson's labels are edited", async () => {
  const { json, evolver } = newUser();
  const runs = [
    run("old", "nginx is down", "web-1", "failure", "2020-01-01"),
    run("other", "nginx is down", "web-2", "failure"),
    run("worked", "nginx is down", "web-1", "success"),
    run("redis", "redis is down", "web-1", "failure"),
    run("wanted", "nginx is down", "web-1", "failure"),
  ];
  await evolver(["learn", "-"], { input: toLines(runs) });
  const filters = ["--outcome", "failure", "--host", "web-1", "--since", "2 days", "--search", "ngin"];
  expect((await json(["episodes", "list", ...filters])).items).toMatchObject([{ id: "wanted" }]);
  const unclear = await evolver(["episodes", "list", "--since", "01/02/2026"]);
  expect([unclear.code > 0, unclear.stderr]).toEqual([true, expect.stringContaining("the day or the month first")]);

  const { id } = await json(["memory", "add", "pool is full", "--command", "pgbouncer -R", "--label", "zone=a"]);
  const edited = await json(["memory", "edit", id, "--label", "role=db", "--unlabel", "zone", "--host", "db-1"]);
  expect([edited.host, edited.labels]).toEqual(["db-1", { role: "db" }]);
  expect((await json(["memory", "search", "bounc", "--host", "db-1", "--label", "role=db"])).items).toMatchObject([
    { id },
  ]);
});
