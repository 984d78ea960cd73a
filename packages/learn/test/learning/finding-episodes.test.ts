import { onEveryStore } from "@evolver/test-rig/every-store";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bad, failed, ok, start, times, unverified, worked } from "./runs.ts";

const NOW = Date.parse("2026-03-10T12:00:00Z");

async function idsOf(evolver, filter, limit = 3) {
  const ids = [];
  let after;
  do {
    const page = await evolver.episodes.list({ ...filter, after, limit });
    if (page.next) expect(page.items).toHaveLength(limit);
    ids.push(...page.items.map(({ id }) => id));
    after = page.next;
  } while (after);
  return ids;
}

onEveryStore((fresh) => {
  test("episodes are found by the outcome that counts now, by each of their hosts, and by their words", async () => {
    const evolver = start({ store: (await fresh()).open() });
    const hosts = ["web-1", "web-2"].map((host) => ({ host, status: "ok" }));
    await evolver.learn(
      worked("磁盘满了", ["rm /var/log/old.gz"], { id: "chinese", host: "Deploy@Web-1:22", labels: { role: "web" } }),
      worked("patch the fleet", [ok("apt-get -y upgrade", "", { hosts })], { id: "group" }),
      failed("nginx is down", [bad("nginx -t", "bind() failed: Address in use")], { id: "bind-error", host: "web-10" }),
      unverified("start redis", [bad("systemctl start redis")], { id: "inferred" }),
      times(210, (i) => worked("look", ["uptime"], { id: `filler-${i}`, host: "db-1" })),
    );
    await evolver.feedback("chinese", { status: "failure" });
    await evolver.feedback("bind-error", { status: "success" });

    const found = (filter) => idsOf(evolver, filter, 1);
    expect(await found({ outcome: "failure" })).toEqual(["inferred", "chinese"]);
    expect(await found({ host: "WEB-1" })).toEqual(["group", "chinese"]);
    expect(await found({ host: "web-2", outcome: "success" })).toEqual(["group"]);
    for (const search of ["NGIN", "ｎｇｉｎｘ down", '"address in use"', "bind-err", "web-10"])
      expect(await found({ search }), search).toEqual(["bind-error"]);
    for (const search of ["磁盘", "old.gz", "role=web"]) expect(await found({ search }), search).toEqual(["chinese"]);
    for (const search of ["nginx redis", '"use in address"', "%", ".*"]) expect(await found({ search })).toEqual([]);
  });
});

test("pages of any size hold exactly the episodes that pass the filters", async () => {
  let now = NOW - 60 * 3_600_000;
  const evolver = start({ now: () => now });
  const all = [];
  for (let i = 0; i < 60; i++, now += 3_600_000) {
    // Some were recorded long after they ran.
    const at = now - (i % 7 === 0 ? 30 * 3_600_000 : 0);
    const run = (i % 3 ? worked : failed)(`task ${i % 2 ? "odd" : "even"}`, ["true"], {
      host: `h${i % 4}`,
      startedAt: at,
    });
    await evolver.record(run);
    all.unshift({ ...run, at });
  }
  const filters = fc.record(
    {
      outcome: fc.constantFrom("success", "failure"),
      host: fc.constantFrom("h0", "h1"),
      search: fc.constantFrom("odd", "even"),
      hours: fc.integer({ min: 1, max: 90 }),
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(filters, fc.integer({ min: 1, max: 20 }), async ({ hours, ...filter }, limit) => {
      const { outcome, host, search = "" } = filter;
      const expected = all
        .filter((run) => run.outcome.status === (outcome ?? run.outcome.status) && run.host === (host ?? run.host))
        .filter((run) => run.query.includes(search) && run.at >= now - (hours ?? 99) * 3_600_000);
      expect(await idsOf(evolver, { ...filter, since: hours && `${hours}h` }, limit)).toEqual(
        expected.map(({ id }) => id),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  [
    "2026-03-01T00:00Z",
    [
      "2026-03-01",
      "2026/3/1",
      "2026.03.01",
      "20260301",
      "2026年3月1日",
      "1 Mar 2026",
      "March 1",
      "Mar 1, 2026",
      " ２０２６-０３-０１ ",
    ],
  ],
  ["2025-12-24T00:00Z", ["Dec 24"]],
  [
    "2026-03-01T09:30Z",
    [
      "2026-03-01 9:30",
      "2026-03-01T09:30:00Z",
      "2026-03-01T17:30+08:00",
      "2026-03-01 09:30 UTC",
      "1772357400",
      new Date("2026-03-01T09:30Z"),
    ],
  ],
  [
    "2026-03-03T12:00Z",
    [
      "7d",
      "7D",
      "1w",
      "7 days",
      "7 days ago",
      "last week",
      "a week ago",
      "past 7 days",
      "-7d",
      "7天",
      "最近7天",
      "1周前",
    ],
  ],
  ["2026-03-10T10:30Z", ["90m", "90 min", "1h30m", "1.5h", "1.5 hours"]],
  ["2026-03-09T00:00Z", ["yesterday", "昨天"]],
  ["2026-03-10T00:00Z", ["Today"]],
])("since %s may be typed in several ways", async (time, spellings) => {
  const evolver = start({ now: () => NOW });
  const at = Date.parse(time);
  await evolver.recordAll([at - 1, at].map((startedAt) => worked("look", [], { id: startedAt, startedAt })));
  for (const since of spellings) expect(await idsOf(evolver, { since }), String(since)).toEqual([String(at)]);
});

test("a date in `until` includes its whole day", async () => {
  const evolver = start({ now: () => NOW });
  await evolver.recordAll(
    ["2026-03-01T23:59:59Z", "2026-03-02"].map((id) => worked("look", [], { id, startedAt: id })),
  );
  expect(await idsOf(evolver, { since: "2026-03-01", until: "2026-03-01" })).toEqual(["2026-03-01T23:59:59Z"]);
});

test.each([
  [{ since: "01/02/2026" }, /day or the month first/],
  [{ since: "3M" }, /minutes or months/],
  [{ since: "7" }, /no unit/],
  [{ since: "2026-02-30" }, /is not a time/],
  [{ until: "2026-13-01" }, /until: .* is not a time/],
  [{ since: "7 fortnights" }, /is not a time/],
  [{ since: new Date(Number.NaN) }, /is not a time/],
  [{ since: "2026-03-02", until: "2026-03-01" }, /before "since"/],
  [{ outcome: "fine" }, /outcome/],
])("the filter %o is refused with its cause", async (filter, message) => {
  await expect(start().episodes.list(filter)).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringMatching(message),
    fields: [{ field: Object.keys(filter).at(-1) }],
  });
});
