import { onEveryStore } from "@evolver/test-rig/every-store";
import { scriptedLlm } from "@evolver/testing";
import { expect, test } from "vitest";
import { bad, failed, ok, staleLock, start, times, worked } from "./runs.ts";

/** Puts texts near each other when they share letters. It tests the plumbing, not the quality of recall. */
function letterEmbedder(space, size, seen = []) {
  const embed = (text) => {
    seen.push(text);
    const values = new Float32Array(size);
    for (const word of text.toLowerCase().split(/\W+/))
      values[[...word].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % size, 7)]++;
    return values;
  };
  return { space, embed: async (texts) => texts.map(embed) };
}

onEveryStore((fresh) => {
  test("vectors of another embedder are never compared: keywords work, and re-embedding resumes", async () => {
    const { open } = await fresh();
    await start({ store: open(), embedder: letterEmbedder("a", 64) }).learn(
      times(70, (i) => worked(`job ${i} hangs`, [`pkill job${i}`])),
    );
    for (const embedder of [letterEmbedder("b", 64), letterEmbedder("b", 32)]) {
      const evolver = start({ store: open(), embedder });
      const why = async () => (await evolver.recall({ query: "job 41 hangs" })).items[0].why.join();
      expect(await why()).toMatch(/^matches 100% of the task(?!.*meaning)/);
      expect(evolver.warnings()).toEqual(["embeddings_stale"]);
      const stop = new AbortController();
      await expect(
        evolver.reembed({ signal: stop.signal, onProgress: (done) => done > 0 && stop.abort() }),
      ).rejects.toThrow();
      expect(await evolver.reembed()).toEqual({ embedded: 6 });
      expect(await why()).toContain("similar in meaning");
      expect((await evolver.stats()).embeddings.stale).toBe(0);
    }
  });

  test("mixed Chinese and English is found by either", async () => {
    const evolver = start({ store: (await fresh()).open() });
    await evolver.learn(worked("重启nginx后磁盘已满", ["logrotate -f /etc/logrotate.conf"]), staleLock());
    for (const query of ["磁盘", "nginx", "the disk is full"])
      expect((await evolver.advice(query)).run).toEqual(["logrotate -f /etc/logrotate.conf"]);
  });

  test("scopes are separate, and resetting one leaves the others whole", async () => {
    const { open } = await fresh();
    const scopes = ["a", "a/b", "a%2Fb", "运维", "开发"].map((scope) => start({ store: open(), scope }));
    for (const [i, evolver] of scopes.entries())
      await evolver.learn(worked("api hangs", [`pkill api${i}`], { id: "same" }));
    await scopes[0].reset();
    const advice = await Promise.all(scopes.map(async (evolver) => (await evolver.advice("api hangs")).run));
    expect(advice).toEqual([[], ["pkill api1"], ["pkill api2"], ["pkill api3"], ["pkill api4"]]);
    expect(await scopes[0].lines()).toHaveLength(2);
  });

  test("an emoji across every limit, and a NUL, leave every string well-formed", async () => {
    const sent = [];
    const llm = scriptedLlm(times(2, () => '{"lesson": "", "facts": []}'));
    const evolver = start({ store: (await fresh()).open(), llm, embedder: letterEmbedder("a", 16, sent) });
    const long = (pad) => `${pad}error: bad \0 thing ${"😀".repeat(40_000)}\ud83d`;
    await evolver.learn(
      ["", "x"].map((pad) =>
        worked(long(pad), [bad(`cat ${pad}${"😀".repeat(900)}`, long(pad)), `touch a${pad}`], { answer: long(pad) }),
      ),
    );
    const recalled = await evolver.recall({ query: long("") });
    expect(recalled.items).not.toEqual([]);
    expect(JSON.stringify([await evolver.lines(), recalled, sent, llm.requests, evolver.events])).not.toMatch(
      /\\ud[89a-f]/,
    );
  });

  test("a password reaches no store, event, export, model or embedder", async () => {
    const { open, bytes } = await fresh();
    const sent = [];
    const llm = scriptedLlm(['{"lesson": "", "facts": []}']);
    const evolver = start({ store: open(), llm, embedder: letterEmbedder("a", 16, sent) });
    const query = "log in to the database, the password is Tr0ub4dor-one";
    await evolver.learn(
      worked(query, [
        bad("mysql -uroot -pTr0ub4dor-two -e 'select 1'", "ERROR: access denied"),
        ok("cat app.env", "DB_PASSWORD=Tr0ub4dor-three"),
        ok("cat /run/secrets/db_password", "Tr0ub4dor-six\n"),
        { tool: "exec", input: { args: ["mysql", "--password", "Tr0ub4dor-seven"] }, ok: true },
        { tool: "probe", input: { urls: { "postgres://app:Tr0ub4dor-eight@db/app": 5 } }, ok: true },
        ok("dbtool login Tr0ub4dor-one"),
        { tool: "connect", input: { user: "root", password: "Tr0ub4dor-four" }, ok: true },
      ]),
    );
    await evolver.memory.add({ kind: "fact", text: "db password is Tr0ub4dor-five" });
    const recalled = await evolver.recall({ query });
    expect(recalled.context).toContain("dbtool login {{password}}");
    expect(JSON.stringify([await evolver.lines(), recalled, sent, llm.requests, evolver.events])).not.toContain(
      "Tr0ub4dor",
    );
    expect((await bytes()).includes("Tr0ub4dor")).toBe(false);
  });

  test("a teammate's export adds up once, however often it is imported", async () => {
    const teammate = start();
    const [shared, corrected] = [staleLock(), staleLock()];
    await teammate.learn(shared, corrected, staleLock());
    const evolver = start({ store: (await fresh()).open() });
    await evolver.learn(shared, staleLock());
    const counts = async () =>
      (await evolver.all("lesson")).map(({ evidence: { successes, failures } }) => [successes, failures]);

    expect(await evolver.import(await teammate.lines())).toMatchObject({ episodes: 2 });
    expect(await evolver.import(await teammate.lines())).toMatchObject({ episodes: 0, records: 0 });
    await teammate.import(await evolver.lines());
    await evolver.import(await teammate.lines());
    expect(await counts()).toEqual([[4, 0]]);
    await teammate.feedback(corrected.id, { status: "failure" });
    for (const _ of [1, 2]) await evolver.import(await teammate.lines());
    expect(await counts()).toEqual([[3, 1]]);
  });

  test("an export moves a whole memory", async () => {
    const now = () => Date.parse("2026-03-01");
    const source = start({ now });
    await source.learn(
      times(3, () => staleLock()),
      times(4, () => failed("the disk is full", ["apt-get clean"])),
      worked("drop it", ["rm /x"]),
    );
    await source.memory.forget((await source.memory.search({ text: "drop it" }))[0].id);
    for (const port of [8080, 9090]) await source.memory.add({ kind: "fact", text: `api port is ${port}` });
    await source.soul.edit({ identity: "Night shift" });
    await source.reflect();
    await source.record(worked("still pending", ["ls"]));

    const target = start({ store: (await fresh()).open(), now });
    await target.import(await source.lines());
    expect(await target.lines()).toEqual(await source.lines());
    expect(await target.stats()).toEqual(await source.stats());
    expect(await target.evomap.all()).toEqual(await source.evomap.all());
  });
});

onEveryStore(
  (fresh) => {
    test("a forgotten lesson's text leaves the files", async () => {
      const { open, bytes } = await fresh();
      const evolver = start({ store: open() });
      await evolver.learn(staleLock(), worked("the okapi queue is jammed", ["unjam /srv/zebra"], { host: "web-1" }));
      expect((await bytes()).includes("zebra")).toBe(true);
      await evolver.memory.forget((await evolver.memory.search({ text: "okapi" }))[0].id);
      expect((await bytes()).toString("latin1")).not.toMatch(/zebra|okapi|unjam/);
    });
  },
  ["jsonl", "sqlite"],
);

test("an embedder that fails leaves keywords working", async () => {
  const evolver = start({ embedder: { space: "a", embed: () => Promise.reject(new Error("offline")) } });
  await evolver.learn(staleLock());
  expect((await evolver.advice("billing will not start")).run).toHaveLength(2);
  expect(evolver.warnings()).toEqual(["embedder_unavailable", "embedder_unavailable"]);
});

test("an import keeps the lines before a bad one, and refuses a newer export", async () => {
  const source = start();
  await source.learn(staleLock());
  const lines = await source.lines();
  const evolver = start();
  await expect(evolver.import([{ ...lines[0], version: 99 }, ...lines.slice(1)])).rejects.toMatchObject({
    code: "store_too_new",
  });
  expect(await evolver.all()).toEqual([]);
  await expect(evolver.import([...lines.slice(0, -1), { type: "record" }])).rejects.toMatchObject({
    code: "invalid_input",
  });
  expect((await evolver.all("lesson"))[0].evidence.successes).toBe(1);
});
