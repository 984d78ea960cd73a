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
  return { ...found, runs: [...found.context.matchAll(/^ {2}(?:Run|执行): (.+)/gm)].map(([, command]) => command) };
}

describe("a fix that was learned on another target", () => {
  const lock = lesson("The invoices service will not start", ["rm /srv/invoices/invoices.lock"], {
    checks: ["svc status invoices"],
  });

  test.each([
    "The payroll service will not start",
    "After the reboot, service payroll fails to start",
    "payroll 服务无法启动",
  ])("is shown with the request's name, and says so: %s", async (query) => {
    const { runs, context, items } = await recall(query, lock);
    expect(runs).toEqual(["rm /srv/payroll/payroll.lock"]);
    expect(context).toContain("svc status payroll");
    expect(context).toMatch(/payroll in place of invoices|invoices 换成 payroll/);
    expect(items[0].commands).toEqual(lock.commands);
  });

  test("is shown once, however many targets it was learned on", async () => {
    const again = lesson("The billing service will not start", ["rm /srv/billing/billing.lock"]);
    const other = lesson("The catalog service will not start", ["svc reindex catalog"]);
    const { runs } = await recall("The payroll service will not start", lock, again, other);
    expect(runs.filter((run) => run.startsWith("rm "))).toHaveLength(1);
    expect(runs.filter((run) => run.startsWith("svc reindex"))).toHaveLength(1);
  });

  test("takes a port along with the name", async () => {
    const clash = lesson("port 8081 is in use, so the invoices service is down", [
      "fuser -k 8081/tcp; svc up invoices",
    ]);
    const { runs } = await recall("port 9090 is in use, so the payroll service is down", clash);
    expect(runs).toEqual(["fuser -k 9090/tcp; svc up payroll"]);
  });

  describe("whose task gave a path", () => {
    const owner = lesson("The invoices service cannot write to /var/lib/invoices", [
      "chown -R invoices /var/lib/invoices",
    ]);

    test("keeps the standard folders when the request gives none", async () => {
      const { runs } = await recall("The payroll service cannot write its data", owner);
      expect(runs).toEqual(["chown -R payroll /var/lib/payroll"]);
    });

    test("does not keep them against a path that the request gives", async () => {
      const { runs } = await recall("The payroll service cannot write to /srv/payroll", owner);
      expect(runs).toEqual(owner.commands);
    });
  });

  describe("whose target is a path", () => {
    const clear = lesson("Remove the old files in /scratch to free disk space", ["rm -r /scratch/old"]);

    test("takes the path that the request gives", async () => {
      const { runs } = await recall("Remove the old files in /spool2 to free disk space", clear);
      expect(runs).toEqual(["rm -r /spool2/old"]);
    });

    test.each([
      "Remove the old files in /var to free disk space",
      "Remove the old files in /var/log to free disk space",
      "Remove the old files in /srv/build-cache to free disk space",
      "Remove the old build-cache files to free disk space",
    ])("never becomes a system folder, or a path that nobody named: %s", async (query) => {
      expect((await recall(query, clear)).runs).toEqual(clear.commands);
    });
  });

  test("leaves longer names alone", async () => {
    const fix = lesson("The invoices service is down", ["svc start invoices --after invoices-db old_invoices"]);
    const { runs } = await recall("The payroll service is down", fix);
    expect(runs).toEqual(["svc start payroll --after invoices-db old_invoices"]);
  });

  test.each([
    ["two names fit", "The payroll service and the ledger service will not start"],
    ["no word is plainly a name", "Strangely, our service will not start"],
  ])("stays as it was run when %s", async (_, query) => {
    const { runs, context } = await recall(query, lock);
    expect(runs).toEqual(lock.commands);
    expect(context).toContain("That task named invoices");
  });

  test("stays as it was run when the fix runs its target as a program", async () => {
    const fix = lesson("The haproxy service will not start", ["/usr/sbin/haproxy -c; svc start haproxy"]);
    expect((await recall("The payroll service will not start", fix)).runs).toEqual(fix.commands);
  });

  test("gives way to the same fix on this target", async () => {
    const own = lesson("payroll hangs, and its service needs a start", ["rm /srv/payroll/payroll.lock"]);
    const { items, context } = await recall("The payroll service will not start", lock, own);
    expect(items.map(({ commands }) => commands)).toEqual([own.commands]);
    expect(context).not.toContain("in place of");
  });

  test("is not turned into a fix that failed on this target, or that was refused", async () => {
    const query = "The payroll service will not start";
    const command = "rm /srv/payroll/payroll.lock";
    const failed = lesson(query, [command], { evidence: evidence(0, 2) });
    const refused = { kind: "preference", command, reason: "no", tasks: [query], confirmedAt: "2026-04-01T10:00:00Z" };
    for (const record of [failed, refused]) {
      const { runs, items } = await recall(query, lock, record);
      expect(runs).not.toContain(command);
      expect(items.flatMap(({ avoid }) => avoid)).toContain(command);
    }
  });

  test("never gains anything but plain words, whatever the request holds", async () => {
    const piece = fc.constantFrom(
      "pay",
      "roll",
      "-",
      "_",
      ";",
      "$(",
      ")",
      "`",
      "/",
      "..",
      "*",
      " ",
      "'",
      "&",
      "7",
      "\n",
    );
    const name = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
    let swapped = 0;
    const property = fc.asyncProperty(name, async (text) => {
      const { runs } = await recall(`The ${text} service will not start`, lock);
      for (const run of runs) expect(run).toMatch(/^rm \/srv\/([a-z][\w-]*)\/\1\.lock$/);
      if (runs.some((run) => !run.includes("invoices"))) swapped++;
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
    expect(swapped).toBeGreaterThan(5);
  });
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
    const volatile = [{ value: "4242", what: "process id" }];
    expect(await runsOf(["pgrep nginx", "kill 4242"], { volatile })).toEqual(["pgrep nginx", "kill 4242"]);
  });
});
