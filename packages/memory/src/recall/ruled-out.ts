import { canonicalHost, type PlannedCall, type RuledOut } from "@evolver/core";
import { mayRepeat } from "@evolver/shell";
import { storedSteps } from "../commands/steps.ts";
import { isToolCall, toolCall, withoutValues } from "../commands/tool-call.ts";
import type { Preference } from "../kinds/preference/schema.ts";
import { RECORDS, storedIn } from "../kinds/stored.ts";
import type { Documents } from "../storage/documents.ts";

/** The preferences that a call would go against. It reads every preference, since one missed is a command run. */
export async function ruledOutIn(documents: Documents, { tool, input, hosts }: PlannedCall): Promise<RuledOut[]> {
  const given = input.command ?? input.cmd;
  const planned = typeof given === "string" ? given : toolCall(tool, input);
  const here = new Set(hosts.map(canonicalHost));
  const found: RuledOut[] = [];
  for await (const doc of documents.each({ prefix: `${RECORDS}preference-` })) {
    const { id, command, reason, host, repo, edited, pinned } = storedIn(doc).record as Preference;
    // With no host, what a person wrote holds everywhere. A refusal was about a call that had no host.
    const everywhere = repo === undefined && (edited || pinned);
    const applies = host === undefined ? everywhere || here.size === 0 : here.has(canonicalHost(host));
    if (applies && command !== "" && repeats(command, planned))
      found.push({ id, command: withoutValues(command), reason, host });
  }
  return found;
}

function repeats(ruledOut: string, planned: string): boolean {
  const [theirs, ours] = [asShell(ruledOut, "edit"), asShell(planned, "tee")];
  if (theirs === undefined || ours === undefined) return ruledOut === planned;
  // The looks that were chained to a refused change were not what was refused.
  const parts = storedSteps.parts(theirs);
  const needed = parts.filter((part) => storedSteps.changes(part) || /^(?:cd |\w+=)/.test(part));
  return mayRepeat(parts.some(storedSteps.changes) ? needed.join("\n") : theirs, ours);
}

/** A file tool's call is compared as a command on its file. undefined for any other tool. */
function asShell(call: string, writer: string): string | undefined {
  if (!isToolCall(call)) return call;
  const path = /^\S+ \{"\w+":"([^"\\{]+)"\}$/.exec(withoutValues(call))?.[1];
  return path && `${storedSteps.changes(call) ? writer : "cat"} '${path.replaceAll("'", "'\\''")}'`;
}
