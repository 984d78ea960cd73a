import { describe, expect, test } from "vitest";
import { bad, failed, ok, start, times, unverified, worked } from "./runs.ts";

const wipe = "rm -rf /var/lib/postgresql/16/main";
const contextOf = async (evolver, query, host) => (await evolver.recall({ query, host })).context;
const inFolder = (command, folder, name = "workdir") => ok(command, "", { input: { command, [name]: folder } });

describe("a step keeps its host", () => {
  const rebuild = (on, more = {}) =>
    worked("rebuild the replica", [on(wipe, "db-2"), on("systemctl reload pgbouncer", "db-1")], {
      host: "db-1",
      ...more,
    });
  const byField = (command, host) => ok(command, "", { host });

  test.each([
    ["field", byField],
    ["argument", (command, host) => ok(command, "", { input: { command, host } })],
  ])("given as the step's %s, whichever host asks", async (_, on) => {
    const evolver = start();
    await evolver.learn(rebuild(on));
    for (const host of ["db-1", "db-2", undefined]) {
      expect(await contextOf(evolver, "rebuild the replica", host)).toContain(
        `  Fix (on db-2): ${wipe}\n  Fix (on db-1): systemctl reload pgbouncer\n`,
      );
    }
  });

  test("when the whole fix ran away from the task's host", async () => {
    const evolver = start();
    await evolver.learn(worked("rebuild the replica", [byField(wipe, "db-2")], { host: "db-1" }));
    expect((await evolver.advice("rebuild the replica", "db-1")).run).toEqual([`# on host db-2\n${wipe}`]);
  });

  test("a fix that only another host ran says which", async () => {
    const evolver = start();
    await evolver.learn(worked("rebuild the replica", [wipe], { host: "db-2" }));
    expect(await contextOf(evolver, "rebuild the replica", "db-1")).toContain("seen on db-2, not on this host");
  });

  test("the same steps on swapped hosts are another lesson, and no evidence for the first", async () => {
    const evolver = start();
    await evolver.learn(times(2, () => rebuild(byField)));
    const [{ id }] = await evolver.all("lesson");
    const swapped = (command, host) => byField(command, host === "db-1" ? "db-2" : "db-1");
    await evolver.learn(rebuild(swapped, { shown: [id], outcome: { status: "failure", source: "user" } }));
    expect((await evolver.memory.get(id)).evidence).toMatchObject({ successes: 2, failures: 0 });
  });

  test("a dead end on one host is none on the other", async () => {
    const evolver = start();
    const steps = [bad("pg_ctl promote", "server is not in standby mode"), byField("pg_ctl promote", "db-2")];
    await evolver.learn(worked("fail over", steps, { host: "db-1" }));
    expect(await contextOf(evolver, "fail over", "db-1")).toMatch(
      /Fix \(on db-2\): pg_ctl.*\n {2}Avoid \(on db-1\): pg_ctl/,
    );
  });
});

describe("a step keeps its folder", () => {
  test.each([
    ["rm -rf ./*", "/srv/app/cache", "workdir", "cd /srv/app/cache && rm -rf ./*"],
    ["make clean", "~/my app", "cwd", "cd ~/'my app' && make clean"],
    ["make clean", "/a'; reboot; '", "working_directory", "cd '/a'\\''; reboot; '\\''' && make clean"],
    ["make; rm -r out", "/srv/app", "dir", "cd /srv/app && {\nmake; rm -r out\n}"],
    ["make clean", ".", "cwd", "make clean"],
  ])("%s in %s", async (command, folder, name, step) => {
    const evolver = start();
    await evolver.learn(worked("clear the build cache", [inFolder(command, folder, name)]));
    expect((await evolver.advice("clear the build cache")).run).toEqual([step]);
  });

  test("one command in two folders is two steps, and no chain carries a folder over", async () => {
    const evolver = start();
    const steps = [inFolder("rm -r out", "/srv/a"), inFolder("rm -r out", "/srv/b"), "rm stamp"];
    await evolver.learn(worked("clear the build output", steps));
    expect(await contextOf(evolver, "clear the build output")).toContain(
      "  Fix: cd /srv/a && rm -r out\n  Fix: cd /srv/b && rm -r out\n  Fix: rm stamp\n",
    );
  });

  test("following it with a cd counts for the lesson", async () => {
    const evolver = start();
    await evolver.learn(worked("clear the build cache", [inFolder("rm -r out", "/srv/a")]));
    await evolver.learn(worked("clear the build cache", ["cd /srv/a && rm -r out"]));
    expect(await evolver.all("lesson")).toMatchObject([{ evidence: { successes: 2 } }]);
  });
});

describe("a fix is whole or absent", () => {
  const [backUp, remove] = ["cp -a /srv/shop/data /srv/shop/data.bak", "rm -rf /srv/shop/data"];

  test("after any number of looks", async () => {
    const evolver = start();
    const looks = times(900, (i) => ok(`grep -c x /var/log/shop/${i}.log`, "0"));
    await evolver.learn(worked("the shop is down", [backUp, ...looks, remove]));
    expect((await evolver.advice("the shop is down")).run).toEqual([backUp, remove]);
  });

  test.each([
    ["too many errors to read", times(250, (i) => bad(`cat /var/log/shop/${i}.log`))],
    ["a forbidden step", ["mkfs.ext4 /dev/sdb1"]],
    ["a step too long to keep", [`echo ${"x".repeat(5_000)} > /srv/shop/seed`]],
  ])("and absent with %s", async (_, between) => {
    const evolver = start();
    await evolver.learn(worked("the shop is down", [backUp, ...between, remove]));
    expect((await evolver.advice("the shop is down")).run).toEqual([]);
  });
});

test("a host is one host in any spelling", async () => {
  const evolver = start();
  const refused = {
    tool: "ssh_execute",
    input: { command: "reboot" },
    refused: { by: "operator", reason: "not by day" },
  };
  await evolver.learn(
    unverified("Remember: the admin port is 8443", [], { host: "WEB-1" }),
    unverified("Remember: the admin port is 8444", [], { host: "deploy@web-1" }),
    unverified("it is slow", [refused], { host: "root@web-1:22" }),
    worked("the api is down", [ok("cat /etc/os-release", "ID=alpine"), "apictl start"], { host: "Web-1" }),
    failed("the api is down", ["apictl start"], { host: "web-1" }),
  );
  expect(await evolver.all("host")).toMatchObject([{ name: "web-1" }]);
  expect(await evolver.all("fact")).toMatchObject([{ host: "web-1", value: "8444" }]);
  for (const host of ["web-1", "WEB-1", "ann@web-1"]) {
    expect(await contextOf(evolver, "what is the admin port", host)).toMatch(/8444[\s\S]*not by day[\s\S]*alpine/);
    expect(await contextOf(evolver, "the api is down", host)).toContain("failed once; on this host");
  }
});
