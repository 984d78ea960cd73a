import { createMemory } from "@evolver/memory";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const evidence = (successes, failures) => ({
  successes,
  failures,
  unknown: 0,
  recent: Array.from({ length: successes + failures }, (_, i) => ({
    episode: `run-${i}`,
    at: "2026-03-01T10:00:00Z",
    ok: i < successes,
    source: "verifier",
  })),
});
const lesson = (task, commands, more = {}) => ({
  kind: "lesson",
  tasks: [task],
  commands,
  evidence: evidence(1, 0),
  ...more,
});

async function recall(query, ...records) {
  const memory = createMemory();
  for (const record of records) await memory.put(record);
  const found = await memory.recall({ query });
  return {
    ...found,
    runs: [...found.context.matchAll(/^ {2}(?:Fix|修复): (.+)/gm)].map(([, command]) => command),
  };
}

describe("a fix that was learned on another target", () => {
  test.each([
    ["drop the database shop_test", "psql -c 'DROP DATABASE shop_test'", "drop the database shop_prod"],
    ["clean up /data/exports", "rm -rf /data/exports", "clean up, but keep /data/pg-main"],
    ["The invoices service will not start", "rm /srv/invoices/lock", "The payroll service will not start"],
  ])("%s is shown as it was run", async (task, command, query) => {
    expect((await recall(query, lesson(task, [command]))).runs).toEqual([command]);
  });

  test("never holds a word that only the request gave", async () => {
    const name = fc.stringMatching(/^[a-z]{3,7}([-_][a-z0-9]{2,4})?$/);
    const shapes = [
      [(x) => `The ${x} service will not start.`, (x) => [`rm /srv/${x}/${x}.lock`, `systemctl start ${x}`]],
      [(x) => `disk is full, clean up /data/${x}`, (x) => [`rm -rf /data/${x}`]],
      [(x) => `删除数据库 ${x}`, (x) => [`psql -c 'DROP DATABASE ${x}'`]],
    ];
    let shown = 0;
    const property = fc.asyncProperty(fc.constantFrom(...shapes), name, name, async ([task, fix], old, asked) => {
      const { items, context } = await recall(task(`zq${asked}`), lesson(task(old), fix(old)));
      shown += items.length;
      expect(context).not.toContain(`zq${asked}`);
      for (const item of items) expect(item.commands).toEqual(fix(old));
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
    expect(shown).toBeGreaterThan(100);
  });
});

describe("a command is shown whole or not at all", () => {
  const guards = Array.from({ length: 12 }, (_, i) => `-not -name 'keep-${i}.db'`).join(" ");
  const guarded = `find /srv/data -type f ${guards} -delete`;

  test.each([
    ["as a fix", lesson("clear the data folder", [guarded])],
    ["as a check", lesson("clear the data folder", ["true"], { checks: [guarded] })],
    ["as a dead end", lesson("clear the data folder", [], { avoid: [{ command: guarded, reason: "slow" }] })],
    ["in a note", lesson("clear the data folder", [], { note: `${"Think first. ".repeat(25)}Run ${guarded}` })],
    ["in a refusal", { kind: "preference", tasks: ["clear the data folder"], command: guarded }],
    ["in a fact", { kind: "fact", text: `clear the data folder ${"slowly ".repeat(40)}by ${guarded}` }],
    [
      "in a skill",
      {
        kind: "skill",
        name: "clear-data",
        description: "clear the data folder",
        instructions: `Look first.\n\n\`\`\`sh\n${guarded.replaceAll(" -not", " \\\n-not")}\n\`\`\`\n\n${"More.\n".repeat(400)}`,
      },
    ],
  ])("%s, whatever the budget", async (_, record) => {
    const whole = new Set();
    for (let tokens = 40; tokens < 900; tokens += 15) {
      const memory = createMemory({ limits: { tokens } });
      await memory.put(record);
      const { context } = await memory.recall({ query: "clear the data folder" });
      expect(context.includes("'keep-11.db' -delete")).toBe(context.includes("find /srv"));
      whole.add(context.includes("find /srv"));
    }
    expect([...whole]).toEqual([false, true]);
  });

  test("a long fix loses whole steps, and says so", async () => {
    const write = (file) => `cat > ${file} <<'EOF'\n${"backend = upstream.example.test:7000\n".repeat(90)}EOF`;
    const fix = ["mkdir -p /etc/relay", write("/etc/relay/a.conf"), write("/etc/relay/b.conf"), "relayctl reload"];
    const { runs, context, items } = await recall("set up the relay", lesson("set up the relay", fix));
    expect(runs).toEqual([fix[0], fix[3]]);
    expect(context).toMatch(/Left out: .*a\.conf\n {2}Left out: .*b\.conf\n.*\n {2}Note: This fix is shortened/);
    expect(items[0].commands).toEqual(fix);
  });

  test("a person's note stays with the fix", async () => {
    const note = `Only on staging. ${"It drops every session. ".repeat(20)}`;
    for (const tokens of [100, 160, 400]) {
      const memory = createMemory({ limits: { tokens } });
      await memory.put(lesson("flush the cache", ["redis-cli flushall"], { note }));
      const { context } = await memory.recall({ query: "flush the cache" });
      expect([context.includes("flushall"), context.includes("Only on staging")]).toEqual([tokens > 200, tokens > 200]);
    }
  });
});

test("a slot stands where a secret was", async () => {
  const { items, context } = await recall(
    "reset the password",
    lesson("reset the password", ["echo 'ann:Kq7wm2Tz9' | chpasswd"]),
  );
  expect(items[0].commands).toEqual(["echo 'ann:{{password}}' | chpasswd"]);
  expect(context).toMatch(/ann:\{\{password\}\}.*\n.*stands for a secret/);
});

test("what a run says of one host does not hide a pinned fact", async () => {
  const port = (value, more) => ({
    kind: "fact",
    subject: "api",
    attribute: "port",
    value,
    text: `api port is ${value}`,
    ...more,
  });
  for (const pinned of [true, false]) {
    const memory = createMemory();
    await memory.put(port("8080", { pinned, confirmedAt: "2026-01-01T00:00:00Z" }));
    await memory.put(port("6666", { host: "web-1", confirmedAt: "2026-02-01T00:00:00Z" }));
    expect((await memory.recall({ query: "api port", host: "web-1" })).context.includes("8080")).toBe(pinned);
  }
});

describe("a fix of several steps", () => {
  const runsOf = async (commands, more) =>
    (await recall("nginx is down", lesson("nginx is down", commands, more))).runs;

  test("is one line", async () => {
    expect(await runsOf(["nginx -t 2>&1 | tail", "nginx"])).toEqual(["nginx -t 2>&1 | tail && nginx"]);
  });

  test.each([
    "a; b",
    "a || true",
    "a &",
    "a # why",
    "cat <<<x",
    'edit_file {"path":"/etc/x"}',
    `echo ${"x".repeat(300)}`,
  ])("keeps its lines when && would change the meaning of %s", async (step) =>
    expect(await runsOf([step, "nginx"])).toEqual([step, "nginx"]),
  );

  test("keeps its lines when a value must be looked up between them", async () => {
    expect(await runsOf(["pgrep nginx", "kill 4242"])).toEqual(["pgrep nginx", "kill {{pid}}"]);
  });
});
