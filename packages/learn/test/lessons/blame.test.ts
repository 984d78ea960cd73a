import { describe, expect, test } from "vitest";
import { bad, failed, ok, start, times, unverified, worked } from "../learning/runs.ts";

describe("credit and blame", () => {
  const [a, b] = ["systemctl restart api", "rm /var/lib/api/cache.db"];
  const task = "the api returns 502";

  test.each([
    ["exits 0", ok],
    ["errors", bad],
  ])("a fix that stops working, and %s, moves to avoid with its counts", async (_, step) => {
    const evolver = start();
    await evolver.learn(
      worked(task, [a]),
      times(5, () => failed(task, [step(a)])),
      worked(task, [b]),
    );
    const { run, items } = await evolver.advice(task);
    expect(run).toEqual([b]);
    const warning = items.find(({ successes, failures }) => successes === 1 && failures === 5);
    expect(warning).toMatchObject({ commands: [], avoid: [a] });
    expect(warning.text).toContain("worked once, failed 5 times");
  });

  test("a fix that was followed on one line is the same lesson", async () => {
    const evolver = start();
    await evolver.learn(worked(task, [b, a]), worked(task, [`${b} && ${a}`]));
    expect(await evolver.all("lesson")).toMatchObject([{ commands: [b, a], evidence: { successes: 2 } }]);
  });

  test("it can earn its way back", async () => {
    const evolver = start();
    await evolver.learn(
      times(5, () => failed(task, [a])),
      worked(task, [a]),
    );
    expect((await evolver.advice(task)).run).toEqual([]);
    await evolver.learn(times(3, () => worked(task, [a])));
    expect(await evolver.advice(task)).toMatchObject({ run: [a], avoid: [] });
  });

  test("evidence is weighed by when it happened, not by when it arrived", async () => {
    const evolver = start();
    const on = (day) => ({ startedAt: `2026-03-${10 + day}` });
    await evolver.learn(
      times(4, (i) => failed(task, [a], on(10 + i))),
      times(6, (i) => worked(task, [a], on(i))),
    );
    expect((await evolver.advice(task)).avoid).toEqual([a]);
  });

  test("a shown lesson takes the outcome only if it was followed", async () => {
    const evolver = start();
    await evolver.learn(worked(task, [a]));
    const [{ id }] = await evolver.all("lesson");
    await evolver.learn(
      failed("checkout is slow", [b], { shown: [id] }),
      failed("payments time out", [`sudo ${a}`], { shown: [id] }),
      worked("orders fail", [b, a], { shown: [id] }),
    );
    expect((await evolver.memory.get(id)).evidence).toMatchObject({ successes: 2, failures: 1 });
  });

  test("a fix that was given up is blamed although the run succeeded", async () => {
    const evolver = start();
    const check = "curl -f localhost";
    await evolver.learn(worked(task, [a]), worked(task, [bad(check), a, bad(check), b, check]));
    const lesson = (await evolver.all("lesson")).find(({ commands }) => commands[0] === a);
    expect(lesson.evidence).toMatchObject({ successes: 1, failures: 1 });
  });

  test("failing at an unlike task does not count against a fix", async () => {
    const evolver = start();
    await evolver.learn(
      worked(task, [a]),
      times(5, () => failed("the disk is full", [a])),
    );
    expect((await evolver.advice(task)).run).toEqual([a]);
    expect(await evolver.advice("the disk is full")).toMatchObject({ run: [], avoid: [a] });
  });

  test("a fix can work on one host and fail on another", async () => {
    const evolver = start();
    await evolver.learn(
      times(2, () => failed(task, [a], { host: "web-2" })),
      times(60, () => worked(task, [a], { host: "web-1" })),
    );
    expect((await evolver.advice(task, "web-1")).run).toEqual([a]);
    expect(await evolver.advice(task, "web-2")).toMatchObject({ run: [], avoid: [a] });
  });

  test("many failed attempts do not hide the fix", async () => {
    const evolver = start();
    await evolver.learn(
      times(60, (i) => failed(task, [`touch /x${i}`])),
      worked(task, ["sed -i s/a/b/ /etc/upstream/pool/main.conf"]),
    );
    expect((await evolver.advice(task)).run).toHaveLength(1);
  });

  test("of two fixes that work, the shorter comes first", async () => {
    const evolver = start();
    await evolver.learn(
      worked(task, ["systemctl stop api", "touch /run/flag", "systemctl start api"]),
      worked(task, [a]),
    );
    expect((await evolver.advice(task)).run[0]).toBe(a);
  });

  test("what only errored, or is forbidden, is never advice", async () => {
    const evolver = start();
    await evolver.learn(
      worked("free the disk", [bad("purge-logs", "error: no such target")]),
      worked("free the disk", ["rm -rf /"]),
    );
    expect(await evolver.advice("free the disk")).toMatchObject({ run: [], avoid: ["purge-logs"] });
  });

  test.each([
    ok("fixit --now 2>&1 | tail", "bash: fixit: command not found"),
    ok("systemctl restart ap || true", "Failed to restart ap.service: Unit ap.service not found."),
    ok(a, "", { ok: true, exitCode: 1 }),
    { tool: "shell", input: { command: ["bash", "-lc", "rm -rf /"] }, ok: true },
    { tool: "run_script", input: { script: "rm -rf /" }, ok: true },
    ok("echo ok", "ok"),
  ])("$input is no advice, whatever its status says", async (step) => {
    const evolver = start();
    await evolver.learn(worked(task, [step]));
    expect((await evolver.advice(task)).run).toEqual([]);
  });

  test("a command that failed alone may be a step of a fix", async () => {
    const evolver = start();
    await evolver.learn(
      times(3, () => failed(task, [a])),
      worked(task, [b, a]),
    );
    expect(await evolver.advice(task)).toMatchObject({ run: [b, a], avoid: [] });
  });

  test.each([
    ["errors, with no outcome given", [a], () => unverified(task, [bad(a, "Job failed")])],
    ["fails its health check, with no outcome given", [a], () => unverified(task, [a, bad("curl -f localhost")])],
    [
      "errors at its second step, and another fix works",
      ["appctl flush", "appctl sync"],
      () => worked(task, ["appctl flush", bad("appctl sync"), b]),
    ],
    [
      "errors on another process id",
      [ok("pgrep api", "4242"), "kill 4242"],
      (i) => failed(task, [ok("pgrep api", `50${i}`), bad(`kill 50${i}`)]),
    ],
  ])("a fix that now %s is blamed, in one warning", async (_, fix, later) => {
    const evolver = start();
    await evolver.learn(worked(task, fix), times(5, later));
    const { items } = await evolver.advice(task);
    expect(items.filter(({ failures }) => failures > 0)).toMatchObject([{ successes: 1, failures: 5, commands: [] }]);
  });

  test("naming the same service does not make two tasks alike, but saying that it is down does", async () => {
    const evolver = start();
    await evolver.learn(
      worked("api is down", [a]),
      times(4, () => failed("the api certificate expired", [a])),
      failed("api will not start", [a]),
    );
    expect((await evolver.advice("api is down")).items[0]).toMatchObject({ commands: [a], successes: 1, failures: 1 });
  });

  test.each([
    ["uninstall nginx", "apt-get purge -y nginx", "install nginx"],
    ["delete user bob", "userdel -r bob", "create user bob"],
    ["stop nginx", "systemctl stop nginx", "start nginx"],
    ["the disk is full", "rm -rf /var/cache/x", "what is full employment"],
  ])("the fix for %s is not given for its opposite, or for a shared adjective", async (learned, command, asked) => {
    const evolver = start();
    await evolver.learn(worked(learned, [command]));
    expect([(await evolver.advice(learned)).run, (await evolver.advice(asked)).run]).toEqual([[command], []]);
  });

  test("a dead end that later works is no longer warned against", async () => {
    const evolver = start();
    await evolver.learn(failed(task, [bad(a, "Unit api.service not found")]), worked(task, [a]));
    expect(await evolver.all("lesson")).toMatchObject([{ commands: [a] }]);
  });

  test("when the best fix changes half-way, recall follows within five failures", async () => {
    for (let world = 1; world <= 8; world++) {
      let state = world * 7919;
      const random = () => {
        state = (state * 48271) % 2147483647;
        return state / 2147483647;
      };
      const evolver = start();
      let failuresFollowingOld = 0;
      let late = 0;
      for (let run = 0; run < 60; run++) {
        const { run: advised, avoid, items } = await evolver.advice(task);
        const fix = advised[0] ?? [a, b].find((each) => !avoid.includes(each)) ?? (random() < 0.5 ? a : b);
        const success = fix === (run < 30 ? a : b) && random() < 0.95;
        if (run >= 30 && advised[0] === a) failuresFollowingOld++;
        if (run >= 50 && advised[0] === b) late++;
        await evolver.learn((success ? worked : failed)(task, [fix], { shown: items.map(({ id }) => id) }));
      }
      expect(failuresFollowingOld).toBeGreaterThan(0);
      expect(failuresFollowingOld).toBeLessThanOrEqual(5);
      expect(late).toBe(10);
    }
  });
});

test("a write that only showed the disk to be full is no dead end, and no failed action", async () => {
  const evolver = start();
  const probe = bad("touch /var/x", "touch: cannot touch '/var/x': No space left on device");
  await evolver.learn(times(6, () => worked("the disk is full", [probe, ok("journalctl --vacuum-size=200M")])));
  expect((await evolver.advice("the disk is full")).avoid).toEqual([]);
  expect(JSON.stringify(await evolver.evomap.decision("disk"))).not.toContain("touch");
});
