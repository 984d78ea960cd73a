import { inList, lookUp, words } from "../table.ts";
import { PROGRAM_NAMES } from "./dialects.ts";
import { signalOf } from "./operands.ts";

/** Rewrites a command that another program usually does, such as `service nginx stop`, as that program's. */
export function usualProgram(path: string, args: string[]): string[] {
  const base = path.slice(path.lastIndexOf("/") + 1);
  const name = base.replace(/^(python|pip|php|perl|ruby)[\d.]+$/, "$1");
  const [program = "", ...implied] = words(lookUp(PROGRAM_NAMES, name) ?? name);
  const [first = "", second = ""] = args;
  if (/\/init\.d\/[^/]+$/.test(path)) return usualProgram("service", [base, ...args]);
  if (inList("service rc-service invoke-rc.d", program)) {
    const [unit, verb, ...others] = args.filter((arg) => !arg.startsWith("-"));
    if (unit !== undefined) return ["systemctl", ...(verb ? [verb] : []), unit, ...others];
  }
  if (program === "python" && first === "-m" && second === "pip") return ["pip", ...args.slice(2)];
  if (inList("k3s k0s microk8s minikube", program) && first === "kubectl") return args.filter((arg) => arg !== "--");
  if (program.startsWith("mkfs.")) return ["mkfs", "-t", program.slice("mkfs.".length), ...args];
  if (program === "tar" && /^[a-zA-Z]+$/.test(first)) return [program, `-${first}`, ...args.slice(1)];
  if (inList("kill pkill killall", program)) return [program, ...withSignal(args)];
  return asRebootOrPoweroff(program, args) ?? [program, ...implied, ...args];
}

/** `-9` and `-KILL` are `--signal KILL`. */
function withSignal(args: string[]): string[] {
  const at = args.findIndex((arg) => /^-(\d+|(SIG)?[A-Z]{3,4}\d?|(sig)?(kill|term|hup|stop|quit))$/.test(arg));
  const named = args.some((arg) => /^(-s$|--signal)/.test(arg));
  return at < 0 || named ? args : args.toSpliced(at, 1, "--signal", signalOf(args[at]?.slice(1) ?? ""));
}

/** The ways to restart the machine are `reboot`, and the ways to stop it `poweroff`. */
function asRebootOrPoweroff(program: string, args: string[]): string[] | undefined {
  const given = (pattern: RegExp): boolean => args.some((arg) => pattern.test(arg));
  const [verb = "", target = ""] = args.filter((arg) => !arg.startsWith("-"));
  const forced = given(/^(-f+|--force)$/) ? ["--force"] : [];
  if (program === "shutdown" && !given(/^(-[ck]|--help|--show)$/))
    return [given(/^-[a-z]?r|^--reboot/) ? "reboot" : "poweroff"];
  if (program === "init" && inList("0 6", verb)) return [verb === "6" ? "reboot" : "poweroff"];
  if (program !== "systemctl") return undefined;
  const goal = inList("start isolate", verb) && target.endsWith(".target") ? target.slice(0, -".target".length) : verb;
  return inList("reboot poweroff halt", goal) ? [goal === "reboot" ? goal : "poweroff", ...forced] : undefined;
}
