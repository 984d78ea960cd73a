import { describe, expect, test } from "vitest";
import { bad, staleLock, start, worked } from "../learning/runs.ts";

describe("errors", () => {
  test("find a lesson in the middle of a run that is worded like no other", async () => {
    const evolver = start();
    const error = "Error: listen EADDRINUSE: address already in use :::3000";
    await evolver.learn(
      worked("start the shop", [bad("npm start", error), "fuser -k 3000/tcp", "npm start"]),
      staleLock(),
    );
    const query = "publish the quarterly figures";
    expect((await evolver.recall({ query })).items).toEqual([]);
    const { items } = await evolver.recall({
      query,
      error: "bind() to 0.0.0.0:80 failed (98: Address already in use)",
    });
    expect(items).toMatchObject([{ commands: ["fuser -k 3000/tcp", "npm start"] }]);
    expect((await evolver.recall({ query, error, exclude: [items[0].id] })).context).toBe("");
  });

  test("are shown when they came from output, and not when they are the task's own words", async () => {
    const evolver = start();
    await evolver.learn(staleLock(), worked("users cannot upload their files", ["chmod 775 /srv/upload"]));
    expect((await evolver.recall({ query: "billing will not start" })).context).toContain(
      "fatal: lock /run/billing/worker.lock already exists",
    );
    expect((await evolver.recall({ query: "users cannot upload" })).context).toMatch(/^(?!.*Error:).*chmod/s);
  });

  test("match across times, hosts and process ids, but not by a common phrase alone", async () => {
    const evolver = start();
    await evolver.learn(staleLock());
    const found = async (error) => (await evolver.recall({ query: "x", error })).items.length;
    expect(await found("Nov 30 23:59:59 db-7 billing[1]: fatal: lock /run/billing/worker.lock already exists")).toBe(1);
    expect(await found("mkdir: cannot create directory: already exists")).toBe(0);
  });
});
