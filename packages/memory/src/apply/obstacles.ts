// Why a lesson may not be run as it stands, with nobody reading it first.

import { isDeepStrictEqual } from "node:util";
import { canonicalHost, coded, type Labels, type Reason } from "@evolver/core";
import { readCommand } from "@evolver/shell";
import { splitHost } from "../commands/place.ts";
import { isToolCall } from "../commands/tool-call.ts";
import type { Revision } from "../curation/types.ts";
import { hasStoppedWorking, type Surroundings } from "../evidence/confidence.ts";
import { suitsHost } from "../kinds/host/platform.ts";
import type { Host } from "../kinds/host/schema.ts";
import { isOverruled } from "../kinds/lesson/identity.ts";
import type { Lesson } from "../kinds/lesson/schema.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { sharedVariable } from "./chain-steps.ts";
import { unconfirmedPath } from "./confirm-target.ts";

const VERIFIED_RUNS = 2;
/** Their exit code is their answer. */
const TESTS = /^(?:test|\[\[?|[efz]?grep|pgrep)$/;

export interface Trying extends Surroundings {
  host: string;
  profile?: Host;
  /** A person wrote its steps, or was the last to change them. */
  byPerson: boolean;
}

/** Pure. What follows "It cannot be applied:". The lesson's evidence must hold its trials on this host. */
export function obstacleTo(lesson: Lesson, here: Trying): Reason | undefined {
  return (
    boundElsewhere(lesson, here.host, here.labels ?? {}) ??
    (isOverruled(lesson) ? coded("apply_overruled")`its fix goes against a rule that came later.` : undefined) ??
    unrunnable(lesson) ??
    unproven(lesson, here) ??
    unguarded(lesson, here.byPerson) ??
    (here.byPerson ? undefined : onlySymptom(lesson))
  );
}

/** Recall shows a lesson to a request that names no label. To run it, the request must say that it fits. */
function boundElsewhere(lesson: Lesson, host: string, labels: Labels): Reason | undefined {
  if (lesson.host !== undefined && canonicalHost(lesson.host) !== host)
    return coded("apply_other_host")`it is only for ${lesson.host}.`;
  const lacked = Object.entries(lesson.labels ?? {}).find(([name, value]) => labels[name] !== value);
  if (lacked?.[0] === "user") return coded("apply_other_user")`it is another user's.`;
  return (
    lacked && coded("apply_other_label")`it is only for the label ${lacked.join("=")}, which this run does not have.`
  );
}

function unrunnable({ id, confirm, commands, checks }: Lesson): Reason | undefined {
  if (commands.length === 0) return coded("apply_no_fix")`it has no fix.`;
  const steps = [...confirm, ...commands, ...checks].map(splitHost);
  const elsewhere = steps.find(({ host }) => host !== undefined);
  if (elsewhere) return coded("apply_spans_hosts")`it spans hosts, with a step on ${elsewhere.host ?? ""}.`;
  const call = steps.find(({ command }) => isToolCall(command));
  if (call)
    return coded(
      "apply_no_shell",
    )`its call of ${call.command.split(" ", 1).join("")} is only summed up, and is no shell command.`;
  if (confirm.length === 0)
    return coded("apply_no_confirm")`it has no confirm. Add one: evolver memory edit ${id} --confirm … --expect …`;
  if (checks.length === 0)
    return coded("apply_no_check")`it has no check. Add one: evolver memory edit ${id} --check …`;
  const shared = sharedVariable([confirm, commands, checks]);
  if (shared === undefined) return undefined;
  return coded(
    "apply_shared_variable",
  )`its confirm, fix and check each run in a shell of their own, so they cannot share $${shared}.`;
}

function unproven({ evidence, commands }: Lesson, here: Trying): Reason | undefined {
  if (hasStoppedWorking(evidence, here))
    return coded(
      "apply_stopped_working",
    )`it has stopped working for ${here.host} (worked ${evidence.successes}, failed ${evidence.failures}).`;
  const worked = evidence.recent.filter(({ ok }) => ok);
  if (!worked.some(({ host }) => host === here.host) && !suitsHost(commands, here.profile))
    return coded("apply_lacks_program")`its fix needs a program that ${here.host} does not have.`;
  const verified = worked.filter(({ source }) => source === "verifier" || source === "user").length;
  if (here.byPerson || verified >= VERIFIED_RUNS) return undefined;
  return coded(
    "apply_unproven",
  )`no person wrote it, and it has worked in ${verified} of the ${VERIFIED_RUNS} verified runs that prove a lesson.`;
}

/** A look such as `df -h` exits with 0 whatever it finds, and `systemctl status` does so when nothing is wrong. */
function unguarded({ id, confirm, expect }: Lesson, byPerson: boolean): Reason | undefined {
  if (expect?.trim()) return undefined;
  const last = confirm.at(-1) ?? "";
  const isTest = /^(?:! |\[\[ )/.test(last) || TESTS.test(readCommand(last).invocations.at(-1)?.program ?? "");
  if (byPerson && isTest) return undefined;
  return coded(
    "apply_no_expect",
  )`nothing says what its confirm should show. Say it: evolver memory edit ${id} --expect TEXT`;
}

function onlySymptom(lesson: Lesson): Reason | undefined {
  const path = unconfirmedPath(lesson);
  if (path === undefined) return undefined;
  return coded(
    "apply_only_symptom",
  )`its confirm does not look at ${path}, so another fault could pass it. Give it one that does: evolver memory edit ${lesson.id} --confirm … --expect …`;
}

/** Pure. Whether the version that last changed the lesson's steps was a person's. `history` has the newest first. */
export function stepsAreByPerson(history: Revision[]): boolean {
  const stepsOf = (record: MemoryRecord | undefined): unknown[] =>
    record?.kind === "lesson"
      ? [record.confirm, record.expect, record.commands, record.checks, record.checkShows, record.checkLacks]
      : [];
  const change = history.find(({ record }, i) => !isDeepStrictEqual(stepsOf(record), stepsOf(history[i + 1]?.record)));
  return change?.by === "person";
}
