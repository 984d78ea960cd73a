import { onEveryStore } from "@evolver/test-rig/every-store";
import { expect, test } from "vitest";
import { start, times, worked } from "./runs.ts";

const lesson = (task, command, more) => ({ kind: "lesson", tasks: [task], commands: [command], ...more });

async function idsOf({ memory }, query) {
  const ids = [];
  let after;
  do {
    const page = await memory.list({ limit: 100, ...query, after });
    ids.push(...page.items.map(({ id }) => id));
    after = page.next;
  } while (after);
  return ids;
}

onEveryStore((fresh) => {
  test("records are found by id, by part of a word, by host and in Chinese", async () => {
    const evolver = start({ store: (await fresh()).open() });
    const { memory } = evolver;
    const pooler = await memory.add(lesson("连接池耗尽", "systemctl restart pgbouncer", { cause: "leaked sessions" }));
    const own = await memory.add({ kind: "fact", text: "the api port is 8080", host: "web-1" });
    const other = await memory.add({ kind: "fact", text: "the api port is 9090", host: "web-10" });
    await memory.add(lesson("the web tier has 1 node too few", "scale up"));

    for (const search of [pooler.id, pooler.id.slice(0, 13), pooler.id.slice(7), "BOUNC", "接池", "池", "leak sess"])
      expect(await idsOf(evolver, { search }), search).toEqual([pooler.id]);
    expect(await idsOf(evolver, { search: "web-1" })).toEqual([own.id, other.id]);
    expect(await idsOf(evolver, { search: "port", host: "root@WEB-10" })).toEqual([other.id]);
    expect(await idsOf(evolver, { search: pooler.id, kind: "fact" })).toEqual([]);
    expect(await idsOf(evolver, { search: "less" })).toEqual([]);
  });
});

test("a search is filtered before it is cut, and its pages hold each match once", async () => {
  const evolver = start();
  const { memory } = evolver;
  const last = await memory.add(lesson("after the nightly job of the billing team a volume has no room", "rm /srv/x"));
  await memory.pin(last.id);
  const ids = [last.id];
  for (let i = 0; i < 320; i++) ids.push((await memory.add(lesson(`disk ${i}`, `rm /tmp/f${i}`))).id);

  expect(await memory.search({ text: "disk", pinned: true })).toMatchObject([{ id: last.id }]);
  expect((await idsOf(evolver, { search: "disk" })).sort()).toEqual(ids.sort());
  await expect(memory.list({ search: "disk", after: "x" })).rejects.toMatchObject({ code: "invalid_input" });
});

test("a lesson is listed for each host and label that it was tried with, however long ago", async () => {
  const evolver = start();
  const run = (host, role) => worked("nginx is down", ["systemctl restart nginx"], { host, labels: { role } });
  await evolver.learn(
    run("edge-1", "edge"),
    times(35, () => run("web-1", "web")),
  );
  const [tried] = await evolver.all("lesson");
  const set = await evolver.memory.add(lesson("drain it", "lb drain", { host: "edge-1", labels: { zone: "a" } }));

  const lessons = async (filter) => (await idsOf(evolver, { kind: "lesson", limit: 1, ...filter })).sort();
  expect(await lessons({ host: "edge-1" })).toEqual([tried.id, set.id].sort());
  expect(await lessons({ labels: { Role: "edge" } })).toEqual([tried.id]);
  expect(await lessons({ labels: { zone: "a" } })).toEqual([set.id]);
  expect(await lessons({ host: "web-1", labels: { zone: "a" } })).toEqual([]);
});

test.each([{ commands: ["lb drain"] }, { commands: [], note: "ask the network team" }])(
  "a lesson's host and labels are edited, and recall follows (%o)",
  async (advice) => {
    const evolver = start();
    const { memory } = evolver;
    const draft = { kind: "lesson", tasks: ["drain the balancer"], labels: { role: "web" }, ...advice };
    const { id } = await memory.add(draft);
    const shown = async (host, role) =>
      (await evolver.recall({ query: draft.tasks[0], host, labels: { role } })).items.length;

    expect(await memory.edit(id, { host: "LB-1", labels: { " Role ": "edge" } })).toMatchObject({
      host: "lb-1",
      labels: { role: "edge" },
    });
    expect([await shown("lb-1", "edge"), await shown("lb-2", "edge"), await shown("lb-1", "web")]).toEqual([1, 0, 0]);
    expect((await memory.add(draft)).id).not.toBe(id);
    const anywhere = await memory.edit(id, { host: "", labels: {} });
    expect([anywhere.host, anywhere.labels]).toEqual([undefined, undefined]);
    expect(await memory.rollback(id)).toMatchObject({ host: "lb-1", labels: { role: "edge" } });
  },
);

test("an edit cannot show a user's lesson to others", async () => {
  const { memory } = start();
  const { id } = await memory.add(lesson("open my tunnel", "ssh -L 1:a:1 b", { labels: { user: "ana" } }));
  for (const labels of ["", {}, { user: "bo" }])
    await expect(memory.edit(id, { labels })).rejects.toMatchObject({
      fields: [{ field: "labels", code: "fixed_label" }],
    });
});

test.each([
  ["the cache does not restore", "Caches are NOT restoring, again.", "Caches, restoring"],
  ["the disk is full", "our volume filled up", "volume, filled up"],
  ["nginx will not start", "Nginx won't start on 2 boxes", "Nginx"],
  ["/var/log/app.log is huge", "why is /var/log/app.log so big?", "/var/log/app.log, big"],
  ["the disk is full", "服务器的磁盘满了", "磁盘, 满"],
  ["订单网关不能启动", "订单网关启动不了", "订单网关"],
])("the reason for recalling %j for %j has the request's own words", async (task, query, words) => {
  const evolver = start();
  await evolver.memory.add(lesson(task, "mendit"));
  const [{ whyCodes }] = (await evolver.recall({ query })).items;
  expect(whyCodes.find(({ code }) => code === "recall_words").params[1]).toBe(words);
});

test("a reason does not repeat a secret of the request", async () => {
  const evolver = start({ redact: (text) => text.replace("s3cr3t", "[REDACTED]") });
  await evolver.memory.add(lesson("the webhook relay hangs", "mendit"));
  const [{ why }] = (await evolver.recall({ query: "webhook relay/s3cr3t hangs" })).items;
  expect(why[0]).toContain("relay");
  expect(why.join()).not.toContain("s3cr3t");
});
