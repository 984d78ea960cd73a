import type { Step } from "@evolver/core";
import { errorLines } from "@evolver/memory/text";
import { statementsIn } from "@evolver/shell";
import type { StatementReading, StepReading } from "../../api/reader.ts";
import { readStatement } from "./read-statement.ts";
import { shareOutput } from "./share-output.ts";

/** A call with more statements is a script, and is kept whole. So is one with more than its share of a run's. */
const MAX_STATEMENTS = { call: 100, run: 4_000 };

type Part = StatementReading & { complaints: string; exitCode?: number };

/**
 * Pure. The statements of a call that ran, each with its own output and verdict. The exit code speaks only for the
 * last of them. Nothing when it is one statement, or when it stopped at one that cannot be told.
 */
export function splitCall(command: string, step: Step, calls: number): Pick<StepReading, "statements" | "size"> {
  const found = statementsIn(command);
  if (found.length < 2 || found.length > Math.min(MAX_STATEMENTS.call, MAX_STATEMENTS.run / calls)) return {};
  const outputs = shareOutput(
    found.map(({ text }) => readStatement(text, "")),
    step.output ?? "",
  );
  const chains: Part[][] = [];
  for (const [i, { text, joint }] of found.entries()) {
    const { own = "", nearby = "", complaints = "", exitCode } = outputs[i] ?? {};
    if (joint !== "&&") chains.push([]);
    const place = { joint: chains.at(-1)?.[0]?.joint ?? joint, chain: chains.length - 1 };
    chains.at(-1)?.push({ ...readStatement(text, own), ...place, output: own, nearby, complaints, exitCode });
  }

  const passed = step.ok && !step.exitCode;
  const stopsAtFailure = found.some(({ text }) => /^set -\w*e|^set -o errexit/.test(text));
  const mayExit = stopsAtFailure || found.some(({ text }) => /(?:^|[\s;{])exit\b/.test(text));
  const lastRun = passed || !mayExit ? chains.length - 1 : chains.findLastIndex((chain) => chain.some(complains));
  if (lastRun < 0 || (!passed && /timed out/i.test(step.output ?? "") && step.exitCode === undefined)) return {};
  const statements = chains.slice(0, lastRun + 1).flatMap((chain, i) => {
    const code = chain.at(-1)?.exitCode;
    const known = code === undefined ? (stopsAtFailure && chain.length === 1) || undefined : code === 0;
    return judged(chain, i === lastRun ? passed : known);
  });
  return {
    statements: statements.map(({ complaints: _, exitCode: __, ...statement }) => statement),
    size: found.length,
  };
}

const complains = ({ complaints }: Part): boolean => errorLines(complaints).length > 0;

/** The statements of one `&&` chain that ran. `passed` is how the chain ended, if that is known. */
function judged(chain: Part[], passed: boolean | undefined): Part[] {
  const failingAt = (at: number): Part[] => chain.slice(0, at + 1).map((part, i) => ({ ...part, ok: i < at }));
  if (passed) return chain.map((part) => ({ ...part, ok: true }));
  const complainer = chain.findIndex(complains);
  if (complainer >= 0) return failingAt(complainer);
  if (passed === undefined) return chain;

  const [first, last] = [chain[0], chain.at(-1)] as [Part, Part];
  const silent = chain.every(({ nearby }) => errorLines(nearby).length === 0);
  if (chain.length === 1 || (last.effect === "look" && (silent || last.traits?.includes("probe"))))
    return failingAt(chain.length - 1);
  if (silent && first.traits?.includes("guard") && !first.traits.includes("setting") && last.nearby.trim() === "")
    return failingAt(0);
  // Any of them may have failed, so they stand or fall together.
  const output = chain.find(({ nearby }) => nearby !== "")?.nearby ?? "";
  const whole = readStatement(chain.map(({ command }) => command).join(" && "), output);
  return [{ ...first, ...whole, output, nearby: output, ok: false }];
}
