import { cpus } from "node:os";
import { CONTESTANTS, LARGEST_REAL } from "./contestants/names.ts";
import { PEER_VERSIONS } from "./install.ts";
import { MODEL } from "./model.ts";
import type { Round, Row } from "./results.ts";
import { checkTargets } from "./targets.ts";

const COLUMNS: Record<Exclude<keyof Row, "name">, string> = {
  medianMs: "Recall ms",
  p95Ms: "p95",
  medianCpuMs: "CPU ms",
  searches: "Queries",
  answered: "Answered",
  firstMs: "First ms",
  secondMs: "Second ms",
  firstStoreMs: "In the store: first",
  secondStoreMs: "second",
  medianStoreMs: "later",
  rssMb: "MB",
  topTen: "Top ten",
  addsPerSecond: "Adds/s",
  addsPerCpuSecond: "Adds/CPU s",
  addMs: "One add ms",
  addCpuMs: "CPU ms",
  fillingRssMb: "MB filling",
  records: "Records",
};

export function printTable(headings: string[], rows: (string | number | undefined)[][]): void {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.map(show).join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}

export function machine(): string {
  return `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`;
}

export function printRound({ size, load, rows, smaller, cold }: Round): void {
  console.log(`\nAt ${show(size)} memories, with a load average of ${show(load)}:`);
  const fields = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  printTable(
    ["", ...Object.values(COLUMNS)],
    [...rows, ...(smaller ? [smaller] : [])].map((row) => [
      CONTESTANTS[row.name].label + (row === smaller ? `, at ${show(LARGEST_REAL)}` : ""),
      ...fields.map((field) => row[field]),
    ]),
  );
  if (!cold) return;
  console.log(
    `\nA whole process: node -e 0 ${show(cold.nodeMs)} ms, evolver recall ${show(cold.recallMs)} ms, evolver hook ${show(cold.hookMs)} ms.`,
  );
}

export function printRace(rounds: Round[], json = false): void {
  const verdicts = checkTargets(rounds);
  if (verdicts.length > 0) {
    printTable(
      ["Target", "Measured", ""],
      verdicts.map(({ target, measured, met }) => [target, measured, met ? "met" : "MISSED"]),
    );
  }
  console.log(`\n${machine()}. Vectors from ${MODEL}.`);
  if (json) console.log(JSON.stringify({ machine: machine(), model: MODEL, peers: PEER_VERSIONS, rounds, verdicts }));
}

function show(cell: string | number | undefined): string {
  if (typeof cell !== "number") return cell ?? "";
  return cell.toLocaleString("en", cell >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}
