import { clip, type Episode, EvolverError, type Plugin, type RunInfo, type Tool } from "@evolver/core";
import type { NewRecord } from "@evolver/memory";
import { isAboutSpeaker, storedSteps, termsOf, withoutValues } from "@evolver/memory/text";
import * as z from "zod";
import type { Evolver } from "../api/evolver.ts";
import { hostsOf } from "../readers/many-hosts.ts";
import { commandOf } from "../readers/read-step.ts";
import { type Kept, keepCorrection, keepRecords, ruleAgainst } from "./keep.ts";
import { NO_TARGET } from "./patterns.ts";
import { actionNamedBy, type Change, changesMeant, objectOf, prohibitionsIn } from "./read-correction.ts";

export { type Kept, type KeptChanges, takeBack } from "./keep.ts";

export interface Corrections extends Plugin {
  /** Keeps what a person states outright: a rule if it forbids something, and otherwise a fact. */
  remember(text: string, about: { hosts: string[]; earlier?: string[]; user?: string }): Promise<Kept>;
}

/** A correction is looked for in this many of a conversation's latest runs. */
const RUNS = 5;
const TOOL = "keep_correction";

/**
 * A plugin for an agent that people talk to. When a message forbids what an earlier run did, that command becomes a
 * preference on its host, and the run counts as a failure. Rules catch plain orders, and the model has a tool for the
 * rest. Either way the command must be one that was run or tried, and the reason is the person's own message.
 */
export function corrections(evolver: Evolver, { onKept }: { onKept?(kept: Kept): void } = {}): Corrections {
  /** The runs in progress, with what each has corrected. */
  const active = new Map<string, { run: RunInfo; corrected: Change[] }>();

  async function keep(runId: string, changes: Change[]): Promise<void> {
    const { run, corrected = [] } = active.get(runId) ?? {};
    const added = changes.filter(
      (each) => !corrected.some(({ command, host }) => command === each.command && host === each.host),
    );
    if (!run || added.length === 0) return;
    corrected.push(...added);
    const kept = await keepCorrection(evolver, added, run.redact(run.query), runId);
    onKept?.(kept);
  }

  const input = z.object({ command: z.string().trim().min(1) });
  const tool: Tool<z.output<typeof input>> = {
    name: TOOL,
    description:
      "Call this when the user's latest message says that a command which you ran or tried earlier must not be used " +
      "here again. Not for a fix that merely failed, or an order for the moment.",
    parameters: {
      type: "object",
      properties: { command: { type: "string", description: "That one command, as it was run." } },
      required: ["command"],
    },
    parse: (raw) => input.parse(raw),
    assess: () => ({ risk: "read", reasons: ["only adds a question before that command"] }),
    async run({ command }, { runId }) {
      const changes = await changesIn(evolver, active.get(runId)?.run.earlier ?? []);
      const same = changes.filter((change) => storedSteps.key(change.command) === storedSteps.key(bare(command)));
      await keep(
        runId,
        same.filter((change) => change.runId === same[0]?.runId),
      );
      if (same.length > 0) return { ok: true, output: "Kept." };
      const known = [...new Set(changes.map((change) => clip(change.command, 200)))].slice(0, 10);
      return { ok: false, output: `Earlier turns made no such change. Theirs were:\n${known.join("\n") || "none"}` };
    },
  };

  return {
    name: "corrections",
    tools: [tool],
    async context(run) {
      if (run.relayed || run.earlier.length === 0) return undefined;
      active.set(run.runId, { run, corrected: [] });
      const prohibitions = prohibitionsIn(run.query);
      const changes = prohibitions.length > 0 ? await changesIn(evolver, run.earlier) : [];
      const meant = prohibitions.flatMap((prohibition) => changesMeant(prohibition, changes));
      await keep(run.runId, meant);
      return undefined;
    },
    beforeRecord(episode) {
      const { corrected = [] } = active.get(episode.id ?? "") ?? {};
      active.delete(episode.id ?? "");
      const steps = episode.steps.filter((step) => step.tool !== TOOL);
      // What was done in place of the corrected command is the fix for that command's task, not for "no, never…".
      const redone = corrected.find((change) => isRedoneIn(episode, change));
      const retold = redone && { query: redone.task, relayed: redone.relayed, correction: episode.query };
      return { ...episode, steps, ...retold };
    },
    async remember(text, { hosts, earlier = [], user }) {
      const prohibitions = prohibitionsIn(text, { toBeKept: true });
      const changes = await changesIn(evolver, earlier);
      const rules = prohibitions.flatMap((prohibition): Pick<Change, "command" | "host">[] => {
        const meant = changesMeant(prohibition, changes);
        return meant.length > 0 ? meant : hosts.map((host) => ({ command: commandIn(prohibition), host }));
      });
      const drafts = rules.length > 0 ? rules.map((rule) => ruleAgainst(rule, text)) : factsOf(text, hosts, user);
      return keepRecords(evolver, drafts);
    },
  };
}

/** What the runs changed or tried to, the latest first. */
async function changesIn(evolver: Evolver, runIds: string[]): Promise<Change[]> {
  const views = await Promise.all(runIds.slice(0, RUNS).map((id) => evolver.episodes.get(id)));
  return views.flatMap((view) => (view?.episode ? changesOf(view.episode).reverse() : []));
}

function changesOf({ id: runId = "", query: task, relayed, steps, host }: Episode): Change[] {
  return steps.flatMap((step) => {
    const parts = step.effect === "read" ? [] : storedSteps.parts(withoutValues(commandOf(step)));
    const ran = !step.refused && !step.notRun;
    const hosts = step.hosts ? hostsOf(step) : [step.host ?? host];
    return parts
      .filter(storedSteps.changes)
      .map(bare)
      .flatMap((command) => hosts.map((each) => ({ command, host: each, runId, task, relayed, ran })));
  });
}

/** A command without what only trims or hides its output. */
function bare(command: string): string {
  const shorter = command.replace(/\s(?:\|\s*(?:head|tail|cat)\b[\w +-]*|2>&1|[2&]?>\s*\/dev\/null)$/, "").trimEnd();
  return shorter === command ? command : bare(shorter);
}

/** Whether the run changed the thing that the corrected command did, which is the last that it names. */
function isRedoneIn(episode: Episode, { command }: Change): boolean {
  const operands = command.split(/\s+/).filter((word, at) => at > 0 && !word.startsWith("-"));
  const targets = termsOf(operands.slice(-2).join(" "));
  return changesOf(episode).some(
    (change) => change.ran && termsOf(change.command).some((term) => targets.includes(term)),
  );
}

/** The command, or the verb and its target, that a rule names. */
function commandIn(prohibition: string): string {
  const object = objectOf(prohibition);
  if (prohibition.startsWith("`")) return object;
  const [first = "", ...targets] = object.split(/\s+/).filter((word) => word.replace(NO_TARGET, "") !== "");
  // With an option, it is a command as it would be typed.
  const verb = targets.some((word) => word.startsWith("-")) ? first : (actionNamedBy(first) ?? first);
  const pointsAtSomething = /\b(?:that|this|it|them|those)\b(?! (?:host|server|box|machine))|[这那它]/.test(object);
  if ((targets.length > 0 || !pointsAtSomething) && /^[\w./-]+$/.test(verb)) return [verb, ...targets].join(" ");
  const advice = "Put the command in backticks, as in: never run `systemctl restart api`, use reload.";
  throw new EvolverError("invalid_input", `Nothing was kept, since it is not clear what is forbidden. ${advice}`);
}

/** What people say of themselves is theirs alone. Anything else is true of the hosts that it names, or of all in use. */
function factsOf(text: string, hosts: string[], user: string | undefined): NewRecord[] {
  if (user !== undefined && isAboutSpeaker(text)) return [{ kind: "fact", text, user }];
  const named = hosts.filter((host) => text.split(/[^\w.@:-]+|[.:](?!\S)/).includes(host));
  return (named.length > 0 ? named : hosts).map((host) => ({ kind: "fact", text, host }));
}
