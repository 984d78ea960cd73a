// Serves the store at an address with a run that never ends, and prints the server's URL.

import { createEvolver } from "@evolver/learn";
import { openStore } from "@evolver/test-rig/open-store";
import { scriptedLlm } from "@evolver/testing";
import { startServer } from "../../src/index.ts";

const store = openStore(process.argv[2]);
const calls = ["systemctl stop api", "rm /run/api.lock", "systemctl start api"];
const llm = scriptedLlm(
  calls.map((command) => ({ text: "Next.", toolCalls: [{ name: "ssh_execute", input: { command } }] })),
);
const shell = {
  name: "ssh_execute",
  description: "",
  parameters: { type: "object" },
  parse: (input) => input,
  assess: ({ command }) => ({ risk: "write", reasons: ["changes the host"], host: "web-1", command }),
  run: async ({ command }) =>
    command.includes("start") ? new Promise(() => {}) : { ok: true, exitCode: 0, output: "gone" },
};
const { url } = await startServer({
  evolver: (scope) => createEvolver({ store, scope }),
  tokens: [{ token: "operate", role: "operate", scope: "a" }],
  agent: { hosts: ["web-1"], options: () => ({ llm, tools: [shell] }) },
  port: 0,
  work: false,
});
process.stdout.write(`${url}\n`);
