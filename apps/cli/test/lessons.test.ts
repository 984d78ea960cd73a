import { patchSchemas } from "@evolver/memory";
import { describe, expect, test } from "vitest";
import { fixed, newUser, parseLines, toLines } from "./user.ts";

const TASK = "a service will not start after a power cut";
const ADD = [
  ...["memory", "add", TASK, "--cause", "a stale lock file"],
  ...["--confirm", "ls /data/{{service}}", "--expect", "{{service}}.lock"],
  ...["--command", "rm /data/{{service}}/{{service}}.lock", "--check", "svc {{service}} status"],
];

describe("a person's lesson", () => {
  test("is shown, listed and recalled with all its parts, where it applies", async () => {
    const { evolver, json } = newUser();
    const { stdout } = await evolver([...ADD, "--host", "web-1", "--label", "Role=web"]);
    expect(stdout).toMatch(/cause +a stale lock file\nconfirm +ls .*\n +→ shows "\{\{service\}\}.lock"\nfix +rm /);
    expect(stdout).toMatch(/host +web-1\nlabels +role=web\n/);
    expect((await evolver(["memory"])).stdout).toContain(`[web-1, role=web] ${TASK} · a stale lock file`);

    const parts = {
      cause: "a stale lock file",
      confirm: ["ls /data/{{service}}"],
      checks: ["svc {{service}} status"],
      slots: [{ name: "service" }],
    };
    expect((await json(["memory", "list"])).items).toMatchObject([parts]);
    expect((await json(["recall", TASK, "--label", "role=web"])).items).toMatchObject([parts]);
    expect((await json(["recall", TASK, "--label", "role=db"])).items).toEqual([]);
    expect((await json(["recall", TASK, "--host", "db-1"])).items).toEqual([]);
  });

  test("can be edited in every field, and the history shows each", async () => {
    const { evolver, json } = newUser();
    const { id } = await json(ADD);
    const names = Object.keys(patchSchemas.lesson.shape).filter((name) => name !== "host" && name !== "labels");
    const place = ["--host", "db-9", "--label", "role=db"];
    await json([
      "memory",
      "edit",
      id,
      ...place,
      ...names.flatMap((name) => ["--field", `${name}=new-${name.toLowerCase()}`]),
    ]);
    const { stdout } = await evolver(["memory", "history", id]);
    for (const name of names) expect(stdout).toContain(`+ ${name}: new-${name.toLowerCase()}`);
    expect(stdout).toContain("+ only for: db-9, role=db");
    expect(stdout).toContain("- cause: a stale lock file");

    const cleared = await json([
      "memory",
      "edit",
      id,
      "--confirm",
      "",
      "--expect",
      "",
      "--cause",
      "",
      "--field",
      "errors=a=b",
      "--field",
      "errors=c",
    ]);
    expect([cleared.confirm, cleared.expect, cleared.cause, cleared.errors]).toEqual([
      [],
      undefined,
      undefined,
      ["a=b", "c"],
    ]);
    expect(await evolver(["memory", "edit", id, "--field", "couse=x"])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/no "couse".*cause, confirm/),
    });
  });
});

test("a learned lesson shows its slots, their values and their source", async () => {
  const { evolver, json, learn } = newUser();
  const step = (command, output = "") => ({ input: { command }, output, exitCode: 0 });
  const run = (name, pid) =>
    fixed(name, `the process ${name} hangs, so stop it and start it again`, "", {
      steps: [step("ps -ef", `app ${pid} 1 /usr/bin/${name}`), step(`kill ${pid} && systemctl start ${name}`)],
    });
  await learn([run("mailer", 48211), run("tracker", 51377)]);
  const [{ id }] = (await json(["memory", "list", "--kind", "lesson"])).items;
  const { stdout } = await evolver(["memory", "show", id]);
  expect(stdout).toMatch(/fix +kill \{\{pid\}\} && systemctl start \{\{\w+\}\}/);
  expect(stdout).toContain("{{pid}} the process id differs each time; take it from: ps -ef");
  expect(stdout).toContain("seen with mailer, tracker");
  expect((await evolver(["memory", "history", id])).stdout).toMatch(/\+ slots: .*mailer, tracker/);
});

describe("labels", () => {
  test("make a fact one user's, and a line's own come before the flag's", async () => {
    const { evolver } = newUser();
    expect((await evolver(["memory", "add", "the favourite shell is zsh", "--label", "user=ada"])).stdout).toMatch(
      /user +ada/,
    );
    const query = "which favourite shell?";
    const input = toLines([
      { query },
      { query, labels: { User: "bob" } },
      { query, spent: 790 },
      { query, labels: "ada" },
    ]);
    const { code, stdout } = await evolver(["recall", "-", "--label", "user=ada"], { input });
    expect(code).toBe(1);
    expect(parseLines(stdout)).toMatchObject([
      { items: [{ kind: "fact" }] },
      { items: [] },
      { items: [] },
      { error: { message: expect.stringContaining("labels") } },
    ]);
  });

  test("of learn go to the episodes that lack them, which show them with their effects", async () => {
    const { evolver, learn } = newUser();
    const steps = [{ input: "appctl look", exitCode: 3, effect: "read" }];
    const episodes = [fixed("e1", "a", "ls"), fixed("e2", "b", "", { steps, labels: { Role: "db", repo: null } })];
    await learn(episodes, ["--label", "role=web", "--label", "repo=ledger"]);
    expect((await evolver(["episodes", "show", "e1"])).stdout).toMatch(/labels +role=web, repo=ledger/);
    expect((await evolver(["episodes", "show", "e2"])).stdout).toMatch(
      /labels +role=db, repo=ledger\n.*appctl look {2}\(read, exit 3\)/s,
    );
  });

  test("of mcp go with every call", async () => {
    const { evolver, json } = newUser();
    const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "sh", version: "1" } };
    const messages = [
      { id: 1, method: "initialize", params: hello },
      { id: 2, method: "tools/call", params: { name: "remember", arguments: { text: "my shell is zsh" } } },
    ];
    await evolver(["mcp", "--label", "user=ada"], {
      input: toLines(messages.map((each) => ({ jsonrpc: "2.0", ...each }))),
    });
    expect((await json(["memory", "list"])).items).toMatchObject([{ kind: "fact", user: "ada" }]);
  });

  test.each([
    [["role"], "name=value"],
    [["=web"], "name=value"],
    [["user="], 'Give "user" a value'],
    [["user=a", "User=b"], "one value"],
    [[`user=${"x".repeat(300)}`], "Invalid --label: user"],
    [["role=web"], 'no label "role"'],
  ])("that are wrong are a usage error (%#)", async (labels, message) => {
    const args = ["memory", "add", "api port is 80", ...labels.flatMap((label) => ["--label", label])];
    expect(await newUser().evolver(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});
