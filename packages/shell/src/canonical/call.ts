import { readOptions } from "../syntax/options.ts";
import { indexTables, inList, lookUp, words } from "../table.ts";
import { APT_VERBS, FIND_TESTS, SIGNALS, SPELLINGS, type Spelling, UNIT_VERBS } from "./spellings.ts";

const spellingOf = indexTables(SPELLINGS);

/** Rewrites a program and its arguments in a standard form, so that equivalent commands compare equal. */
export function canonicalWords([name = "", ...given]: string[]): string[] {
  const [program = "", ...args] = resolveAlias(name.replace(/^(\/usr)?\/s?bin\/(?!time$)(?=[^/]+$)/, ""), given);
  if (program === "find") return [program, ...sortTests(args)];
  const spelling = spellingOf(program);
  const canonical = spelling && canonicalOptions(args, spelling);
  if (!canonical) return [program, ...args];
  const [verb = "", ...targets] = canonical.operands;
  if (program === "systemctl" && inList(UNIT_VERBS, verb)) {
    // "a.socket.service" is not "a.socket", and "a*.service" is not "a*".
    const units = targets.map((unit) => unit.replace(/^((?:[\w@-]|\.\d)+)\.service$/, "$1"));
    return [program, ...canonical.options, verb, ...units];
  }
  if (inList("apt-get dnf yum", program) && inList("install remove purge", verb)) {
    return [program, ...canonical.options, verb, ...targets.sort()];
  }
  return [program, ...canonical.options, ...canonical.operands];
}

/** Rewrites a synonym as the usual command, such as `service nginx stop` as `systemctl stop nginx`. */
function resolveAlias(program: string, args: string[]): string[] {
  const [first = "", second = ""] = args;
  if (program === "service" && args.length === 2 && inList("start stop restart reload status", second)) {
    return ["systemctl", second, first];
  }
  if (program === "apt" && inList(APT_VERBS, args.find((arg) => !arg.startsWith("-")) ?? ""))
    return ["apt-get", ...args];
  if (program === "egrep") return ["grep", "-E", ...args];
  if (program === "git" && first === "--no-pager") return [program, ...args.slice(1)];
  if (program === "docker-compose") return ["docker", "compose", ...args];
  if (program === "tar" && /^[xct][zjJvp]*f$/.test(first)) return [program, `-${first}`, ...args.slice(1)];
  if (inList("head tail", program) && /^-\d+$/.test(first)) return [program, "-n", first.slice(1), ...args.slice(1)];
  if (program === "chmod")
    return [program, ...args.map((arg, at) => (at === 0 ? arg.replace(/^0(?=[0-7]{3}$)/, "") : arg))];
  if (inList("kill pkill killall", program) && args.length > 1) {
    const [signal, targets] =
      first === "-s" && program === "kill" ? [`-${second}`, args.slice(2)] : [first, args.slice(1)];
    const number = lookUp(SIGNALS, signal) ?? signal;
    return number === "-15" && !targets[0]?.startsWith("-") ? [program, ...targets] : [program, number, ...targets];
  }
  return [program, ...args];
}

/** Sorts the tests that open a `find` expression, up to the first operator, action or other option. */
function sortTests(args: string[]): string[] {
  const start = args.findIndex((arg) => /^[-(!]/.test(arg));
  if (start < 0) return args;
  const tests: string[][] = [];
  let end = start;
  for (; end + 1 < args.length && inList(FIND_TESTS, args[end] ?? ""); end += 2) tests.push(args.slice(end, end + 2));
  return [...args.slice(0, start), ...tests.sort(byName).flat(), ...args.slice(end)];
}

/** Sorting is stable, so repeats of one option keep their order. */
function byName([a = ""]: string[], [b = ""]: string[]): number {
  return Number(a > b) - Number(a < b);
}

function canonicalOptions(args: string[], spelling: Spelling): { options: string[]; operands: string[] } | undefined {
  if (args.includes("--")) return undefined;
  const groups = words(`${spelling.switches ?? ""} ${spelling.values ?? ""}`).map((group) => group.split("="));
  const values = spelling.values?.replaceAll("=", " ");
  const parsed = readOptions(
    args.map((text) => ({ text })),
    { values },
  );
  const options: string[][] = [];
  for (const { name, value } of parsed.options) {
    if (inList(spelling.ignored, name) && !value) continue;
    const usual = groups.find((group) => group.includes(name))?.[0];
    if (usual === undefined || inList(values, name) !== (value !== undefined)) return undefined;
    options.push(value ? [usual, value.text] : [usual]);
  }
  options.sort(byName);
  const operands = parsed.operands.map(({ text }) =>
    spelling.ignoresTrailingSlash ? text.replace(/(?<=[\w-])\/$/, "") : text,
  );
  return { options: options.flat(), operands };
}
