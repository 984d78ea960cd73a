import { canonicalHost, fieldError, labelsSchema, parseInput } from "@evolver/core";
import { storedSteps } from "../../commands/steps.ts";
import { withoutValues } from "../../commands/tool-call.ts";
import { digest, tagFor } from "../../storage/keys.ts";
import { areAlike, problemIn } from "../../text/problems.ts";
import { indented, inline, line } from "../../text/prompt-lines.ts";
import { termsOf } from "../../text/terms.ts";
import { firstVersion, holdsIn, withEpisode } from "../fields.ts";
import type { Kind } from "../kind.ts";
import { reviseByImport, withWording } from "../merging.ts";
import { tombstoneOf } from "../tombstones.ts";
import { isRule, learnRule, mayHoldAt, ruleId, ruleTags } from "./rules.ts";
import { PREFERENCE_FIELDS, type Preference, type PreferenceFinding } from "./schema.ts";

export function preferenceId({ command, host, repo }: Pick<Preference, "command" | "host" | "repo">): string {
  return `preference-${digest(storedSteps.key(command), host && canonicalHost(host), ...(repo ? [repo] : [])).slice(0, 12)}`;
}

export const refusedTag = (host: string): string => tagFor("refused-on", host);
export const refusedInTag = (repo: string): string => tagFor("refused-in", repo);

export const preferenceKind: Kind<Preference, PreferenceFinding> = {
  empty: (now) => ({ command: "", reason: "", tasks: [], confirmedAt: now }),
  editable: PREFERENCE_FIELDS,
  appraise: () => ({ confidence: 1, standing: "active" }),
  title: ({ command, rule }) => (rule ? `Rule: ${rule}` : `Refused: ${command}`),
  wordings: ({ tasks, command, rule, reason }) => [...tasks, rule || `${command} ${reason}`],
  tags: (preference) => [
    ...(preference.host === undefined ? [] : [refusedTag(preference.host)]),
    ...(preference.repo ? [refusedInTag(preference.repo)] : []),
    ...(isRule(preference) ? ruleTags(preference) : []),
  ],
  ownTexts: ({ command, rule, reason, tasks }) => [...(rule ? [rule, reason] : [command]), ...tasks].filter(Boolean),

  prompt: {
    limit: ({ preferences }) => preferences,
    priority: 0,
    applies(preference, request) {
      const { host, repo, tasks, command, reason } = preference;
      const isForLikeTask = (): boolean =>
        [...tasks, `${command} ${reason}`].some((task) =>
          areAlike(problemIn(termsOf(task), []), problemIn(request.terms, []), false),
        );
      if (isRule(preference)) return mayHoldAt(preference, request) && isForLikeTask();
      // With no host to bind it to, a refusal is shown only for a like task.
      return holdsIn(repo, request.labels) && (host !== undefined || isForLikeTask());
    },
    forms({ host, rule, reason, edited, command: refused }, { words, host: here }) {
      if (rule) {
        const label = reason || edited ? words.statedRule : words.foundRule;
        const place = host === undefined || host === here?.name ? label : words.fromHost(label, inline(host, 80));
        return [{ kind: "preference", text: `${place}: ${indented(rule)}` }];
      }
      const command = withoutValues(refused);
      return [indented(command), words.longStep(undefined)].map((shown) => {
        const lines = [`${words.refused(host && inline(host, 80))}: ${shown}`];
        if (reason) lines.push(line(words.reason, inline(reason)));
        return { kind: "preference", text: lines.join("\n"), avoid: [command] };
      });
    },
  },

  identify(_, draft) {
    checkSaysOneThing(draft);
    if (!draft.rule) return { ...draft, id: preferenceId(draft) };
    const rule = { ...draft, labels: draft.labels && parseInput(labelsSchema, draft.labels, "labels") };
    return { ...rule, id: ruleId(rule) };
  },
  patched(_, edited) {
    checkSaysOneThing(edited);
    return edited;
  },

  async learn(writer, finding, run) {
    if (finding.rule) return learnRule(writer, finding, run);
    const { kind, command, reason, host, repo, tasks = [] } = finding;
    const { id: episode, at, task } = run;
    const id = preferenceId({ command, host, repo });
    const old = await writer.get<Preference>(id);
    if (!old && (await tombstoneOf(writer, id))) return "forgotten";
    const refusal = {
      kind,
      id,
      command,
      reason,
      tasks: [],
      confirmedAt: at,
      ...(host && { host: canonicalHost(host) }),
      ...(repo && { repo }),
    };
    const base: Preference = old ?? { ...firstVersion(writer.now), ...refusal };
    const latest = at >= base.confirmedAt;
    const next = {
      ...base,
      reason: (latest && reason) || base.reason || reason,
      tasks: [task, ...tasks].reduce(withWording, base.tasks),
      confirmedAt: latest ? at : base.confirmedAt,
    };
    return writer.revise(old, withEpisode(next, episode), "The operator refused it again.");
  },

  placeImport: async (_, theirs) =>
    theirs.host === undefined || theirs.rule ? theirs : { ...theirs, id: preferenceId(theirs) },
  mergeImport: (writer, ours, theirs) =>
    reviseByImport(writer, ours, theirs, () => {
      const { rule, reason, confirmedAt } = theirs.confirmedAt > ours.confirmedAt ? theirs : ours;
      return {
        ...ours,
        ...(rule && { rule }),
        reason,
        confirmedAt,
        tasks: theirs.tasks.reduce(withWording, ours.tasks),
      };
    }),
};

function checkSaysOneThing({ command, rule, labels = {} }: Preference): void {
  if ((command.trim() === "") === !rule?.trim())
    throw fieldError(
      "rule",
      "rule_or_command",
      'A preference has either a "command" that it refuses, or a "rule" in words.',
    );
  if (!rule && Object.keys(labels).length > 0)
    throw fieldError("labels", "labels_need_rule", 'A refused command takes a "host", and no "labels".');
}
