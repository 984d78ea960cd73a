import type { Command } from "commander";
import { wholeNumber } from "../whole-number.ts";

export function addLoad(program: Command): void {
  const load = program.command("load").description("many clients recording and recalling through one server");
  load
    .command("run", { isDefault: true })
    .description("exits 1 on any error, miscount or growth in memory")
    .option("--clients <n>", "each has one request in flight", wholeNumber(1, 500), 50)
    .option("--seconds <n>", "how long they go on", wholeNumber(3, 3_600), 60)
    .option("--json", "print the result as JSON")
    .action(async (options) => (await import("./run.ts")).runLoad(options));
  load.command("serve", { hidden: true }).action(async () => (await import("./server.ts")).serveForLoad());
}
