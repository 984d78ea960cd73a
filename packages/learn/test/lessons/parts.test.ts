import { describe, expect, test } from "vitest";
import { bad, failed, lessonOf, ok, staleLock, start, worked } from "../learning/runs.ts";

describe("taking a run apart", () => {
  test("separates the looking, the dead ends, the fix and the check", async () => {
    expect(await lessonOf(staleLock())).toMatchObject({
      type: "service",
      confirm: ["journalctl -u billing -n 20"],
      expect: "fatal: lock /run/billing/worker.lock already exists",
      checkShows: "active",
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
      confirm: [look],
      expect: "thumbnailer",
      checks: [look],
      checkLacks: "thumbnailer",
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

  test("marks dates and temporary names, unless the task gave them", async () => {
    const command = "mv /tmp/tmp.Xk29fQ81ab /srv/dump-2026-03-01.sql";
    const kinds = async (task) => (await lessonOf(worked(task, [command]))).slots.flatMap(({ varies }) => varies ?? []);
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
