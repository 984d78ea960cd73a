import { createMemory } from "@evolver/memory";
import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import { call, failed, lessonOf, start, unverified, worked } from "../learning/runs.ts";

const CUSTOMERS = [
  ["T-71", "Ivo Brandt", "ivo"],
  ["T-72", "Mei Tan", "mtan"],
  ["T-73", "Olu Ade", "olu"],
];
const PERSONAL = /T-7|Brandt|Tan\b|Ade\b|ivo|mtan|olu|318/;
const move = ([ticket, name, login], ending = worked) =>
  ending(
    `This is ${name}. Please move booking ${ticket} to Friday`,
    [
      call("get_booking", { ticket }, `{"login": "${login}", "fee": 318}`),
      call("move_booking", { ticket, login }, `Error: ${login} owes 318`, { ok: false }),
      call("charge", { login, amount: 318, card: { holder: name } }),
      call("move_booking", { ticket, login }),
    ],
    { answer: `Cause: ${name} owed a fee.` },
  );
const query = "Please move booking K-5 to Monday";

describe("a procedure on other tools", () => {
  test("adds up, and is recalled with none of anyone's words or values", async () => {
    const evolver = start();
    await evolver.learn(CUSTOMERS.map((customer) => move(customer)));
    const recall = await evolver.recall({ query });
    expect(recall.items).toMatchObject([
      {
        successes: 3,
        commands: [expect.stringMatching(/^charge /), 'move_booking {"ticket":"{{ticket}}","login":"{{login}}"}'],
      },
    ]);
    expect(JSON.stringify([recall, await evolver.all("skill")])).not.toMatch(PERSONAL);
  });

  test("keeps a model's words only if they name nobody", async () => {
    const reply = {
      problem: "A booking cannot be moved",
      cause: "Brandt owed a fee",
      note: "Charge 318 first",
      facts: [{ subject: "login", attribute: "name", value: "ivo" }],
    };
    const evolver = start({ llm: scriptedLlm([JSON.stringify(reply)]) });
    await evolver.learn(move(CUSTOMERS[0]));
    const recall = await evolver.recall({ query });
    expect(recall.context).toContain("Problem: A booking cannot be moved");
    expect(JSON.stringify([recall, await evolver.all("fact")])).not.toMatch(PERSONAL);
  });

  test("is not warned against because a run failed, since its arguments may have been the fault", async () => {
    const evolver = start();
    await evolver.learn(move(CUSTOMERS[0], failed));
    expect((await evolver.recall({ query })).context).toBe("");
  });

  test("that an operator refused is shown without its arguments, and only for a like task", async () => {
    const evolver = start();
    const refused = {
      tool: "move_booking",
      input: { ticket: "T-71" },
      refused: { by: "operator", reason: "ask the desk" },
    };
    await evolver.learn(unverified("Please move booking T-71 to Friday", [refused]));
    expect((await evolver.recall({ query })).context).toMatch(/^(?!.*T-71).*ask the desk/s);
    expect((await evolver.recall({ query: "is the desk open on Friday" })).context).toBe("");
  });
});

test.each([
  [
    call("str_replace_based_edit_tool", { command: "str_replace", path: "/etc/a", old_str: "x" }),
    'str_replace_based_edit_tool {"path":"/etc/a"}',
  ],
  [call("Write", { file_path: "/etc/a", content: "x".repeat(9_000) }), 'Write {"file_path":"/etc/a"}'],
  [call("browser", { command: "click", target: "#pay" }), 'browser {"command":"{{command}}","target":"{{target}}"}'],
  [call("run_query", { command: "DELETE FROM jobs" }), 'run_query {"command":"{{command}}"}'],
  [call("run_on_server", { command: "touch /a" }), "touch /a"],
  [call("Bash", { command: "fixit" }), "fixit"],
])("$tool is read as what it is", async (step, fix) => {
  expect((await lessonOf(worked("mend the site", [step]))).commands).toEqual([fix]);
});

describe("what a user says", () => {
  const said = (text, user, more) => unverified(text, [], { labels: { user }, ...more });
  const told = async (evolver, text, user, host) =>
    (await evolver.recall({ query: text, host, labels: { user } })).context;

  test("is told to that user alone, and replaces nobody else's", async () => {
    const evolver = start();
    await evolver.learn(
      said("Remember: my desk number is 4471", "ken"),
      said("Remember: my desk number is 902", "ada"),
    );
    const answers = await Promise.all(
      ["ken", "ada", "bob", undefined].map((user) => told(evolver, "what is my desk number", user)),
    );
    expect(answers.map((text) => text.match(/4471|902/g))).toEqual([["4471"], ["902"], null, null]);
  });

  test.each(["My phone number is 555-0100", "Remember that I live at 4 Elm Road", "记住：我的工号是 4471"])(
    "of themselves is no fact if they have no name: %s",
    async (text) => {
      const evolver = start();
      await evolver.learn(said(text));
      expect(await evolver.all("fact")).toEqual([]);
    },
  );

  test("of themselves in an older format is told to nobody until it is pinned", async () => {
    const memory = createMemory();
    const { id } = await memory.put({
      kind: "fact",
      id: "fact-000001",
      text: "my desk is 4471",
      episodes: ["a"],
      edited: false,
    });
    const found = async () => (await memory.recall({ query: "where is my desk" })).items.length;
    expect(await found()).toBe(0);
    await memory.pin(id);
    expect(await found()).toBe(1);
  });

  test("of a host is told to all", async () => {
    const evolver = start();
    await evolver.learn(said("Remember: the admin port is 8444", "ken", { host: "web-1" }));
    expect(await told(evolver, "the admin port", "bob", "web-1")).toContain("8444");
  });

  test("in a task finds its lesson, and is not shown to another", async () => {
    const evolver = start();
    await evolver.learn(
      worked("the mail queue is stuck, and my divorce papers are in it", ["postqueue -f"], { labels: { user: "ken" } }),
    );
    expect(await told(evolver, "the mail queue is stuck", "bob")).toMatch(/^(?!.*divorce).*postqueue -f/s);
  });
});

test("an import redacts the values of slots too", async () => {
  const [theirs, ours] = [start(), start({ redact: (text) => text.replaceAll("okapi", "[REDACTED]") })];
  await theirs.learn(
    ["zebra", "okapi", "wombat"].map((name) => worked(`${name} cannot log in`, [`usermod -U ${name}`])),
  );
  await ours.import(await theirs.lines());
  expect(JSON.stringify(await ours.lines())).toMatch(/^(?!.*okapi).*wombat/);
});
