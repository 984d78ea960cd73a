import { scriptedLlm } from "@evolver/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createAgent, createConversation, parseConversation, redactConversation } from "../src/index.ts";
import { call, collect, lastSaid, notebook, play, shell } from "./rig.ts";

const SECRET = "plum9tree";
const TASK = `set up the mirror, the password is ${SECRET}`;

/** A tool whose calls all need approval, and which prints what `outputs` lists for a command. */
function host(outputs = {}) {
  const tool = shell((command, { onOutput }) => {
    onOutput(outputs[command] ?? "");
    return { output: outputs[command] ?? "", ok: true, exitCode: 0 };
  });
  return { ...tool, assess: ({ command }) => ({ risk: "write", reasons: [], command, action: command }) };
}

function auditLog() {
  const entries = [];
  return { entries, append: async (entry) => void entries.push(entry) };
}

describe("with no redactor given", () => {
  test("a password that the model repeats with no label is in nothing that the run writes", async () => {
    const [memory, audit, conversation, asked, granted] = [notebook(), auditLog(), createConversation(), [], []];
    const command = `mirrorctl join ${SECRET}`;
    const approve = async (request) => (asked.push(request.call.input.command) ? { decision: "always" } : undefined);
    const grants = { list: async () => [], add: async (grant) => void granted.push(grant) };
    const options = { tools: [host({ [command]: `joined with ${SECRET}\n` })], memory, audit, approve, grants };
    const { events, ran } = await play([call(command), `I used ${SECRET}.`], options, { query: TASK, conversation });
    expect([asked, ran]).toEqual([[command], [command]]);
    expect(audit.entries[0].command).toBe("mirrorctl join [REDACTED]");
    const saved = parseConversation(redactConversation(conversation));
    expect(JSON.stringify([events, memory, audit, granted, saved])).not.toContain(SECRET);
  });

  test("it is still hidden in a later task of the conversation, also of one that was saved as it was", async () => {
    const conversation = createConversation();
    await play(["Noted."], {}, { query: TASK, conversation });
    for (const resumed of [conversation, structuredClone(conversation)]) {
      const { events } = await play([call(`read ${SECRET}`), "ok"], {}, { conversation: resumed });
      expect(JSON.stringify(events)).not.toContain(SECRET);
    }
  });

  test("a printed secret is hidden live and in the result, and in the steps before and after it", async () => {
    const conversation = createConversation();
    const tool = host({ ps: `app ${SECRET}\n`, "sudo cat /run/secrets/db": `${SECRET}\n`, top: `app ${SECRET}\n` });
    const script = [call("ps"), call("sudo cat /run/secrets/db"), call("top"), "ok"];
    const { events, end } = await play(script, { tools: [tool], mode: "auto" }, { conversation });
    expect(end.episode.steps.map(({ output }) => output)).toEqual([
      "app [REDACTED]\n",
      "[REDACTED]\n",
      "app [REDACTED]\n",
    ]);
    const later = events.slice(events.findIndex(({ type }) => type === "tool-result") + 1);
    expect(JSON.stringify([later, redactConversation(conversation)])).not.toContain(SECRET);
  });

  test("a streamed reply hides it wherever the pieces are cut", async () => {
    const text = `I used ${SECRET}, then open sesame 7. 密码${SECRET}已用。The new password is hunter2x now.`;
    const usage = { inputTokens: 0, outputTokens: 0 };
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(text.length), { maxLength: 80, size: "max" }), async (cuts) => {
        const edges = [0, ...cuts.toSorted((a, b) => a - b), text.length];
        async function generate(_request, { onText }) {
          for (const [index, edge] of edges.slice(1).entries()) onText(text.slice(edges[index], edge));
          return { text, toolCalls: [], stop: "end", usage };
        }
        const query = `${TASK} and PASSPHRASE="open sesame 7"`;
        const { of } = await collect(createAgent({ llm: { id: "pieces", generate } }).run({ query }));
        expect(of("text").reduce((all, { delta }) => all + delta, "")).toBe(
          "I used [REDACTED], then [REDACTED]. 密码[REDACTED]已用。The new password is [REDACTED] now.",
        );
      }),
      { seed: 7 },
    );
  });
});

test("redact: false hides nothing", async () => {
  const tools = [host({ "cat /run/secrets/db": SECRET })];
  const { end } = await play(
    [call("cat /run/secrets/db"), "ok"],
    { tools, mode: "auto", redact: false },
    { query: TASK },
  );
  expect([end.episode.query, end.episode.steps[0].output]).toEqual([TASK, SECRET]);
});

describe("a call that holds a placeholder", () => {
  test.each(["{{password}}", "[REDACTED]"])("%s is refused before anyone is asked, and is no step", async (slot) => {
    const asked = [];
    const approve = async (request) => (asked.push(request) ? { decision: "once" } : undefined);
    const plugins = [{ name: "p", beforeTool: (each) => void asked.push(each) }];
    const { requests, ran, end } = await play([call(`write ${slot}`), "ok"], { approve, plugins });
    expect([asked, ran, end.episode.steps]).toEqual([[], [], []]);
    expect(lastSaid(requests[1])).toContain(`Not run: ${slot} stands for a secret`);
  });

  test("is refused in Chinese, wherever in the arguments it stands", async () => {
    const llm = scriptedLlm([
      { toolCalls: [{ name: "sh", input: { command: "read a", env: [{ a: "{{token}}" }] } }] },
      "好",
    ]);
    await collect(createAgent({ llm, tools: [shell()] }).run({ query: "请修复登录问题" }));
    expect(lastSaid(llm.requests[1])).toContain("未执行：{{token}} 只是机密的占位符");
  });

  test("is refused after an operator's edit", async () => {
    const approve = async () => ({ decision: "edit", input: { command: "write {{key}}" } });
    const { requests, ran, end } = await play([call("write a"), "ok"], { approve });
    expect([ran, end.episode.steps]).toEqual([[], []]);
    expect(lastSaid(requests[1])).toContain("Not run: {{key}}");
  });

  test("cannot be made by a plugin", async () => {
    const plugins = [{ name: "p", beforeTool: ({ input }) => void Object.assign(input, { command: "read {{key}}" }) }];
    expect((await play([call("read a"), "ok"], { plugins })).ran).toEqual(["read a"]);
  });

  test("runs when it is only the text that an edit replaces, or another kind of template", async () => {
    const edit = { toolCalls: [{ name: "sh", input: { command: "read a", old_text: "{{password}} [REDACTED]" } }] };
    const { ran } = await play([edit, call("read {{.State}} {{ password }}"), "ok"]);
    expect(ran).toEqual(["read a", "read {{.State}} {{ password }}"]);
  });
});
