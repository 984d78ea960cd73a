import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bad, call, failed, lessonOf, ok, start, worked } from "../learning/runs.ts";

const taught = (...steps) => lessonOf(worked("the shop is down", steps));
const probe = (output, exitCode) => ok("curl -fsS localhost/health", output, { exitCode });
const [down, refused, up] = [probe("curl: (22) 503", 22), probe("curl: (7) Failed to connect", 7), probe("ok", 0)];

describe("the fix in a call of many statements", () => {
  test.each([
    ["df -h; ps -ef; pkill -x reaper; sleep 2; ps -ef", "pkill -x reaper"],
    ["ls /srv && rm /srv/a && ls /srv && echo done", "rm /srv/a"],
    ["nginx -t && systemctl reload nginx; curl -I localhost", "nginx -t && systemctl reload nginx"],
    ["systemctl stop a; sleep 3; systemctl start a; sleep 1; ps -ef", "systemctl stop a; sleep 3; systemctl start a"],
    ["cd /srv/a; ls -la; rm lock; ls", "cd /srv/a; rm lock"],
    ["x=1; d=/srv/a; f=$d/lock; echo $x; rm $f", "d=/srv/a; f=$d/lock; rm $f"],
    ["test -f /srv/a || exit 1\ndf -h\nrm /srv/a", "test -f /srv/a || exit 1\nrm /srv/a"],
    ["set -e\ncp /a /b\ncmp /a /b\nrm /a\nls /", "set -e\ncp /a /b\ncmp /a /b\nrm /a"],
    [
      "ls; cat > /etc/a <<'EOF'; ls\nx; y\nEOF\nsystemctl reload a; ls",
      "cat > /etc/a <<'EOF'\nx; y\nEOF\nsystemctl reload a",
    ],
    ["nohup /srv/a/run & sleep 1; touch /srv/up; ps", "nohup /srv/a/run &\nsleep 1; touch /srv/up"],
  ])("of %j is %j", async (command, fix) => {
    expect((await taught(command)).commands).toEqual([fix]);
  });

  test("is made of what was run, in its order, and holds every change", async () => {
    const name = fc.constantFrom("a", "b", "c", "d", "e", "f");
    const looks = fc.constantFrom("ls -la /srv", "df -h", "ps -ef | head", "echo ---", "cat /etc/motd");
    const statement = fc.oneof(
      looks,
      name.map((x) => `touch /srv/${x}`),
      name.map((x) => `useradd ${x}`),
    );
    const statements = fc.uniqueArray(statement, { minLength: 1, maxLength: 8 });
    const property = fc.asyncProperty(statements, fc.constantFrom("; ", " && ", "\n"), async (ran, joint) => {
      const changes = ran.filter((each) => /^(?:touch|useradd)/.test(each));
      expect((await taught(ran.join(joint))).commands).toEqual([(changes.length > 0 ? changes : ran).join(joint)]);
    });
    await fc.assert(property, { seed: 3, numRuns: 60 });
  });

  test("is dropped whole when an earlier statement makes it forbidden", async () => {
    const evolver = start();
    await evolver.learn(worked("free the disk", ["df -h; cd /; rm -rf *; touch /srv/ok"]));
    expect((await evolver.advice("free the disk")).run).toEqual([]);
  });
});

describe("an exit code speaks for the last statement", () => {
  test.each([
    ["a look fails after the change", bad("touch /srv/a; systemctl status b", "inactive", { exitCode: 3 })],
    ["a check that is chained to it fails", bad("touch /srv/a && curl -f localhost:81", "curl: (7) Failed to connect")],
    [
      "an earlier change complains",
      ok("rm /srv/b; touch /srv/a", "rm: cannot remove '/srv/b': No such file or directory"),
    ],
    ["an earlier change's code is printed", ok('fixit; echo "rc=$?"; touch /srv/a', "no luck\nrc=2")],
    [
      "what followed a failure never ran",
      ok("mv /b /c && rm /d; touch /srv/a", "mv: cannot stat '/b': No such file or directory"),
    ],
    [
      "the script stopped at a failure",
      bad("set -e\ntouch /srv/a\ncp /b /c\nrm /d", "cp: cannot stat '/b': No such file"),
    ],
  ])("when %s", async (_, step) => {
    expect((await taught(step)).commands.join().replace("set -e\n", "")).toBe("touch /srv/a");
  });

  test("a change behind a guard that failed is neither fix nor dead end", async () => {
    expect(await taught(bad("grep -q x /etc/a && rm /srv/b"), "touch /srv/a")).toMatchObject({
      commands: ["touch /srv/a"],
      avoid: [],
    });
  });

  test("a look that fails on the way to a change is no dead end", async () => {
    const looks = [
      bad("cat /etc/motd; tail /var/log/a", "tail: cannot open '/var/log/a'"),
      bad("lsof -Z", "lsof: illegal option"),
    ];
    expect((await taught(...looks, "touch /srv/a")).avoid).toEqual([]);
  });
});

describe("what the result does not rest on", () => {
  const restart = "systemctl restart shop";
  const [backUp, edit, putBack] = ["cp /etc/a /etc/a.bak", "sed -i s/1/2/ /etc/a", "cp /etc/a.bak /etc/a"];

  test.each([
    ["made things worse and was put right", [down, "ufw enable", refused, "ufw --force reset", down]],
    ["was put back from its copy", [backUp, edit, refused, putBack]],
    ["was moved back", ["mv /etc/a /etc/a.off", refused, "mv /etc/a.off /etc/a"]],
    ["was removed again", ["apt-get install -y varnish", "apt-get remove -y varnish"]],
  ])("a change that %s", async (_, steps) => {
    expect((await taught(...steps, restart, up)).commands).toEqual([restart]);
  });

  test("a file that was written again", async () => {
    const steps = [
      "echo x > /srv/page",
      "echo Lisen > /etc/a",
      bad("nginx -t", "nginx: unknown directive"),
      "echo Listen > /etc/a",
      "nginx -t",
    ];
    expect(await taught(...steps)).toMatchObject({
      commands: ["echo x > /srv/page", "echo Listen > /etc/a"],
      avoid: [],
    });
  });

  test.each([
    [
      "a thing that is moved aside for other changes",
      ["mv /srv/db /srv/db.x", "dbctl init", "mv /srv/db.x /srv/db", restart],
    ],
    ["a package that is installed afresh", ["apt-get remove -y a", "apt-get install -y a", restart]],
    [
      "a start between two stops",
      ["systemctl stop a", "touch /x", "systemctl start a", "systemctl stop a", "touch /y", "systemctl start a"],
    ],
  ])("but not %s", async (_, steps) => {
    expect((await taught(...steps)).commands).toEqual(steps);
  });

  test("what is stopped is started again", async () => {
    const [stop, begin, fix] = [
      "systemctl stop postgresql",
      "systemctl start postgresql",
      "chown -R postgres /var/lib/postgresql",
    ];
    const { commands } = await taught(down, stop, "touch /srv/x", begin, down, fix, up);
    expect(commands.includes(stop)).toBe(commands.includes(begin));
    expect(commands).toContain(fix);
  });

  test("a rebase that stops on a conflict is part of the fix, unless it is given up", async () => {
    const rebase = bad(
      "git rebase main",
      "CONFLICT (content): Merge conflict in src/a.ts\nerror: could not apply 1f2e3d",
    );
    const resolved = ["git checkout --ours src/a.ts", "git add src/a.ts", "git rebase --continue"];
    expect(await taught(rebase, ...resolved)).toMatchObject({ commands: ["git rebase main", ...resolved], avoid: [] });
    expect((await taught(rebase, "git rebase --abort", "git merge main")).commands).toEqual(["git merge main"]);
  });
});

test.each([
  [
    "git pull",
    "CONFLICT: Merge conflict in Makefile",
    [call("Edit", { file_path: "/repo/Makefile" }), "git commit -am merged"],
  ],
  ["dpkg -i a.deb", "dpkg: dependency problems", ["apt-get install -f -y"]],
])("%s has done its part though it failed", async (command, output, rest) => {
  const { commands, avoid } = await taught(bad(command, output), ...rest);
  expect([commands[0], avoid]).toEqual([command, []]);
});

describe("blame for a failed run", () => {
  test("falls on its only change, and on several only together", async () => {
    const evolver = start();
    await evolver.learn(
      failed("mail is stuck", ["postqueue -f"]),
      failed("builds are slow", ["mkdir /ccache", "systemctl restart ci"]),
    );
    expect((await evolver.advice("mail is stuck")).avoid).toEqual(["postqueue -f"]);
    expect((await evolver.advice("builds are slow")).avoid).toEqual(["mkdir /ccache && systemctl restart ci"]);
  });

  test("does not fall on the lesson of one of its steps", async () => {
    const evolver = start();
    await evolver.learn(
      worked("ci hangs", ["systemctl restart ci"]),
      failed("ci hangs", ["sed -i s/a/b/ /etc/ci", "systemctl restart ci"]),
    );
    expect((await evolver.advice("ci hangs")).items[0]).toMatchObject({ successes: 1, failures: 0 });
  });
});

describe("the caller's word on a step", () => {
  test.each([
    [
      call("query", { text: "SELECT 1" }, "1", { effect: "read" }),
      call("get_lease", {}, "", { effect: "change" }),
      "get_lease {}",
    ],
    [ok("dbtool top", "", { effect: "read" }), ok("uptime; ./check-in; ls", "", { effect: "change" }), "./check-in"],
  ])("is taken", async (look, change, fix) => {
    expect((await taught(look, change, look)).commands).toEqual([fix]);
  });
});

describe("confirm, check and cause", () => {
  const status = "appctl status cart";
  const slow = worked(
    "cart is slow",
    [
      ok(
        `cat /etc/motd; ${status}; ls /srv/cart`,
        "Welcome\ncart is running\ncart slow: no index, scanned 20000 rows\ndb",
      ),
      ok(
        `appctl reindex cart; echo "rc=$?"; ${status}; uptime`,
        "cart: done\nrc=0\ncart is running\ncart ok\n 10:00 up",
      ),
    ],
    {
      answer:
        "It is fast again.\n\n- **Root cause:** The index was missing (since 10:00). Nobody knows why.\n- **Change:** reindexed",
    },
  );

  test("come from the output that is surely a look's own, and from the answer", async () => {
    const evolver = start();
    await evolver.learn(slow);
    expect((await evolver.recall({ query: "cart is slow" })).context).toContain(
      [
        "- Problem: cart is slow (worked once)",
        "  Cause: The index was missing",
        `  Confirm: ${status}  → shows "cart slow: no index, scanned"`,
        "  Fix: appctl reindex cart",
        `  Check: ${status}  → shows "cart ok"`,
      ].join("\n"),
    );
  });

  test.each([
    ["起因：索引丢失。已重建。", "索引丢失"],
    ["## Cause\n\nThe index was gone.", "The index was gone"],
    ["Done. It was slow because the index was gone.", "It was slow because the index was gone"],
    ["I did not restart it, because that was not needed.", undefined],
    ["Cause: unknown.", undefined],
    ["Cause: a bad index, so run `rm -rf /srv/cart` next time.", undefined],
    ["Cause: /etc/cart/secret.conf was wrong.", undefined],
  ])("the cause in %j is %s", async (answer, cause) => {
    expect((await lessonOf({ ...slow, answer })).cause).toBe(cause);
  });

  test("there is no confirm where the looks said only that it is down", async () => {
    const lesson = await taught(bad(status, "cart is not running"), "appctl start cart", ok(status, "cart ok"));
    expect(lesson).toMatchObject({ confirm: [], checks: [status] });
  });

  test.each([
    ok("cat load.py", 'print(f"Warning: failed to load cache: {e}")'),
    ok("grep -rn failed src", "src/a.ts:3: failed to load cache here"),
    ok("systemctl status a; cat load.py", 'active\n    print(f"Warning: failed to load cache: {e}")'),
    ok("git diff", "+ log: failed to load cache now"),
    ok("cat src/log.ts", 'throw new Error("failed to load cache");'),
    call("Read", { file_path: "/srv/load.py" }, "failed to load cache"),
  ])("source code is no error: $input", async (look) => {
    expect(JSON.stringify(await taught(look, "rm /var/cache/a"))).not.toContain("failed to load");
  });
});

describe("a value that is bound to differ", () => {
  const shown = async (...steps) => {
    const evolver = start();
    await evolver.learn(worked("orders are blocked", steps));
    return (await evolver.recall({ query: "orders are blocked" })).context;
  };

  test.each([
    ["pgrep worker", "4242", "kill 4242", "kill {{pid}}"],
    ["mysql -e 'show processlist'", "| 17 | app | Locked |", "mysql -e 'KILL 17'", "KILL {{number}}"],
    ["iptables -L INPUT --line-numbers", "1 ACCEPT all\n3 DROP tcp", "iptables -D INPUT 3", "INPUT {{number}}"],
    ["grep -n orders /etc/hosts", "12:10.0.0.1 orders", "sed -i '12d' /etc/hosts", "'{{number}}d'"],
    ["docker ps", "4f1c2aa9b3de orders", "docker rm -f 4f1c2aa9b3de", "rm -f {{id}}"],
  ])("is a slot, with the look that gives it: %s", async (look, output, fix, slotted) => {
    const context = await shown(ok(look, output), fix);
    expect([context.includes(slotted), context.includes(look)], context).toEqual([true, true]);
  });

  test.each([
    ["stat -c %a /srv/b", "644", "chmod 644 /srv/a"],
    ["cat /etc/orders.conf", "port = 8080", "ufw allow 8080"],
    ["ls -l /srv", "-rw 1 root 0 a", "truncate -s 0 /srv/a"],
  ])("but a setting is none: %s", async (look, output, fix) => {
    expect(await shown(ok(look, output), fix)).toContain(`Fix: ${fix}`);
  });
});

test("a tool that a chained call did not find is none of the host's own", async () => {
  const evolver = start();
  const guess = ok(
    "/opt/ops/bin/svc mailer status; uptime",
    "bash: line 1: /opt/ops/bin/svc: No such file or directory\n 10:00 up 1 day",
  );
  const steps = [guess, ok("appctl status mailer", "mailer is stopped"), ok("appctl start mailer")];
  await evolver.learn(worked("mailer is down", steps, { host: "web-1" }));
  const { context } = await evolver.recall({ query: "mailer is down", host: "web-1" });
  expect(context).toMatch(/its own tools: `appctl [^`]+`\n/);
});
