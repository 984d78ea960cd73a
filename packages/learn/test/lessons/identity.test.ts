import { memoryStore } from "@evolver/memory";
import { describe, expect, test } from "vitest";
import { bad, call, lessonOf, ok, start, times, worked } from "../learning/runs.ts";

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

  const locked = (name, more) =>
    worked(
      `${name} will not start after the outage`,
      [
        bad(`systemctl start ${name}`, "lock is held"),
        `rm /run/${name}.pid; systemctl start ${name}; sleep 1; ls /run`,
      ],
      more,
    );

  test("one fix on several services is one lesson, shown with a slot and given as it was run", async () => {
    const evolver = start();
    await evolver.learn(["ledger", "mailer", "search"].map((name) => locked(name)));
    const { items, context } = await evolver.recall({ query: "payroll will not start after the outage" });
    expect(context).toContain("Fix: rm /run/{{service}}.pid; systemctl start {{service}}");
    expect(context).toContain("Seen with: service = ledger, mailer, search");
    expect(context).not.toContain("payroll");
    expect(items).toMatchObject([{ successes: 3, slots: [{ name: "service", examples: { length: 3 } }] }]);
    expect((await evolver.advice("search will not start after the outage")).run).toEqual([
      "rm /run/search.pid; systemctl start search",
    ]);
  });

  test("a name in a query is a slot", async () => {
    const runs = ["orders", "users"].map((table) =>
      worked(`the ${table} table is slow`, [`psql -c 'VACUUM ${table}'`]),
    );
    expect((await lessonOf(runs)).examples.map(({ values }) => values.name)).toEqual(["orders", "users"]);
  });

  test("a value is shown as it was until a run has another", async () => {
    const evolver = start();
    await evolver.learn(locked("ledger"), locked("ledger"));
    expect((await evolver.recall({ query: "mailer will not start" })).context).toMatch(/^(?!.*\{\{).*ledger\.pid/s);
  });

  test.each([
    ["rm /run/a.pid; systemctl start a", "sudo rm -fv /run/a.pid && sleep 2 && service a start"],
    ["truncate -s 0 /var/log/a/a.log", "cd /var/log/a && truncate -s 0 a.log; df -h ."],
    ["chown a /srv/a /srv/a/db", "chown a /srv/a/db /srv/a"],
    ["rm -r /var/cache/a", "rm -rf /var/cache/a/"],
    ["dpkg --configure a", "dpkg --configure a </dev/null 2>&1"],
    ["sed -i s/x/y/ /etc/a.conf", "cp /etc/a.conf /etc/a.conf.bak && sed -i s/x/y/ /etc/a.conf"],
    ["kill -9 4242", "if grep -q a /proc/77/cmdline; then kill -KILL 77; fi"],
  ])("%s and %s add up", async (...fixes) => {
    expect((await lessonOf(fixes.map((fix) => worked("the shop is stuck", [fix])))).evidence.successes).toBe(2);
  });

  test.each([
    [
      "one command for two problems",
      ["a python job eats the CPU", "kill -9 4242"],
      ["the mysql server hangs", "kill -9 1717"],
    ],
    [
      "one restart for two problems",
      ["api hangs", "systemctl restart api"],
      ["api has an expired certificate", "systemctl restart api"],
    ],
    [
      "two verbs of a site's tool",
      ["drain catalog", "appctl drain catalog"],
      ["reindex catalog", "appctl reindex catalog"],
    ],
    [
      "a copy and its reverse",
      ["sync a.conf and b.conf", "cp /etc/a.conf /etc/b.conf"],
      ["sync a.conf and b.conf", "cp /srv/b.conf /etc/a.conf"],
    ],
    [
      "files that neither the task nor a look gave",
      ["the disk is full", "rm /var/log/a.log"],
      ["the disk is full", "rm /var/log/b.log"],
    ],
    [
      "one script on two folders",
      ["the disk is full", "d=/srv/a; rm -r $d/tmp"],
      ["the disk is full", "d=/srv/b; rm -r $d/tmp"],
    ],
  ])("%s are two lessons", async (_, ...runs) => {
    const evolver = start();
    await evolver.learn(runs.map(([task, fix]) => worked(task, [fix])));
    expect(await evolver.all("lesson")).toHaveLength(2);
  });

  test("one command can be the lesson for any number of problems", async () => {
    const evolver = start();
    const names = "mysql python java redis cron postfix ruby".split(" ");
    await evolver.learn(
      times(2, (round) => names.map((name, i) => worked(`${name} hangs`, [`kill ${100 + 10 * round + i}`]))).flat(),
    );
    expect((await evolver.all("lesson")).map(({ evidence }) => evidence.successes)).toEqual(names.map(() => 2));
  });

  test("two ways of mending one file after one error add up", async () => {
    const probe = "appctl status mailer";
    const run = (fix) =>
      worked("mailer is broken", [
        bad(probe, "mailer: cannot run /opt/mailer/bin: Permission denied"),
        fix,
        ok(probe, "mailer ok"),
      ]);
    expect(await lessonOf(run("chmod +x /opt/mailer/bin"), run("chmod 755 /opt/mailer/bin"))).toMatchObject({
      commands: ["chmod +x /opt/mailer/bin"],
      evidence: { successes: 2 },
    });
  });

  test("a forgotten lesson is not learned again from any of its examples", async () => {
    const evolver = start();
    await evolver.learn(locked("ledger"), locked("mailer"));
    await evolver.memory.forget((await evolver.all("lesson"))[0].id);
    await evolver.learn(locked("ledger"), locked("mailer"));
    expect(JSON.stringify(await evolver.lines())).not.toMatch(/ledger|mailer/);
  });

  test("a person's lesson with slots gets the runs that fill them", async () => {
    const evolver = start();
    const commands = ["rm /run/{{unit}}.pid", "systemctl start {{unit}}"];
    const { id } = await evolver.memory.add({
      kind: "lesson",
      tasks: ["a service will not start after an outage"],
      commands,
    });
    await evolver.learn(locked("ledger"), locked("mailer"));
    expect(await evolver.all("lesson")).toMatchObject([
      { id, commands, slots: [{ name: "unit" }], evidence: { successes: 2 } },
    ]);
  });

  test("finding a run's lesson reads no more among many lessons than among few", async () => {
    const readsAmong = async (size) => {
      const store = memoryStore();
      let reads = 0;
      const counted =
        (method) =>
        async (...args) => {
          const found = await store[method](...args);
          reads += 1 + (found?.docs?.length ?? found?.length ?? 0);
          return found;
        };
      const evolver = start({
        store: { ...store, get: counted("get"), list: counted("list"), search: counted("search") },
      });
      await evolver.learn(
        locked("ledger"),
        times(size, (i) => worked(`job${i} is late`, [`rm /srv/q${i}; systemctl start w${i}`])),
      );
      reads = 0;
      await evolver.learn(locked("mailer"));
      const counts = reads;
      expect((await evolver.advice("mailer will not start after the outage")).items[0].successes).toBe(2);
      return counts;
    };
    expect(await readsAmong(300)).toBe(await readsAmong(40));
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

test("a task of another type is not shown a lesson for naming the same service", async () => {
  const evolver = start();
  const steps = ["ls /srv/ledger/dumps", "mv /srv/ledger/dumps /var/tmp/ledger-dumps"];
  await evolver.learn(worked("the disk of ledger is full", steps, { host: "web-1" }));
  const advised = async (query) => (await evolver.advice(query, "web-1")).run;
  expect(await advised("there is a mistake in the config of ledger")).toEqual([]);
  expect(await advised("ledger has no space left")).toEqual([steps[1]]);
});

describe("two edits of one file", () => {
  const edited = (query, error, more) =>
    worked(
      query,
      [
        bad("appctl start api", `${error}\napi failed to start (settings: /etc/api.conf)`),
        call("edit_file", { path: "/etc/api.conf", old_text: error, new_text: "mended" }),
        "appctl start api",
      ],
      more,
    );
  const limit = (query = "api hits a limit since it got more shards") =>
    edited(query, "api: cannot open shard: too many open files");
  const typo = (more) => edited("api rejects its configuration", "api: error: unknown setting log_levle", more);

  test.for(["shown", "not shown"])("are two lessons for two problems, with the first %s to the second", async (how) => {
    const evolver = start();
    await evolver.learn(limit());
    const [{ id }] = await evolver.all("lesson");
    await evolver.learn(typo({ shown: how === "shown" ? [id] : [] }));
    const lessons = (await evolver.all("lesson")).map(({ tasks, evidence }) => [tasks, evidence.successes]);
    expect(lessons.sort()).toEqual([
      [["api hits a limit since it got more shards"], 1],
      [["api rejects its configuration"], 1],
    ]);
  });

  test("are one lesson for the same errors, however the task is put", async () => {
    expect(await lessonOf(limit(), limit("服务起不来"))).toMatchObject({ evidence: { successes: 2 } });
  });
});
