import { describe, expect, test } from "vitest";
import { bad, failed, ok, staleLock, start, times, unverified, worked } from "./runs.ts";

async function lessonOf(episode) {
  const evolver = start();
  await evolver.learn(episode);
  const [lesson, ...others] = await evolver.all("lesson");
  expect(others).toEqual([]);
  return lesson;
}

describe("taking a run apart", () => {
  test("separates the looking, the dead ends, the fix and the check", async () => {
    expect(await lessonOf(staleLock())).toMatchObject({
      type: "service",
      lookups: ["journalctl -u billing -n 20"],
      commands: ["rm /run/billing/worker.lock", "systemctl start billing"],
      checks: ["systemctl is-active billing"],
      avoid: [
        { command: "chmod 777 /run/billing", reason: "did not help" },
        { command: "billingctl unlock", reason: "billingctl: command not found" },
      ],
    });
  });

  test("keeps a look that is also the check, when it showed the name that the fix needed", async () => {
    const look = "ps -eo comm --sort=-pcpu | head -2";
    const steps = [ok(look, "COMMAND\nthumbnailer"), "pkill thumbnailer", ok(look, "COMMAND\nsshd")];
    expect(await lessonOf(worked("something is using all the CPU", steps))).toMatchObject({
      lookups: [look],
      checks: [look],
    });
  });

  test("keeps an edit that took effect only after a reload", async () => {
    const check = "curl -fsS localhost:8080";
    const steps = [
      bad(check, "refused"),
      "sed -i s/80/8080/ /etc/app.conf",
      bad(check, "refused"),
      "systemctl reload app",
      check,
    ];
    const lesson = await lessonOf(worked("app is not on port 8080", steps));
    expect(lesson.commands).toEqual(["sed -i s/80/8080/ /etc/app.conf", "systemctl reload app"]);
    expect(lesson.avoid).toEqual([]);
  });

  test("keeps a change that got past one error to the next", async () => {
    const steps = [
      bad("nginx -t", 'nginx: [emerg] unknown directive "lisen" in /etc/nginx/nginx.conf:4'),
      "sed -i s/lisen/listen/ /etc/nginx/nginx.conf",
      bad("nginx -t", 'nginx: [emerg] open() "/srv/log/a.log" failed (2: No such file or directory)'),
      "mkdir /srv/log",
      "nginx -t",
    ];
    expect((await lessonOf(worked("nginx will not start", steps))).commands).toHaveLength(2);
  });

  test("sees that a change did nothing although its check exits 0", async () => {
    const steps = [
      ok("df -h /", "100%"),
      "apt-get clean",
      ok("df -h /", "100%"),
      "truncate -s 0 /var/log/a.log",
      ok("df -h /", "41%"),
    ];
    expect(await lessonOf(worked("the disk is full", steps))).toMatchObject({
      commands: ["truncate -s 0 /var/log/a.log"],
      avoid: [{ command: "apt-get clean" }],
      checks: ["df -h /"],
    });
  });

  test("takes a site's own status command for a check, and its start command for a fix", async () => {
    const steps = [
      bad("/opt/svc mail status"),
      bad("/opt/svc mail start", "error: lock is held"),
      "rm /run/mail.lock",
      "/opt/svc mail start",
      "/opt/svc mail status",
    ];
    expect(await lessonOf(worked("mail is down", steps))).toMatchObject({
      commands: ["rm /run/mail.lock", "/opt/svc mail start"],
      checks: ["/opt/svc mail status"],
      avoid: [],
    });
  });

  test.each([
    [["firewall-cmd --zone public --add-port=80/tcp", "firewall-cmd --zone public --add-port=443/tcp"]],
    [["cp /etc/a.conf /tmp/a.conf", "sed -i s/a/b/ /tmp/a.conf", "cp /tmp/a.conf /etc/a.conf"]],
    [["kubectl scale deploy/api --replicas=0", "kubectl delete pvc cache", "kubectl scale deploy/api --replicas=3"]],
    [["export APP_ENV=prod", "cd /srv/shop", "rm -rf cache"]],
    [["appctl check --repair"]],
  ])("keeps every step of %j", async (steps) => {
    expect((await lessonOf(worked("repair the shop", [...steps, "appctl status"]))).commands).toEqual(steps);
  });

  test("drops a change that was at once done again with other flags", async () => {
    const steps = ["split -b 10m /srv/a.tar part", "split -a 3 -b 10M /srv/a.tar part"];
    expect((await lessonOf(worked("split the archive", steps))).commands).toEqual(steps.slice(1));
  });

  test("learns that a command needs sudo", async () => {
    const evolver = start();
    const plain = "systemctl restart api";
    await evolver.learn(
      worked("api hangs", [plain]),
      worked("api hangs", [bad(plain, "Failed to restart: Access denied"), `sudo ${plain}`]),
    );
    expect(await evolver.advice("api hangs")).toMatchObject({
      run: [`sudo ${plain}`],
      avoid: [plain],
      items: [{ successes: 2, failures: 0 }],
    });
  });

  test("the answer to a question is its last look, and earlier tries are not advice", async () => {
    const steps = [bad("du --biggest /srv", "du: unrecognized option '--biggest'"), "du /srv", "du -sh /srv"];
    expect(await lessonOf(worked("how large is /srv", steps))).toMatchObject({
      commands: ["du -sh /srv"],
      avoid: [{ command: "du --biggest /srv" }],
    });
  });

  test("keeps the lookup of a process id, and says that the number will differ", async () => {
    const evolver = start();
    const hang = (name, pid) => worked(`${name} hangs`, [ok(`pgrep ${name}`, `${pid}\n`), `kill ${pid}`]);
    await evolver.learn(hang("app", 4242), hang("app", 977), hang("indexer", 31));
    const { items } = await evolver.advice("app is stuck");
    expect(items[0]).toMatchObject({ commands: ["pgrep app", "kill 4242"], successes: 2 });
    expect(items[0].text).toMatch(/4242 is a process id and will differ/);
    expect(await evolver.all("lesson")).toHaveLength(2);
  });

  test("marks dates and temporary names, unless the task gave them", async () => {
    const command = "mv /tmp/tmp.Xk29fQ81ab /srv/dump-2026-03-01.sql";
    const kinds = async (task) => (await lessonOf(worked(task, [command]))).volatile.map(({ what }) => what);
    expect(await kinds("keep the dump")).toEqual(["temporary name", "date"]);
    expect(await kinds("keep the dump of 2026-03-01")).toEqual(["temporary name"]);
  });

  test("learns nothing from small talk, nor from anything but the episode's own fields", async () => {
    const evolver = start();
    await evolver.learn({ query: "ping", answer: "ok", system: "You are a careful operator. ".repeat(500) });
    expect(await evolver.all()).toEqual([]);
    expect(JSON.stringify(await evolver.lines())).not.toContain("careful operator");
  });

  test("a sentence that was sent to the shell teaches nothing", async () => {
    const evolver = start();
    await evolver.learn(
      failed("list the files", [bad("Please try again.", "bash: Please: command not found")], { host: "a" }),
    );
    expect([await evolver.all(), await evolver.evomap.tools()]).toEqual([[], []]);
  });

  test("a step that was cut short is no evidence against its command", async () => {
    const cut = { tool: "ssh_execute", input: { command: "apt-get upgrade -y" }, ok: false, output: "" };
    const evolver = start();
    await evolver.learn({ query: "upgrade all", steps: [ok("uptime"), cut], outcome: { status: "unknown" } });
    expect(await evolver.all("lesson")).toEqual([]);
  });
});

describe("merging", () => {
  test("wordings of one fix are one lesson, with the evidence added up", async () => {
    const evolver = start();
    await evolver.learn(
      worked("nginx hangs", ["systemctl restart nginx"]),
      worked("the site gives 502", ["sudo systemctl restart nginx.service"]),
      worked("网站打不开", ["service nginx restart && systemctl status nginx"]),
      times(50, () => worked("nginx hangs", ["systemctl restart nginx"])),
    );
    const lessons = await evolver.all("lesson");
    expect(lessons).toMatchObject([
      { evidence: { successes: 53 }, tasks: ["nginx hangs", "the site gives 502", "网站打不开"] },
    ]);
    expect((await evolver.advice("网站又打不开了")).run).toEqual(["systemctl restart nginx"]);
  });

  test("different targets stay apart", async () => {
    const evolver = start();
    await evolver.learn(["nginx", "redis"].map((name) => worked("a service hangs", [`systemctl restart ${name}`])));
    expect(await evolver.all("lesson")).toHaveLength(2);
  });

  test("an episode counts once, by its id or else by its content", async () => {
    const evolver = start();
    const { id: _, ...anonymous } = worked("redis hangs", ["systemctl restart redis"]);
    const named = worked("redis hangs", ["systemctl restart redis"]);
    const receipts = await evolver.recordAll([
      anonymous,
      structuredClone(anonymous),
      named,
      { ...named, answer: "done" },
    ]);
    await evolver.drain();
    expect(receipts.map(({ duplicate }) => duplicate)).toEqual([false, true, false, true]);
    expect((await evolver.all("lesson"))[0].evidence.successes).toBe(2);
  });
});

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

describe("outcomes without a verifier", () => {
  const check = "curl -fsS localhost/health";
  const outcomeOf = async (episode) => {
    const evolver = start();
    await evolver.learn(episode);
    return (await evolver.episodes.get(episode.id)).outcome;
  };

  test.each([
    ["a check passes after a change", [bad(check), "systemctl restart api", check], "success"],
    ["the check is chained to the change", [bad(check), `systemctl restart api && ${check}`], "success"],
    ["the check still fails", [bad(check), "systemctl restart api", bad(check)], "failure"],
    ["the check passes by itself", [bad(check), "uptime", check], "unknown"],
    ["nothing was checked", ["systemctl restart api"], "unknown"],
    ["a further change was not checked", [bad(check), "systemctl restart api", bad(check), "rm /tmp/x"], "unknown"],
  ])("%s", async (_, steps, status) => {
    expect(await outcomeOf(unverified("api is down", steps, { answer: "Fixed!" }))).toMatchObject({
      status,
      source: "heuristic",
    });
  });

  test("the steps outrank the agent's claim, and a verifier outranks the steps", async () => {
    const steps = [bad(check), "systemctl restart api", bad(check)];
    const said = (source) => outcomeOf(unverified("api is down", steps, { outcome: { status: "success", source } }));
    expect([(await said("model")).status, (await said("verifier")).status]).toEqual(["failure", "success"]);
  });

  test("an unknown outcome moves no rate, and is shown as unproven", async () => {
    const evolver = start();
    await evolver.learn(times(5, () => unverified("api is down", ["systemctl restart api"], { answer: "Fixed!" })));
    expect(await evolver.all("lesson")).toMatchObject([{ confidence: 0.5, standing: "unproven" }]);
    expect((await evolver.stats()).totals).toMatchObject({ runs: 5, successRate: null });
    expect((await evolver.recall({ query: "api is down" })).context).toContain("outcome unknown");
  });
});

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
