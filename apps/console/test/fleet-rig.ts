import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyLessonTool } from "@evolver/agent";
import { scratch } from "@evolver/test-rig/scratch";
import { startSshd } from "@evolver/test-rig/sshd";
import { createSsh, groupsAmong, planUndo, sshTools } from "@evolver/tools-ssh";
import { onTestFinished } from "vitest";

const HOSTS = [...Array.from({ length: 298 }, (_, at) => `web-${at + 1}`), "db-1", "db-2"];

/** A server's agent with 300 hosts, which are all names of one real sshd. */
export async function fleetAgent(options) {
  const sshd = await startSshd();
  const configFile = join(scratch(), "ssh_config");
  writeFileSync(configFile, readFileSync(sshd.configFile, "utf8").replace(sshd.host, "web-* db-*"));
  const ssh = createSsh({ configFile });
  onTestFinished(() => ssh.close().then(() => sshd.stop()));
  const saved = new Map();
  const changes = { save: async (change) => void saved.set(change.id, change) };
  return {
    hosts: HOSTS,
    groups: groupsAmong(HOSTS, { db: { hosts: ["db-2", "db-*"], labels: { role: "db" } } }),
    options: ({ hosts }) => ({ tools: [...sshTools({ ssh, hosts, changes }), applyLessonTool()], ...options }),
    planUndo: ({ runId }) =>
      planUndo(
        [...saved.values()].filter((change) => change.runId === runId),
        { ssh, changes },
      ),
  };
}
