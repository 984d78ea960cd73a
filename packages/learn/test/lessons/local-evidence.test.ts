import { describe, expect, test } from "vitest";
import { bad, failed, ok, start, times, unverified, worked } from "../learning/runs.ts";

const [task, purge, rotate] = [
  "the disk is full",
  "find /var/cache/web -type f -delete",
  "logrotate -f /etc/logrotate.conf",
];
const fleet = (size, ending, fix, role) =>
  times(size, (i) => ending(task, [fix], { host: `${role}-${i}`, labels: { role } }));
const advice = async (evolver, request) => {
  const { items } = await evolver.recall({ query: task, host: "new", ...request });
  return { run: items.flatMap(({ commands }) => commands), avoid: items.flatMap(({ avoid }) => avoid) };
};

describe("evidence", () => {
  test("of a role decides for a new host of that role, however many others have run the fix since", async () => {
    const evolver = start();
    await evolver.learn(fleet(5, worked, purge, "web"), fleet(45, failed, purge, "db"), fleet(5, worked, rotate, "db"));
    const web = await advice(evolver, { labels: { Role: "web" } });
    expect([web.run[0], web.avoid]).toEqual([purge, []]);
    expect(await advice(evolver, { labels: { role: "db" } })).toEqual({ run: [rotate], avoid: [purge] });
  });

  test("of the host itself outweighs that of its role", async () => {
    const evolver = start();
    const here = { host: "web-x", labels: { role: "web" } };
    await evolver.learn(
      times(2, () => failed(task, [purge], here)),
      fleet(40, worked, purge, "web"),
    );
    expect(await advice(evolver, here)).toEqual({ run: [], avoid: [purge] });
  });

  test.each([
    [6, [purge]],
    [25, []],
  ])("of %s other hosts, after 60 where it worked, leaves %j", async (failures, run) => {
    const evolver = start();
    await evolver.learn(fleet(60, worked, purge, "a"), fleet(failures, failed, purge, "b"));
    expect((await advice(evolver)).run).toEqual(run);
  });

  test("with other values does not overturn what keeps working", async () => {
    const evolver = start();
    const run = (ending, name) => ending(`${name} hangs`, [`systemctl restart ${name}`], { host: "web-1" });
    await evolver.learn(
      times(3, () => run(worked, "cart")),
      times(6, () => run(failed, "mailer")),
    );
    expect(await evolver.all("lesson")).toMatchObject([{ evidence: { successes: 3, failures: 6 } }]);
    expect(await evolver.advice("cart hangs", "web-1")).toMatchObject({ run: ["systemctl restart cart"], avoid: [] });
    expect(await evolver.advice("mailer hangs", "web-1")).toMatchObject({
      run: [],
      avoid: ["systemctl restart mailer"],
    });
  });

  test("keeps its labels through an export, but never a user's name", async () => {
    const [ours, theirs] = [start(), start()];
    await theirs.learn(worked(task, [purge], { labels: { role: "web", user: "ken" } }));
    await ours.import(await theirs.lines());
    expect((await ours.all("lesson"))[0].evidence.recent[0].labels).toEqual({ role: "web" });
  });
});

test("a lesson that a person wrote for one place is shown only there", async () => {
  const evolver = start();
  for (const [command, place] of [
    [purge, { host: "Web-1" }],
    [rotate, { labels: { role: "db" } }],
  ])
    await evolver.memory.add({ kind: "lesson", tasks: [task], commands: [command], ...place });
  expect((await advice(evolver, { host: "web-1", labels: { role: "web" } })).run).toEqual([purge]);
  expect((await advice(evolver, { host: "db-1", labels: { role: "db" } })).run).toEqual([rotate]);
});

describe("showing little", () => {
  test.each([
    [
      "drop the database shop_test",
      "psql -c 'DROP DATABASE shop_test'",
      "drop the database crm",
      ["back up the database crm", "the database crm is slow"],
    ],
    [
      "delete the old docker volumes",
      "docker volume prune -f",
      "clean up docker volumes",
      ["list the old docker volumes"],
    ],
    [
      "the redis cache is full",
      "redis-cli flushall",
      "redis cache full again",
      ["the redis cache is slow", "how large is the redis cache?"],
    ],
    ["delete the user bob", "userdel -r bob", "remove the user ann", ["the user bob cannot log in"]],
    ["the mysql server hangs", "pkill -9 mysqld", "mysql is unresponsive", ["upgrade the mysql server"]],
  ])("the fix for %s needs that problem", async (learned, fix, same, others) => {
    const evolver = start();
    await evolver.learn(worked(learned, [fix], { host: "a" }));
    const found = await Promise.all([same, ...others].map(async (query) => (await evolver.advice(query, "a")).run));
    expect(found).toEqual([[fix], ...others.map(() => [])]);
  });

  const checked = (fix, more) =>
    worked(task, [bad("touch /a", "No space left on device"), fix, "touch /a", ok("df -h /a")], more);

  test("only the best lesson has its check", async () => {
    const evolver = start();
    await evolver.learn(checked(purge), checked(rotate), checked(rotate));
    const { context, items } = await evolver.recall({ query: task });
    expect([items.map(({ commands }) => commands[0]), context.match(/Check: /g).length]).toEqual([[rotate, purge], 1]);
  });

  test("an error brings no second lesson, and no more than the run's budget has left", async () => {
    const evolver = start();
    await evolver.learn(checked(purge), checked(rotate));
    const recall = async (more) =>
      (await evolver.recall({ query: "x", error: "No space left on device", ...more })).items;
    const [{ id }] = await recall();
    expect([await recall({ exclude: [id] }), await recall({ spent: 790 })]).toEqual([[], []]);
  });

  test("a lesson that is shortened says so, and a refusal keeps its room", async () => {
    const shapes = new Set();
    for (let tokens = 60; tokens < 200; tokens += 5) {
      const evolver = start({ limits: { tokens } });
      const refused = { input: { command: "reboot" }, refused: { by: "operator", reason: "never by day" } };
      await evolver.learn(
        checked(purge, { host: "a", answer: `Cause: ${"the cache grew, ".repeat(9)}` }),
        unverified("x", [refused], { host: "a" }),
      );
      const { context } = await evolver.recall({ query: task, host: "a" });
      expect(context).toContain("never by day");
      shapes.add([purge, "Check:", "is left out"].map((text) => Number(context.includes(text))).join(""));
    }
    expect([...shapes]).toEqual(["000", "101", "110"]);
  });
});

test("a wrong guess about a site teaches its host, for a task of any kind", async () => {
  const evolver = start();
  const steps = [
    bad(
      "service cart status; cat /etc/cart/cart.conf",
      "cart: unrecognized service\ncat: /etc/cart/cart.conf: No such file or directory",
    ),
    ok("appctl status cart; cat /opt/cart/main.conf", "cart is not running\nport = 80"),
    ok("for d in /repo/*.deb; do dpkg-deb -c $d; done; dpkg-deb -x /repo/a.deb /opt/a && appctl start cart"),
  ];
  await evolver.learn(worked("cart is down", steps, { host: "a" }));
  expect((await evolver.recall({ query: "what does mailer send", host: "a" })).items.map(({ text }) => text)).toEqual([
    "Host a: its own tools: `appctl start|status NAME`; `service` does not know its services; settings: /opt/NAME/main.conf",
  ]);
});

test("of several unlike fixes of one type on a host, none is shown for a task that names none of them", async () => {
  const evolver = start();
  const advised = async () => (await evolver.advice("tracker will not start since the power cut", "web-1")).run;
  await evolver.learn(worked("nginx returns 502", ["systemctl reload nginx"], { host: "web-1" }));
  expect(await advised()).toEqual(["systemctl reload nginx"]);
  await evolver.learn(worked("postfix has hung", ["systemctl restart postfix"], { host: "web-1" }));
  expect(await advised()).toEqual([]);
});
