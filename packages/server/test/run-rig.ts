import { scriptedLlm } from "@evolver/testing";
import { eventually, serve } from "./rig.ts";

export const HOSTS = ["web-1", "db-1"];

/** A shell that runs nothing. `print` gives a command's output, and commands that begin with "cat" only read. */
export const pretendShell = (print = () => "done") => ({
  name: "ssh_execute",
  description: "",
  parameters: { type: "object" },
  parse(input) {
    if (!input.command?.trim()) throw new Error("The command is empty.");
    return input;
  },
  assess: ({ command }) => ({
    risk: command.startsWith("cat") ? "read" : "write",
    reasons: [],
    host: HOSTS[0],
    command,
  }),
  run: async ({ command }, context) => ({ ok: true, exitCode: 0, output: await print(command, context) }),
});

/** A server whose model follows the script. */
export async function serveRuns(script, { print, agent, ...options } = {}) {
  const llm = scriptedLlm(script);
  const tools = [pretendShell(print)];
  const server = await serve({ agent: { hosts: HOSTS, options: () => ({ llm, tools, ...agent }) }, ...options });
  const { ok } = server;
  const until = (id, has, token) =>
    eventually(async () => {
      const run = await ok(`GET /api/runs/${id}`, undefined, token);
      if (!has(run)) throw new Error(`Not yet: ${JSON.stringify(run)}`);
      return run;
    });
  return {
    ...server,
    llm,
    until,
    /** Resolves with the run once it has been learned from. */
    run: async (request) => until((await ok("POST /api/runs", request)).id, (run) => run.learned),
    events: async (id, token) =>
      (await ok(`GET /api/runs/${id}/events`, undefined, token)).items.map(({ event }) => event),
    async answer(id, answer) {
      const { approval } = await until(id, (run) => run.approval);
      return server.call("operate", `POST /api/runs/${id}/answer`, { approvalId: approval.request.id, answer });
    },
  };
}

export const storedText = async (store) => JSON.stringify(await store.list({ prefix: "s/", limit: 100_000 }));
