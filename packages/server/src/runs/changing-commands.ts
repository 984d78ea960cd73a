import type { RunEvent } from "../contract/runs.ts";
import type { UndoPlan } from "../contract/undo.ts";

const FILE_TOOLS = ["read_file", "write_file", "edit_file"];

/**
 * The calls of a run that may have changed something, but not through a file tool. One that was allowed counts even
 * with no result: the server may have died while it ran.
 */
export function changingCommands(events: RunEvent[]): UndoPlan["commands"] {
  const calls: { id: string; command: string; hosts: string[]; changes: boolean; ran: boolean }[] = [];
  // A model may use one id for several calls.
  const latest = (callId?: string) => calls.findLast(({ id }) => id === callId);
  for (const event of events) {
    if (event.type === "tool-call") {
      const { id, name } = event.call;
      const { risk = "read", command = name, host, hosts = host ? [host] : [] } = event.assessment ?? {};
      calls.push({ id, command, hosts, changes: risk !== "read" && !FILE_TOOLS.includes(name), ran: false });
    }
    const call = "callId" in event ? latest(event.callId) : undefined;
    if (call && event.type === "decision") call.ran = event.allowed;
    if (call && event.type === "tool-result") {
      const { notRun, hosts } = event.result;
      if (notRun) call.ran = false;
      if (hosts) call.hosts = hosts.filter(({ status }) => status !== "not-run").map(({ host }) => host);
    }
  }
  return calls.filter(({ changes, ran }) => changes && ran).map(({ hosts, command }) => ({ hosts, command }));
}
