import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { modelServer } from "@evolver/test-rig/model-server";
import { expect, test, vi } from "vitest";
import { EPISODES, fixed, newUser, parseLines, toLines } from "./user.ts";

test("a record is added, edited, pinned, rolled back and forgotten", async () => {
  const { json, evolver, data } = newUser();
  const { id } = await json(["memory", "add", "the quokka queue is stuck", "--command", "quokkactl flush"]);
  await json(["memory", "edit", id, "--command", "quokkactl drain", "--note", "drain, do not flush"]);
  expect((await evolver(["memory", "history", id])).stdout).toMatch(
    /- commands: quokkactl flush\n.*\+ commands: quokkactl drain/,
  );
  expect(await json(["memory", "rollback", id])).toMatchObject({ commands: ["quokkactl flush"] });
  expect((await json(["memory", "pin", id])).pinned).toBe(true);
  expect((await evolver(["memory", "search", "quokka"])).stdout).toMatch(new RegExp(`${id}.*pinned`));
  await json(["memory", "forget", id]);
  expect(await evolver(["memory", "show", id])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no record"),
  });
  for (const name of readdirSync(data)) expect(readFileSync(join(data, name), "latin1")).not.toContain("quokkactl");
});

test("feedback moves the counts once", async () => {
  const { json, learn } = newUser();
  await learn(EPISODES);
  expect(await json(["feedback", "last", "failure"])).toMatchObject({ changed: true, episode: { id: "e3" } });
  expect((await json(["feedback", "e3", "failure"])).changed).toBe(false);
  expect((await json(["stats"])).totals).toMatchObject({ successes: 2, failures: 1 });
});

test("an export moves to another store through a pipe or a file, and counts once", async () => {
  const { json, evolver, learn } = newUser();
  const other = ["--store", "jsonl:~/other"];
  await learn(EPISODES);
  await json(["export", "all.jsonl"]);
  await json(["import", "-", ...other], { input: (await evolver(["export", "-"])).stdout });
  await json(["import", "all.jsonl", ...other]);
  expect((await json(["recall", "expired certificate", ...other])).items[0].successes).toBe(1);
});

test("reset empties one scope and leaves the others", async () => {
  const { json, learn } = newUser();
  await learn(EPISODES, ["--scope", "a"]);
  await learn(EPISODES, ["--scope", "a/b"]);
  await json(["reset", "--scope", "a", "--yes"]);
  expect((await json(["stats", "--scope", "a"])).totals.runs).toBe(0);
  expect((await json(["stats", "--scope", "a/b"])).totals.runs).toBe(3);
});

test("an edit to the Markdown mirror comes back through import", async () => {
  const { json, learn, home } = newUser();
  await learn(EPISODES);
  await json(["memory", "mirror", "notes"]);
  for (const name of readdirSync(join(home, "notes"), { recursive: true }).filter((each) => each.endsWith(".md"))) {
    const path = join(home, "notes", name);
    writeFileSync(path, readFileSync(path, "utf8").replace("--vacuum-size=200M", "--vacuum-size=900M"));
  }
  await json(["import", "notes"]);
  expect((await json(["recall", "journal filled the disk"])).items[0].commands).toEqual([
    "journalctl --vacuum-size=900M",
  ]);
});

test("skills go in and out as SKILL.md folders", async () => {
  const { json, evolver, file, home } = newUser();
  file(
    "in/rotate-logs/SKILL.md",
    "---\nname: rotate-logs\ndescription: Rotates the logs.\n---\nMind the audit trail.\n",
  );
  await json(["skills", "import", "in"]);
  expect((await evolver(["skills"])).stdout).toMatch(/rotate-logs .*Rotates the logs/);
  expect((await json(["skills", "show", "rotate-logs"])).instructions).toContain("Mind the audit trail.");
  await json(["skills", "export", "out"]);
  expect(readFileSync(join(home, "out/rotate-logs/SKILL.md"), "utf8")).toContain("name: rotate-logs");
});

test("the Soul is edited from a file or standard input, but not from text in another encoding", async () => {
  const { json, evolver, file } = newUser();
  const edited = (await evolver(["soul"])).stdout.replace("## Identity\n", "$&\nI keep the night shift asleep.\n");
  await json(["soul", "edit", file("Soul.md", edited)]);
  expect((await json(["soul"])).identity).toBe("I keep the night shift asleep.");
  await json(["soul", "edit", "-"], { input: "\ufeff## Identity\r\n\r\nI run the café." });
  const refused = await evolver(["soul", "edit", file("old.md", Buffer.from("## Identity\n\nDéjà vu", "latin1"))]);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/old\.md: .*utf-8/) });
  expect((await json(["soul"])).identity).toBe("I run the café.");
});

test("a Soul.md that was written earlier keeps later changes, and can be edited again and again", async () => {
  const { json, evolver, file } = newUser();
  await json(["soul", "edit", "-"], { input: "## Identity\n\nFirst." });
  const written = (await evolver(["soul"])).stdout;
  await json(["soul", "edit", "-"], { input: "## Anti-patterns\n\n- Guessing" });
  const path = file("Soul.md", written.replace("First.", "Second."));
  await json(["soul", "edit", path]);
  writeFileSync(path, readFileSync(path, "utf8").replace("Second.", "Third."));
  expect(await json(["soul", "edit", path])).toMatchObject({
    identity: "Third.",
    antiPatterns: [{ text: "Guessing" }],
  });
  const stale = await evolver(["soul", "edit", file("stale.md", written.replace("First.", "Stale."))]);
  expect(stale).toMatchObject({ code: 1, stderr: expect.stringContaining("identity: changed both") });
});

test("an addition says what it supersedes, and overwrites a note or a skill only with --replace", async () => {
  const { json, evolver, file } = newUser();
  await json(["memory", "add", "api port is 8080"]);
  expect((await evolver(["memory", "add", "api port is 9090"])).stderr).toContain('supersedes "api port is 8080"');
  expect((await evolver(["memory", "add", "api port is 9090"])).stderr).toBe("");

  const add = (note) => ["memory", "add", "the queue is stuck", "--command", "queuectl flush", "--note", note];
  const { id } = await json(add("Drain first."));
  expect(await evolver(add("Hurry."))).toMatchObject({ code: 1, stderr: expect.stringContaining("Drain first.") });
  expect(await json([...add("Hurry."), "--replace"])).toMatchObject({ note: "Hurry.", version: 2 });
  expect((await evolver(["memory", "rollback", id, "1", "--from", "1"])).code).toBe(1);

  const skill = (body) => file("rotate/SKILL.md", `---\nname: rotate\ndescription: Rotates.\n---\n${body}\n`);
  await json(["skills", "import", skill("Ours.")]);
  expect((await evolver(["import", skill("Theirs.")])).code).toBe(1);
  expect((await json(["skills", "import", skill("Theirs."), "--replace"])).records).toBe(1);
});

test("repeated evidence shows on the EvoMap, and a change to a pinned lesson waits for review", async () => {
  const { json, evolver, learn } = newUser();
  const again = (id, query) => fixed(id, query, "journalctl --vacuum-size=200M");
  await learn(["a", "b", "c", "d", "e"].map((id) => again(id, "the disk is full")));
  expect((await evolver(["evomap", "recommend", "no space left on the disk"])).stdout).toMatch(
    /5 +0 +0 +100% +89% +journalctl/,
  );
  expect((await evolver(["reflect"])).code).toBe(0);

  const [{ id }] = (await json(["memory", "list", "--kind", "lesson"])).items;
  await json(["memory", "pin", id]);
  const deadEnd = {
    input: "rm /var/log/journal",
    output: "rm: cannot remove '/var/log/journal': Is a directory",
    exitCode: 1,
  };
  const detour = again("f", "the disk is full");
  await learn([{ ...detour, steps: [deadEnd, ...detour.steps] }]);
  const proposal = (await json(["memory", "review"])).items.find(({ recordId }) => recordId === id);
  await json(["memory", "review", "--approve", proposal.id]);
  expect((await json(["memory", "show", id])).avoid).toMatchObject([{ command: "rm /var/log/journal" }]);
});

test("a new embedder is offered re-embedding, once", async () => {
  const { json, evolver, learn } = newUser();
  const server = await modelServer();
  const flags = ["--embedder", "openai:small", "--embedder-url", server.openaiUrl];
  await learn(EPISODES);
  expect((await evolver(["recall", "expired certificate", ...flags])).stderr).toContain("reembed");
  expect((await json(["reembed", ...flags])).embedded).toBe(3);
  expect((await evolver(["stats", ...flags])).stderr).toBe("");
});

test("what a stage keeps failing on is set aside, and can be retried", async () => {
  const { json, evolver, file } = newUser();
  const config = file("c.mjs", 'export const stages = [{ name: "broken", run() { throw new Error("no luck"); } }];');
  const { code, stderr } = await evolver(["learn", "-", "--config", config], { input: toLines([EPISODES[0]]) });
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("episodes retry") });
  expect((await json(["episodes", "--state", "set-aside"])).items).toMatchObject([{ id: "e1" }]);
  expect(await json(["episodes", "retry"])).toEqual({ retried: 1, setAside: 0 });
});

test("a worker ends tidily when it is told to", async () => {
  const { child, seen, done } = newUser().start(["worker", "--json"]);
  await vi.waitFor(() => expect(seen.stderr).toContain("Learning for scope"), 30_000);
  child.kill("SIGTERM");
  expect((await done).code).toBe(0);
  expect(parseLines(seen.stdout).filter(({ type }) => type === "warning")).toEqual([]);
});
