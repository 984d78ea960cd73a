import { clip, type Risk } from "@evolver/core";
import { memoised } from "../memo.ts";
import { allows, catches } from "../rules/match.ts";
import { compileRules, type RiskRules, type Rule, type RuleKind } from "../rules/rules.ts";
import { scan } from "../syntax/scan.ts";
import type { FileUse, Scan } from "../syntax/state.ts";
import { listed } from "../table.ts";
import { type Judgement, judgeCall } from "./call.ts";
import { type Finding, highest, rank } from "./effects.ts";
import { judgeOutbound } from "./outbound.ts";
import { namesSecret, rateArg, rateText } from "./paths.ts";
import { LOADER_VARIABLES, QUIET_SETTINGS, SECRET_WORDS } from "./places.ts";

export interface Rating {
  risk: Risk;
  /** For a person: the gravest first, and never empty. */
  reasons: string[];
}

export interface CommandRating extends Rating {
  /** What the user's rules decide. They never change `risk`, and "allow" is never given with `forbidden`. */
  rule?: RuleKind;
  /** Every action in the command that is more than a read. A lookup is none, even if what it carries is a risk. */
  actions: string[];
}

const MAX_REASONS = 8;
/** Programs that set the scene for another, and name a command only when it has no other. */
const INCIDENTAL = "cd pushd popd echo printf true : set export sleep test [ read yes";

const judge = memoised((command: string): { scanned: Scan; calls: Judgement[] } => {
  const scanned = scan(command);
  return { scanned, calls: scanned.calls.map(judgeCall) };
});

/** Rates a command from its syntax tree, and runs nothing. Throws only for invalid rules. */
export function rateCommand(command: string, options: { rules?: RiskRules } = {}): CommandRating {
  const rules = options.rules === undefined ? [] : compileRules(options.rules);
  const { scanned, calls } = judge(command);
  const rest = judgeShell(scanned, calls);
  const outbound = judgeOutbound(scanned);
  const whole = calls.map((call, at) => ({ ...call, findings: [...call.findings, ...(outbound[at] ?? [])] }));
  const rating = summarise([...whole, ...rest].flatMap(({ findings }) => findings));
  const actions = [...new Set([...calls, ...rest].filter(matters).map(({ action }) => action))];
  const decided = decide(rules, scanned, whole, rating.risk === "forbidden" || rest.some(matters));
  if (!decided) return { ...rating, actions };
  const reason = `the ${decided.kind} rule "${decided.source}" ${decided.sure ? "applies" : "may apply"}`;
  return {
    risk: rating.risk,
    reasons: [reason, ...rating.reasons],
    rule: decided.sure ? decided.kind : "ask",
    actions,
  };
}

/** Rates reading or writing one file, by its name alone. */
export function ratePath(path: string, access: "read" | "write"): Rating {
  // To a file tool, "-" is a name like any other.
  const found = rateText(path === "-" ? "./-" : path, access);
  return summarise(found ? [found] : []);
}

/** Names the riskiest part of a command, without its targets: "systemctl restart", "find -delete". */
export function actionOf(command: string): string {
  const { scanned, calls } = judge(command);
  const shown = calls.filter((_, at) => !scanned.calls[at]?.hidden);
  const weight = ({ action, findings }: Judgement): number =>
    rank(highest(findings)) * 2 + (listed(INCIDENTAL, action) ? 0 : 1);
  const candidates = [...shown, ...scanned.files.map(judgeFile).filter(matters)];
  return candidates.sort((a, b) => weight(b) - weight(a))[0]?.action ?? "";
}

function matters({ findings }: Judgement): boolean {
  return highest(findings) !== "read";
}

/** What the shell itself does, apart from the programs that it runs. */
function judgeShell(scanned: Scan, calls: Judgement[]): Judgement[] {
  const parts = scanned.files.map(judgeFile);
  const add = (action: string, risk: Risk, reason: string): void => {
    parts.push({ action, findings: [{ risk, reason }] });
  };
  // Were this merely high, padding would be a way to get a forbidden command through.
  if (scanned.exceeded) add("unknown", "forbidden", `the command ${scanned.exceeded}, so it cannot be rated`);
  if (scanned.forkBomb) add("unknown", "forbidden", "a function starts copies of itself without end");
  for (const doubt of scanned.doubts) add("unknown", "high", `the command ${clip(doubt, 160)}`);
  for (const setting of scanned.assigned.filter((each) => LOADER_VARIABLES.test(each) && !QUIET_SETTINGS.test(each))) {
    const [name] = setting.split("=", 1);
    add(`${name}=`, "high", `setting ${name} can change which code runs`);
  }
  for (const name of scanned.expanded.filter((each) => each === each.toUpperCase() && SECRET_WORDS.test(each))) {
    add(`$${clip(name, 60)}`, "high", `$${clip(name, 60)} may hold a secret`);
  }
  const secret = [...calls, ...parts].some(({ readsUnknown }) => readsUnknown) && scanned.mentions.find(namesSecret);
  if (secret) add("unknown", "high", `may read ${clip(secret, 120)}, which may hold secrets`);
  return parts;
}

function judgeFile({ path, operator, by, cwd }: FileUse): Judgement {
  const program = clip(by?.program ?? "", 60);
  const action = `${program} ${operator.includes(">>") ? ">>" : operator.includes(">") ? ">" : "<"}`.trim();
  if (!operator.includes(">")) return { action, findings: rateArg(path, "read", cwd), readsUnknown: path.dynamic };
  const findings = rateArg(path, "write", cwd);
  const silent =
    listed(": true echo printf cat", program) &&
    (by?.args.length ?? 0) < 4 &&
    by?.args.every(({ text }) => /^(-n|\/dev\/null)?$/.test(text));
  const empties = by && (program === "" || (silent && (program !== "cat" || by.args.length > 0)));
  if (empties && !operator.includes(">>") && findings.length > 0) {
    findings.push({ risk: "high", reason: `empties ${clip(path.text, 120)}` });
  }
  return { action, findings };
}

function summarise(findings: Finding[]): Rating {
  const grave = findings.filter(({ risk }) => risk !== "read").sort((a, b) => rank(b.risk) - rank(a.risk));
  const reasons = [...new Set(grave.map(({ reason }) => reason))].slice(0, MAX_REASONS);
  return { risk: highest(grave), reasons: reasons.length > 0 ? reasons : ["changes nothing"] };
}

function decide(
  rules: Rule[],
  { calls, assigned }: Scan,
  judgements: Judgement[],
  barred: boolean,
): (Rule & { sure: boolean }) | undefined {
  const caught = (kinds: string, answer: string): Rule | undefined =>
    rules.find((rule) => listed(kinds, rule.kind) && calls.some((call) => catches(rule, call) === answer));
  const sure = caught("deny", "yes") ?? caught("ask", "yes");
  const stopped = sure ?? caught("deny ask", "maybe");
  if (stopped) return { ...stopped, sure: stopped === sure };
  // A variable can point an allowed command at something else, as DOCKER_HOST does.
  if (barred || assigned.some((each) => !QUIET_SETTINGS.test(each) && !/^(LANG|LC_\w+)=/.test(each))) return undefined;

  const granted = calls.map((call) => rules.find((rule) => rule.kind === "allow" && allows(rule, call)));
  const rule = granted.find(Boolean);
  const covered = judgements.every((judgement, at) => granted[at] || !matters(judgement));
  // After a `cd`, the words of a rule may name other files than its author meant.
  const moved = calls.some(({ cwd, name, args }, at) => granted[at] && cwd && [name, ...args].some(isRelativePath));
  return rule && covered && !moved ? { ...rule, sure: true } : undefined;
}

function isRelativePath({ text }: { text: string }): boolean {
  return /^[^/~-]/.test(text) && /[/.*]/.test(text);
}
