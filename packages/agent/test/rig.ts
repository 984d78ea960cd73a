import { parseEpisode, REDACTED } from "@evolver/core";
import { scriptedLlm } from "@evolver/testing";
import * as z from "zod";
import { createAgent, defineTool } from "../src/index.ts";

/** A command's first word is its risk, its second its action. Nothing is really run. */
export function shell(respond = (command, _context) => ({ output: `ran ${command}`, ok: true, exitCode: 0 }), rule?) {
  const ran = [];
  const tool = defineTool({
    name: "sh",
    description: "Runs a command.",
    input: z.object({ command: z.string(), host: z.string().default("web-1") }),
    assess: ({ command, host }) => {
      const [risk, action] = command.split(" ");
      return { risk, reasons: [`rated ${risk}`], command, action, host, rule };
    },
    async run({ command }, context) {
      ran.push(command);
      return respond(command, context);
    },
  });
  return { ...tool, ran };
}

export const call = (...commands) => ({ toolCalls: commands.map((command) => ({ name: "sh", input: { command } })) });
export const never = () => new Promise(() => {});
export const lastSaid = (request) => request.messages.at(-1).content;

export const redact = (text) =>
  text
    .replaceAll("hunter2", REDACTED)
    .replace(/(password[=:]\s*)\S+/g, `$1${REDACTED}`)
    .replace(/-----BEGIN KEY-----[^-]*(-----END KEY-----)?/g, REDACTED)
    .replace(/^(\w{64}\n)+\w*\n-----END KEY-----/gm, REDACTED);

export function recalled(id, text = `advice ${id}`, more = {}) {
  const item = { id, kind: "lesson", text, commands: [], avoid: [], successes: 1, failures: 0, score: 1, why: [] };
  return { items: [item], context: `<memory>\n${text}\n</memory>`, ...more };
}

export const nothing = { items: [], context: "" };

export function notebook(answer = (_request) => nothing) {
  const asked = [];
  const episodes = [];
  return {
    asked,
    episodes,
    async recall(request) {
      asked.push(request);
      return answer(request);
    },
    async record(episode) {
      episodes.push(parseEpisode(episode));
      return { id: episode.id, duplicate: false };
    },
  };
}

export async function collect(stream) {
  const events = [];
  for await (const event of stream) events.push(event);
  return { events, end: events.at(-1), of: (type) => events.filter((event) => event.type === type) };
}

/** One run, which must use its whole script. */
export async function play(script, options = {}, request = {}) {
  const llm = scriptedLlm(script);
  const tool = options.tools?.[0] ?? shell();
  const agent = createAgent({ llm, tools: [tool], ...options });
  const result = await collect(agent.run({ query: "fix it", host: "web-1", ...request }));
  llm.assertDone();
  return { ...result, requests: llm.requests, ran: tool.ran };
}
