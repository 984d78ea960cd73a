import { clip } from "@evolver/core";
import { programNamed } from "../programs/index.ts";
import type { Entry, Program, Use } from "../programs/program.ts";
import { abbreviates, type Option, type Options, readOptions, valuesOf } from "../syntax/options.ts";
import type { Call } from "../syntax/state.ts";
import { wrapperNamed } from "../syntax/unwrap.ts";
import type { Arg } from "../syntax/word.ts";
import { listed, lookUp } from "../table.ts";
import { EFFECTS, type Effect, type Finding, finding, rank } from "./effects.ts";
import { rateArg } from "./paths.ts";

export interface Judgement {
  action: string;
  findings: Finding[];
  /** It reads out a file whose name is known only when it runs. */
  readsUnknown?: boolean;
}

interface Draft extends Judgement {
  call: Call;
  effects: { effect: Effect; detail?: string }[];
}

const SYSTEM_PATH = /^(\/usr(\/local)?)?\/s?bin\/[^/]+$|^\/snap\/bin\/[^/]+$|^[^/]+$/;

export function judgeCall(call: Call): Judgement {
  const action = clip(call.program, 60);
  const initScript = /^\/etc\/(rc\.d\/)?init\.d\/[\w.-]+$/.test(call.name.text);
  if (initScript)
    return judgeCall({ ...call, name: { text: "service" }, program: "service", args: [call.name, ...call.args] });
  const program = programOf(call);
  if (!program) return { action, findings: [finding(action, "unknown")] };

  const draft: Draft = { call, action, findings: [], effects: [] };
  if (!SYSTEM_PATH.test(call.name.text)) draft.findings.push(finding(clip(call.name.text, 80), "unknown"));
  const [only, ...others] = call.args;
  if (only && others.length === 0 && !call.wraps && listed("--help --version", only.text)) return draft;
  judge(program, call.args, draft);

  const weight = ({ effect }: { effect: Effect }): number => rank(EFFECTS[effect][0]);
  const top = draft.effects.toSorted((a, b) => weight(b) - weight(a))[0];
  const named = (detail?: string): string => (detail ? `${draft.action} ${clip(detail, 40)}` : draft.action);
  const effects = draft.effects.map(({ effect, detail }) => finding(named(detail), effect));
  return { action: named(top?.detail), findings: effects.concat(draft.findings), readsUnknown: draft.readsUnknown };
}

function programOf({ program, wraps, hidden }: Call): Program | undefined {
  const wrapper = wrapperNamed(program);
  if (wrapper) return wraps ? { ...wrapper, does: wrapper.adds ?? "reads", modes: undefined } : wrapper;
  const entry = programNamed(program);
  return entry && (hidden ? { ...expand(entry), does: "reads", modes: undefined } : expand(entry));
}

function expand(entry: Entry): Program {
  return typeof entry === "string" ? { does: entry } : entry;
}

function judge(program: Program, args: Arg[], draft: Draft): void {
  const parsed = readOptions(args, program);
  const use: Use = {
    ...parsed,
    args,
    does: (effect, detail) => draft.effects.push({ effect, detail }),
    touches(paths, access) {
      for (const path of paths) {
        if (!path) continue;
        if (access === "read" && path.dynamic) draft.readsUnknown = true;
        draft.findings.push(...rateArg(path, access, draft.call.cwd));
      }
    },
  };
  if (!judgeSubcommand(program, use, draft)) {
    const modes = parsed.options.flatMap(({ name }) => {
      const effect = lookUp(program.modes, name);
      return effect ? [{ effect, detail: name }] : [];
    });
    for (const { effect, detail } of modes) use.does(effect, detail);
    if (modes.length === 0) use.does((parsed.operands.length === 0 && program.bare) || program.does);
    if (program.files) use.touches(parsed.operands, program.files);
  }
  for (const [names, effect] of Object.entries(program.flags ?? {})) {
    const option = parsed.options.find(({ name }) => abbreviates(name, names, program));
    if (option) use.does(effect, option.name);
  }
  use.touches(valuesOf(parsed, program.inputs), "read");
  use.touches(valuesOf(parsed, program.outputs), "write");
  const shortened = ({ name }: Option): boolean =>
    !listed(program.outputs, name) && abbreviates(name, program.outputs, program);
  if (parsed.options.some(shortened)) use.does("unknown");
  program.check?.(use);
  if (takesOrders(program) && mayHideOption(args, parsed)) {
    draft.findings.push({ risk: "high", reason: `an argument of ${draft.action} is known only when it runs` });
  }
}

function judgeSubcommand(program: Program, use: Use, draft: Draft): boolean {
  const position = program.before ?? 0;
  const verb = use.operands[position];
  if (!program.sub || !verb) return false;
  const entry = lookUp(program.sub, verb.text);
  if (verb.dynamic || verb.glob) use.does("unknown");
  if (entry === undefined) {
    if (program.does === "unknown" && /^[a-z][a-z-]{0,24}$/.test(verb.text)) draft.action += ` ${verb.text}`;
    return false;
  }
  // An option that the table lacks may take this word as its value, which makes the next one the subcommand.
  const previous = use.args[use.args.indexOf(verb) - 1]?.text ?? "";
  const next = /^-[^=]+$/.test(previous) && lookUp(program.sub, use.operands[position + 1]?.text ?? "");
  if (next && expand(next).does !== "reads" && expand(entry).does === "reads") use.does("unknown");

  draft.action += ` ${verb.text}`;
  const sub = expand(entry);
  const inherited = { unbundled: program.unbundled, values: program.values, ...sub };
  // Options before the subcommand are the program's: `git -C dir branch` is not `git branch -C`.
  judge(inherited, use.args.slice(use.args.indexOf(verb) + 1), draft);
  return true;
}

/** Whether some option would change its rating. */
function takesOrders({ flags, modes, outputs, check, guarded }: Program): boolean {
  return guarded ?? (flags ?? modes ?? outputs ?? check) !== undefined;
}

function mayHideOption(args: Arg[], { options }: Options): boolean {
  const end = args.findIndex(({ text }) => text === "--");
  const values = new Set(options.map(({ value }) => value));
  return (end < 0 ? args : args.slice(0, end)).some(
    (arg) => arg.loose === "words" || (arg.loose === "word" && !values.has(arg) && !/^--[\w-]+=/.test(arg.text)),
  );
}
