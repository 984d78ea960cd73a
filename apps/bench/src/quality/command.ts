import { Argument, type Command } from "commander";
import type { QualityOptions } from "./suites.ts";

const SUITES = ["replay", "recall", "classify", "gate", "cost"] as const;

export function addQuality(program: Command): void {
  program
    .command("quality")
    .description("how often learning, recall, classification and the gate are right")
    .addArgument(new Argument("<suite>").choices(SUITES))
    .requiredOption("--data <folder>", "holds intercode/, nl2bash/, unrelated/, stackexchange/ and lifelong-os/")
    .option("--embedder", "use the local embedder, for recall and classify")
    .option("--json", "print one line of JSON")
    .action(async (suite: (typeof SUITES)[number], options: QualityOptions) => {
      const figures = await (await import("./suites.ts"))[suite](options);
      if (options.json) console.log(JSON.stringify({ suite, figures }));
      else
        for (const { name, value, of } of figures) console.log(`${value.toFixed(1).padStart(7)}  ${name} (of ${of})`);
    });
}
