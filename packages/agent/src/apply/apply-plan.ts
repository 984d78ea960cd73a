import { setTimeout as sleep } from "node:timers/promises";
import { type Application, type CallReport, couldNotCheck, type ReadyPlan } from "@evolver/core";
import { type Look, shows } from "./shows.ts";

/** A service that was just started may need a moment, so a failed check is made again after each of these. */
const SETTLE_MS = [1_000, 2_000];

export interface Shell {
  look(command: string, purpose: "confirm" | "check"): Promise<CallReport>;
  fix(command: string): Promise<CallReport>;
  signal: AbortSignal;
}

interface Applied {
  result: Application["result"];
  /** What happened, for a person or a model. It quotes no output, which a plugin may hide. */
  output: string;
  /** The check, when it decided the result. */
  check?: string;
}

interface Looks {
  /** Absent when one of them was not allowed, or did not run to its end. */
  looks?: Look[];
  approved: boolean;
  edited: boolean;
}

const NOT_COUNTED = "This counts neither for nor against the lesson.";

/** Confirms, fixes and checks. The fix runs only when the confirm shows the lesson's problem. */
export async function applyPlan(plan: ReadyPlan, shell: Shell): Promise<Applied> {
  const confirm = await runLooks(plan.confirm, "confirm", shell);
  const doubt = confirm.looks ? whyUnconfirmed(plan, confirm.looks) : "could not be run";
  if (doubt) return { result: "unconfirmed", output: `The confirm ${doubt}, so the fix was not run.` };

  // A confirm can fit a healthy host: a running service holds its lock too, and a log keeps an old error.
  const before = plan.checkShows === undefined ? undefined : await runCheck(plan, shell, false);
  if (before?.passed)
    return { result: "unconfirmed", output: `The check shows "${plan.checkShows}" already, so the fix was not run.` };

  const { ran, edited: fixEdited } = await shell.fix(plan.fix);
  if (!ran) return { result: "refused", output: "The confirm fits, but the fix was not allowed to run." };
  if (ran.notRun) return { result: "unchecked", output: "The confirm fits, but the fix never reached the host." };
  if (ran.exitCode === undefined)
    return { result: "unchecked", output: `The fix did not run to its end, and may be half done. ${NOT_COUNTED}` };

  const { passed, why, edited } = await runCheck(plan, shell, ran.ok);
  const fixText = ran.ok ? "The fix ran" : `The fix stopped with exit code ${ran.exitCode}`;
  const told = `${fixText}, and the check ${why}.`;
  if (confirm.edited || fixEdited || edited)
    return { result: "edited", output: `${told} A command was edited. ${NOT_COUNTED}` };
  // A check that passes after a broken fix says nothing for the fix.
  if (passed === undefined || (passed && !ran.ok)) return { result: "unchecked", output: `${told} ${NOT_COUNTED}` };
  const check = plan.checks.join("\n");
  return passed
    ? { result: "fixed", output: `Fixed. ${told}`, check }
    : { result: "failed", output: `Not fixed. ${told}`, check };
}

async function runLooks(commands: string[], purpose: "confirm" | "check", shell: Shell): Promise<Looks> {
  const seen = { looks: [] as Look[], approved: false, edited: false };
  for (const command of commands) {
    const { ran, approved = false, edited = false } = await shell.look(command, purpose);
    seen.approved ||= approved;
    seen.edited ||= edited;
    if (ran?.exitCode === undefined) return { ...seen, looks: undefined };
    seen.looks.push({ ...ran, command, exitCode: ran.exitCode });
  }
  return seen;
}

/** The exit code does not matter where text is expected: the status of a broken service is seldom 0. */
function whyUnconfirmed({ confirmShows }: ReadyPlan, looks: Look[]): string | undefined {
  const failed = looks.find(({ ok }) => !ok);
  if (confirmShows.length === 0) return failed && `exits with ${failed.exitCode}`;
  const absent = confirmShows.find((text) => !shows(looks, text));
  return absent === undefined ? undefined : `does not show "${absent}"`;
}

interface Verdict {
  /** undefined when the check cannot tell. */
  passed?: boolean;
  /** What follows "the check". */
  why: string;
}

async function runCheck(plan: ReadyPlan, shell: Shell, worthWaiting: boolean): Promise<Verdict & { edited: boolean }> {
  const commands = plan.checksOnlyPrint ? [...plan.checks, ...plan.confirm] : plan.checks;
  for (let attempt = 0; ; attempt++) {
    const { looks, approved, edited } = await runLooks(commands, "check", shell);
    const verdict = looks ? verdictOn(plan, looks) : { why: "could not be run" };
    const pause = SETTLE_MS[attempt];
    // An operator is not asked the same thing twice.
    if (verdict.passed !== false || !worthWaiting || approved || pause === undefined) return { ...verdict, edited };
    await sleep(pause, undefined, { signal: shell.signal }).catch(() => {});
  }
}

function verdictOn(plan: ReadyPlan, all: Look[]): Verdict {
  const { checks, checkShows, checkLacks } = plan;
  const looks = all.slice(0, checks.length);
  if (all.some((look) => !look.ok && couldNotCheck(look))) return { why: "could not be run" };
  // `grep` and `pgrep` say that something is gone by printing nothing, and exiting with 1.
  const foundNothing = ({ exitCode, output, command }: Look): boolean =>
    checkLacks !== undefined && exitCode === 1 && output.trim() === "" && /grep\b/.test(command);
  const failed = looks.find((look) => !look.ok && !foundNothing(look));
  if (failed) return { passed: false, why: `exits with ${failed.exitCode}` };
  if (checkShows && !shows(looks, checkShows)) return { passed: false, why: `does not show "${checkShows}"` };
  if (checkLacks && shows(looks, checkLacks)) return { passed: false, why: `still shows "${checkLacks}"` };
  // The confirm may read a log, which keeps an error after its cause is gone. So this is no failure.
  if (plan.checksOnlyPrint && !whyUnconfirmed(plan, all.slice(checks.length)))
    return { why: "cannot tell: it only prints, and the confirm still fits" };
  return { passed: true, why: "passes" };
}
