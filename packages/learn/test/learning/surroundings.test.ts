import { describe, expect, test } from "vitest";
import { bad, ok, start, times, unverified, worked } from "./runs.ts";

const on = (host, ...steps) => unverified("look around", steps, { host });
const DEBIAN = ok("cat /etc/os-release", 'NAME="Debian GNU/Linux"\nID=debian\nVERSION_ID="12"\n');
const ROCKY = ok(
  "cat /etc/os-release",
  'NAME="Rocky Linux"\nID="rocky"\nID_LIKE="rhel centos fedora"\nVERSION_ID="9.3"\n',
);

describe("hosts", () => {
  test.each([
    [DEBIAN, ["debian 12", "apt", undefined]],
    [ROCKY, ["rocky 9.3", "dnf", undefined]],
    [ok("cat /etc/redhat-release", "CentOS Linux release 7.9.2009 (Core)"), ["centos 7.9", "yum", undefined]],
    [ok("lsb_release -d", "Description:\tUbuntu 22.04.3 LTS"), ["ubuntu 22.04", "apt", undefined]],
    [ok("df -h", "/dev/mapper/centos-root 17G 2G 15G 11% /"), ["centos", "yum", undefined]],
    [ok("ps aux", "root 1 0.0 0.1 /usr/lib/systemd/systemd --system"), [undefined, undefined, "systemd"]],
    [ok("apk add curl"), [undefined, "apk", undefined]],
    [
      bad("systemctl status", "System has not been booted with systemd as init system"),
      [undefined, undefined, "no systemd"],
    ],
    [ok("docker exec box cat /etc/os-release", "ID=alpine"), [undefined, undefined, undefined]],
    [ok("cat notes.txt", "moved from centos-root to Ubuntu 22.04"), [undefined, undefined, undefined]],
  ])("reads the platform from $input.command", async (step, expected) => {
    const evolver = start();
    await evolver.learn(on("h", step));
    const [{ os, packageManager, init }] = await evolver.all("host");
    expect([os?.value, packageManager?.value, init?.value]).toEqual(expected);
  });

  test("a missing program is a fact about that host alone, until it works there", async () => {
    const evolver = start();
    const says = async (host) =>
      (await evolver.recall({ query: "is rsync there", host })).context.includes("not installed: rsync");
    await evolver.learn(on("a", bad("rsync -a x y", "bash: rsync: command not found")), on("b", ok("uptime")));
    expect([await says("a"), await says("b")]).toEqual([true, false]);
    const warns = async (host) => (await evolver.advice("look around", host)).avoid.length > 0;
    expect([await warns("a"), await warns("b")]).toEqual([true, false]);
    await evolver.learn(on("a", ok("rsync --version")));
    expect([await says("a"), await warns("a")]).toEqual([false, false]);
  });

  test("the same host ranks above a like host, and apt advice does not go to a dnf host", async () => {
    const evolver = start();
    const task = "install a process viewer";
    await evolver.learn(
      on("deb-1", DEBIAN),
      on("deb-2", DEBIAN),
      on("rocky-1", ROCKY),
      times(10, () => worked(task, ["apt-get install -y htop"], { host: "deb-2" })),
      worked(task, ["apt-get install -y btop"], { host: "deb-1" }),
      times(10, () => worked(task, ["snap install bashtop"], { host: "unknown" })),
    );
    expect((await evolver.advice(task, "deb-1")).run).toEqual([
      "apt-get install -y btop",
      "apt-get install -y htop",
      "snap install bashtop",
    ]);
    const there = await evolver.recall({ query: task, host: "rocky-1" });
    expect(there.context).toContain("snap install");
    expect(there.context).not.toContain("apt-get");
  });

  test("a fix of the same type on the same host is found in other words, and a site's tools carry over", async () => {
    const evolver = start();
    await evolver.learn(worked("the root partition is full", ["spoolctl flush"], { host: "a" }));
    const query = "df says 100% on /var";
    expect((await evolver.advice(query, "a")).run).toEqual(["spoolctl flush"]);
    expect((await evolver.advice(query, "b")).run).toEqual([]);
    expect((await evolver.recall({ query: "the network drops packets", host: "a" })).context).toContain(
      "`spoolctl flush`",
    );
    expect((await evolver.recall({ query: "a recipe for plum jam", host: "a" })).context).toBe("");
  });

  test("ports and Chinese names tell hosts apart", async () => {
    const evolver = start();
    const names = ["h", "h:2222", "数据库", "网关"];
    await evolver.learn(names.map((name) => on(name, DEBIAN)));
    expect((await evolver.all("host")).map(({ name }) => name).sort()).toEqual(names.sort());
  });
});

describe("facts", () => {
  const say = (evolver, text, more = {}) => evolver.memory.add({ kind: "fact", text, ...more });

  test.each([
    ["api port is 8080", "api port is 9090"],
    ["The port of api is 8080.", "api listens on port 9090"],
    ["api 的端口是 8080", "api port is now 9090"],
  ])("%s is superseded by %s, and stays in history", async (first, second) => {
    const evolver = start();
    await say(evolver, first);
    const { id } = await say(evolver, second);
    const { context } = await evolver.recall({ query: "which port does api use" });
    expect([context.includes("9090"), context.includes("8080")]).toEqual([true, false]);
    expect((await evolver.memory.history(id)).map(({ record }) => record.value)).toEqual(["9090", "8080"]);
  });

  test("a store fault while superseding leaves exactly one live", async () => {
    const { memoryStore } = await import("@evolver/memory");
    const store = memoryStore();
    const evolver = start({ store });
    await say(evolver, "api port is 8080");
    const broken = start({
      store: {
        get: (key) => store.get(key),
        list: (query) => store.list(query),
        commit: () => Promise.reject(new Error("disk")),
      },
    });
    await expect(say(broken, "api port is 9090")).rejects.toThrow("disk");
    expect(await evolver.all("fact")).toMatchObject([{ value: "8080" }]);
  });

  test("things that hold together all stay live", async () => {
    const evolver = start();
    for (const text of [
      "web1 runs nginx",
      "web1 runs redis",
      "web2 runs caddy",
      "web1 is in Frankfurt",
      "web1 is slow on Mondays",
    ])
      await say(evolver, text);
    expect(await evolver.all("fact")).toHaveLength(5);
    await say(evolver, "web1 no longer runs redis");
    expect((await evolver.all("fact")).map(({ text }) => text)).not.toContain("web1 runs redis");
  });

  test("are taken from what a user states, not from a complaint or a question", async () => {
    const evolver = start();
    const queries = [
      "remember that backups go to the east bucket",
      "api port is 8080",
      "记住：web1 运行 nginx",
      "nginx is down",
      "make sure db port is 5432",
      "web2 runs slowly",
      "web2 runs caddy",
      "api port is 80?",
    ];
    await evolver.learn(queries.map((query) => ({ query })));
    expect((await evolver.all("fact")).map(({ text }) => text).sort()).toEqual([
      "api port is 8080",
      "backups go to the east bucket",
      "web1 运行 nginx",
      "web2 runs caddy",
    ]);
  });

  test("answers that only repeat a fact give it no more confidence", async () => {
    let now = Date.parse("2026-01-01");
    const evolver = start({ now: () => now });
    const { id } = await say(evolver, "api port is 8080");
    now = Date.parse("2026-03-01");
    const before = await evolver.memory.get(id);
    await evolver.learn(
      times(20, () => worked("which port is api on", [], { answer: "api port is 8080", shown: [id] })),
    );
    await say(evolver, "api port is 8080", { source: "model" });
    expect(await evolver.all()).toEqual([before]);
  });

  test("age, and are fresh again once confirmed", async () => {
    let now = Date.parse("2026-01-01");
    const evolver = start({ now: () => now });
    const { id } = await say(evolver, "api port is 8080");
    now = Date.parse("2027-01-01");
    expect((await evolver.memory.get(id)).standing).toBe("stale");
    expect(await say(evolver, "api port is 8080")).toMatchObject({ standing: "active", version: 1 });
  });

  test("a model's word does not overwrite a person's", async () => {
    const evolver = start();
    await say(evolver, "api port is 8080");
    expect((await say(evolver, "api port is 1", { source: "model" })).value).toBe("8080");
    expect(await evolver.memory.proposals()).toMatchObject([{ patch: { value: "1" } }]);
  });

  test("of a value for one host and one for all, the later holds on that host alone", async () => {
    let now = 0;
    const evolver = start({ now: () => ++now });
    const port = async (host) => (await evolver.recall({ query: "api port", host })).context.match(/is \d{4}/g);
    await say(evolver, "api port is 8080");
    await evolver.learn({ query: "api port is 9090", host: "staging" });
    expect([await port("staging"), await port("prod")]).toEqual([["is 9090"], ["is 8080"]]);
    await evolver.learn({ query: "api port is 7070" });
    expect([await port("staging"), await port("prod")]).toEqual([["is 7070"], ["is 7070"]]);
  });

  test("about one host do not reach another", async () => {
    const evolver = start();
    await say(evolver, "api port is 8080", { host: "a" });
    const found = async (host) => (await evolver.recall({ query: "api port", host })).items.length;
    expect([await found("a"), await found("b")]).toEqual([1, 0]);
  });
});

describe("refusals", () => {
  const refusal = (by) => ({
    tool: "ssh_execute",
    input: { command: "systemctl restart db" },
    refused: { by, reason: "never in office hours" },
  });

  test("an operator's reason is carried by later prompts on that host, and stops the advice", async () => {
    const evolver = start({ holdout: 0 });
    await evolver.learn(
      worked("db is slow", ["systemctl restart db"], { host: "a" }),
      unverified("db is slow", [refusal("operator")], { host: "a" }),
    );
    expect((await evolver.recall({ query: "apply the new settings", host: "a" })).context).toContain(
      "never in office hours",
    );
    expect(await evolver.advice("db is slow", "a")).toMatchObject({ run: [], avoid: ["systemctl restart db"] });
    expect((await evolver.advice("db is slow")).run).toEqual([]);
    expect((await evolver.recall({ query: "apply the new settings", host: "b" })).items).toEqual([]);
  });

  test("a denial by policy teaches nothing", async () => {
    const evolver = start();
    await evolver.learn(unverified("db is slow", [refusal("policy")], { host: "a" }));
    expect(await evolver.all()).toEqual([]);
  });

  test("a holdout withholds lessons, but never a refusal", async () => {
    const evolver = start({ holdout: 1 });
    await evolver.learn(
      worked("db is slow", ["vacuumdb -a"], { host: "a" }),
      unverified("db is slow", [refusal("operator")], { host: "a" }),
    );
    expect(await evolver.recall({ query: "db is slow", host: "a" })).toMatchObject({
      arm: "withheld",
      items: [{ kind: "preference" }],
    });
  });
});
