import type { HostObservation } from "@evolver/memory";
import { readCommand } from "@evolver/shell";
import type { Statement } from "../../api/reader.ts";
import {
  DISTRIBUTIONS,
  ELSEWHERE,
  LISTS_THE_HOST,
  NAMES_THE_OS,
  NOT_FOUND,
  PACKAGE_MANAGERS,
  TRACES,
} from "./host-patterns.ts";
import { correctionsIn, usagesIn } from "./site-customs.ts";

/**
 * Pure. What the statements on one host show of it. Later ones correct earlier ones, and a direct statement beats a
 * guess from traces. `proven` are those of a fix that worked, which show how the site's own tools are called.
 */
export function describeHost(statements: Statement[], proven: Statement[]): HostObservation {
  const programs = new Map<string, boolean>();
  const guessed: Omit<HostObservation, "programs"> = {};
  const sure: Omit<HostObservation, "programs"> = {};

  for (const move of statements.filter(({ programs, command }) => programs.length > 0 && !ELSEWHERE.test(command))) {
    const { key, nearby: output } = move;
    const ok = move.ok && move.judged;
    const seen = programsIn(move);
    for (const [name, present] of seen) {
      programs.set(name, present);
      if (present && Object.hasOwn(PACKAGE_MANAGERS, name)) sure.packageManager = PACKAGE_MANAGERS[name];
    }
    if (/has not been booted with systemd/.test(output) || seen.get("systemctl") === false) sure.init = "no systemd";
    else if (ok && seen.get("systemctl")) sure.init = "systemd";
    else if (ok && seen.get("rc-service")) sure.init = "openrc";
    if (NAMES_THE_OS.test(key)) sure.os = osIn(output) ?? sure.os;
    if (!move.ok || !LISTS_THE_HOST.test(key)) continue;
    for (const [trait, value, trace] of TRACES) if (trace.test(output)) guessed[trait] = value;
  }

  const os = sure.os ?? guessed.os;
  const packageManager = sure.packageManager ?? guessed.packageManager ?? (os && managerOf(os));
  const usages = usagesIn(statements, proven);
  const names = new Set([...programs.keys(), ...usages.keys()]);
  const seen = [...names].map((name) => ({ name, present: programs.get(name) ?? true, usage: usages.get(name) }));
  return { os, packageManager, init: sure.init ?? guessed.init, programs: seen, notes: correctionsIn(statements) };
}

function programsIn({ command, programs, ok, judged, output, nearby }: Statement): Map<string, boolean> {
  const seen = new Map<string, boolean>();
  const { invocations } = readCommand(command);
  // After `||` or `if`, or by a path of its own, a program may not have run or may not be the host's.
  const sure = /\|\||\bif\b|\bxargs\b|-exec|2>/.test(command) ? [] : programs;
  for (const name of ok && judged ? sure : []) if (!command.includes(`/${name}`)) seen.set(name, true);

  const [only, ...others] = invocations;
  const asked =
    only?.program === "which"
      ? only.args
      : only?.program === "command" && only.args[0] === "-v"
        ? only.args.slice(1)
        : [];
  for (const name of others.length === 0 ? asked.filter((arg) => /^[\w.+][\w.+-]*$/.test(arg)) : []) {
    seen.set(
      name,
      nearby.split("\n").some((line) => line.trim() === name || line.trim().endsWith(`/${name}`)),
    );
  }
  if (only?.program.startsWith("apt") || only?.program === "dnf" || only?.program === "yum") {
    const installed = ok && only.args.includes("install") ? only.args.slice(only.args.indexOf("install") + 1) : [];
    for (const name of installed.filter((arg) => /^\w[\w.+-]*$/.test(arg))) seen.set(name, true);
  }
  for (const name of missingIn(`${output}\n${nearby}`))
    if (programs.includes(name) || asked.includes(name)) seen.set(name, false);
  return seen;
}

/** "ubuntu 22.04", or "ubuntu" when no version is given. */
function osIn(output: string): string | undefined {
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}=["']?([\\w.-]{1,30})`, "m").exec(output)?.[1]?.toLowerCase();
  const lines = output.split("\n").filter((line) => !/^ID_LIKE|no such file/i.test(line));
  const named = Object.entries(DISTRIBUTIONS).find(([, { name }]) => lines.some((line) => name.test(line)));
  const id = field("ID") ?? named?.[0];
  if (id === undefined) return undefined;
  const inProse = /^Linux /.test(output)
    ? undefined
    : lines.find((line) => named?.[1].name.test(line) && /\d/.test(line));
  const version = field("VERSION_ID") ?? (inProse && /\b\d{1,4}(?:\.\d{1,2})?/.exec(inProse)?.[0]);
  return version ? `${id} ${version}` : id;
}

function managerOf(os: string): string | undefined {
  const [id = "", version = ""] = os.split(" ");
  const known = Object.entries(DISTRIBUTIONS).find(
    ([name]) => id === name || (name === "suse" && /suse|sles/.test(id)),
  );
  const manager = known?.[1].packageManager;
  const major = Number.parseInt(version, 10);
  if ((manager !== "yum" && manager !== "dnf") || Number.isNaN(major)) return manager;
  return major < 8 ? "yum" : "dnf";
}

/** The programs that an output says could not be found. */
export function missingIn(output: string): string[] {
  if (!/not found|which: no|命令/.test(output)) return [];
  return NOT_FOUND.flatMap((pattern) => [...output.matchAll(pattern)].map(([, name = ""]) => name));
}
