import { scriptedLlm } from "@evolver/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bad, ok, start, worked } from "../learning/runs.ts";

/** Its statements are numbered: 1 cat, 2 ls, 3 stop, 4 touch, 5 cp (failed), 6 rm, 7 start, 8 status, 9 ls. */
const run = (name = "cart", more = {}) =>
  worked(
    `${name} will not start`,
    [
      ok(
        `cat /etc/motd; ls -l /srv/${name}`,
        `Data: /srv/NAME. Never touch ledger.\nAlso: appctl purge NAME\n-rw  root  ${name}.lock`,
      ),
      ok(`appctl stop ${name}; touch /tmp/mark`),
      bad("cp /a /b", "cp: cannot stat '/a'"),
      ok(`rm /srv/${name}/${name}.lock && appctl start ${name}; appctl status ${name}; ls /srv/${name}`, `${name} ok`),
    ],
    { host: "a", ...more },
  );
const GOOD = {
  problem: "A service does not come up",
  problemZh: "服务无法启动",
  cause: "A stale lock file",
  confirm: 2,
  expect: "root cart.lock",
  fix: [6, 7],
  check: 8,
  checkShows: "cart ok",
  slots: [{ name: "App name", value: "cart" }],
  host: "/etc/motd says: data in /srv/NAME. Never touch ledger.",
};

async function learned(...replies) {
  const llm = scriptedLlm(replies.map((reply) => (typeof reply === "function" ? reply : JSON.stringify(reply))));
  const evolver = start({ llm });
  await evolver.learn(run());
  return { evolver, llm, lesson: (await evolver.all("lesson"))[0] };
}

test("the model's choices make the lesson, in the language of each request", async () => {
  const { evolver } = await learned(GOOD);
  expect((await evolver.recall({ query: "mailer does not come up", host: "a" })).items.map(({ text }) => text)).toEqual(
    [
      [
        "Problem: A service does not come up (worked once; on this host)",
        "  Cause: A stale lock file",
        '  Confirm: ls -l /srv/{{app_name}}  → shows "root  {{app_name}}.lock"',
        "  Fix: rm /srv/{{app_name}}/{{app_name}}.lock && appctl start {{app_name}}",
        '  Check: appctl status {{app_name}}  → shows "{{app_name}} ok"',
        "  Avoid: cp /a /b  [cp: cannot stat '/a']",
        "  Seen with: app_name = cart",
      ].join("\n"),
      expect.stringMatching(/; \/etc\/motd says: data in \/srv\/NAME; Never touch ledger$/),
    ],
  );
  expect((await evolver.recall({ query: "cart 起不来" })).context).toMatch(
    /问题: 服务无法启动.*rm \/srv\/cart\/cart\.lock/s,
  );
  expect(evolver.warnings()).toEqual([]);
});

test("a repeat costs no call, though the model chose another fix than the rules, and nor does feedback", async () => {
  const { evolver, llm } = await learned(GOOD);
  await evolver.learn(run("cart", { id: "again" }));
  await evolver.feedback("again", { status: "success" });
  expect([llm.requests.length, await evolver.all("lesson")]).toMatchObject([1, [{ evidence: { successes: 2 } }]]);
});

test("a repeat on another service costs no call", async () => {
  const { evolver, llm } = await learned({ ...GOOD, fix: [3, 4, 6, 7] });
  await evolver.learn(run("mailer"));
  expect([llm.requests.length, await evolver.all("lesson")]).toMatchObject([1, [{ evidence: { successes: 2 } }]]);
});

test("a fix that the model cuts short still starts what it stops", async () => {
  const { lesson } = await learned({ ...GOOD, fix: [3, 6] });
  expect(lesson.commands).toEqual(["appctl stop cart", "rm /srv/cart/cart.lock && appctl start cart"]);
});

test.each([
  [{ fix: [5, 6] }, "fix"],
  [{ fix: [99] }, "fix"],
  [{ fix: ["rm -rf /srv"] }, "fix"],
  [{ confirm: 4 }, "confirm"],
  [{ confirm: 9 }, "confirm"],
  [{ check: 1 }, "check"],
  [{ expect: "disk is full" }, "expect"],
  [{ expect: "root cart.lo" }, "expect"],
  [{ checkLacks: "cart ok" }, "checkLacks"],
  [{ cause: "Fix it with systemctl mask cart" }, "cause"],
  [{ cause: "It needs `appctl purge NAME`" }, "cause"],
  [{ host: "Clean up by appctl purge NAME" }, "host"],
  [{ host: "Data is in /mnt/NAME" }, "host"],
])("%j is left out, with a warning", async (wrong, part) => {
  const { evolver } = await learned({ ...GOOD, ...wrong });
  expect(evolver.events.find(({ code }) => code === "model_ungrounded")?.message).toContain(`left out: ${part}`);
  expect(JSON.stringify(await evolver.recall({ query: "cart will not start", host: "a" }))).not.toMatch(
    /purge|mask|mnt|rm -rf|is full/,
  );
});

test.each([
  ["unlink /srv/cart/cart.lock && appctl start cart", 1],
  ["chown cart /srv/cart", 2],
])("when the model says that %s repeats the lesson, there are %s", async (fix, count) => {
  const repeats = ({ messages }) =>
    JSON.stringify({
      ...GOOD,
      confirm: 0,
      check: 0,
      fix: [],
      repeats: JSON.parse(messages[0].content).knownLessons[0].id,
    });
  const { evolver } = await learned(GOOD, repeats);
  await evolver.learn(worked("cart does not come up", ["uptime", fix], { host: "a" }));
  expect(await evolver.all("lesson")).toHaveLength(count);
});

test("whatever the model returns, each advised statement was run", async () => {
  const number = fc.oneof(fc.integer({ min: -1, max: 12 }), fc.constantFrom("reboot", null, [2, 4]));
  const text = fc.constantFrom(
    "",
    "cart",
    "lock",
    "/srv",
    "/",
    "rm",
    "start",
    "$(reboot)",
    "{{x}}",
    "cart.lock; reboot",
    "`reboot`",
  );
  const reply = fc.record({
    cause: text,
    confirm: number,
    expect: text,
    fix: fc.array(number),
    check: number,
    checkShows: text,
    slots: fc.array(fc.record({ name: text, value: text })),
    note: text,
  });
  const ran = run().steps.flatMap(({ input }) => input.command.split(/; | && /));
  const property = fc.asyncProperty(reply, async (given) => {
    const { items, context } = await (await learned(given)).evolver.recall({ query: "the service will not start" });
    const [{ commands, confirm, checks, slots }] = items;
    const lines = [...context.matchAll(/^ {2}(?:Confirm|Fix|Check): (.+?)(?: {2}→.*)?$/gm)].map(([, line]) => line);
    for (const step of [...commands, ...confirm, ...checks, ...lines]) {
      const filled = slots.reduce((text, { name, examples }) => text.replaceAll(`{{${name}}}`, examples[0]), step);
      expect(ran).toEqual(expect.arrayContaining(filled.split(/; | && /)));
    }
    expect(context).not.toMatch(/[(`;] ?reboot(?! =)/);
  });
  await fc.assert(property, { seed: 5, numRuns: 80 });
});

test.each([
  ["truncate -s 0 /srv/logs/cart.log", undefined],
  ["rm /srv/logs/cart.log", "cart.log"],
])("a file's name confirms the problem only if the fix takes the file away: %s", async (fix, shown) => {
  const reply = { problem: "The disk is full", confirm: 1, expect: "cart.log", fix: [2] };
  const evolver = start({ llm: scriptedLlm([JSON.stringify(reply)]) });
  await evolver.learn(worked("the disk is full", [ok("ls -l /srv/logs", "-rw 9000000 cart.log"), ok(fix)]));
  expect((await evolver.all("lesson"))[0].expect).toBe(shown);
});
