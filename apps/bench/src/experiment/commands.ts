import { type Command, Option } from "commander";
import { wholeNumber } from "../whole-number.ts";

const names = (text: string): string[] => [...new Set(text.split(/[\s,]+/).filter(Boolean))];

export function addExperiment(program: Command): void {
  const actions = (): Promise<typeof import("./actions.ts")> => import("./actions.ts");
  const experiment = program.command("experiment").description("measure a learning curve on the gym");

  experiment
    .command("run", { isDefault: true })
    .description("run a stream of tasks under each arm; the same command resumes it")
    .requiredOption("--model <name>", "openai:NAME or anthropic:NAME")
    .requiredOption("--out <folder>", "holds the runs, the report and the chart")
    .option("--base-url <url>", "a compatible server; EVOLVER_API_KEY is its key")
    .option("--arms <names>", "some of none, similar, notes, evolver", names)
    .option("--incidents <names>", "ids, or all, runbook, unwritten, tuning, held-out", names, ["all"])
    .option("--sites <n>", "how many sites the incidents are spread over", wholeNumber(1, 3), 3)
    .option("--rounds <n>", "how often each incident is met", wholeNumber(1, 40), 4)
    .option(
      "--changed-rounds <n>",
      "further rounds, after the sites or their rules have changed",
      wholeNumber(0, 10),
      1,
    )
    .option("--seed <n>", "picks another stream", wholeNumber(0, 99), 0)
    .option("--steps <n>", "the most tool calls in a run", wholeNumber(1, 200), 15)
    .addOption(
      new Option(
        "--taught-by <folder>",
        "meet another experiment's incidents again, with the memories that it built",
      ).conflicts(["incidents", "sites", "changedRounds"]),
    )
    .option("--unrelated <folder>", "first add 1,000 of NL2Bash's commands to each memory")
    .option("--constrained", "hold a small model to JSON replies and the shell tool", false)
    .option("--temperature <t>", "for openai: models", Number)
    .addOption(new Option("--embedder <name>", "for Evolver's recall").choices(["local"]))
    .addOption(
      new Option("--lifelong <folder>", "take LifelongAgentBench's valid tasks instead").conflicts([
        "incidents",
        "taughtBy",
      ]),
    )
    .option("--limit <n>", "take only the first batches of tasks", wholeNumber(1, 1e6))
    .option("--parallel <n>", "how many arms run at once", wholeNumber(1, 4), 1)
    .option("--minutes <n>", "begin no task after this long", wholeNumber(1, 1e6))
    .option("--json", "print the report as one line of JSON")
    .action(async (options) => (await actions()).run(options));

  experiment
    .command("apply <folder>")
    .description("apply the lessons that Evolver learned there to new seeds and to look-alikes, with no model")
    .option("--rounds <n>", "how often each incident is met", wholeNumber(1, 40), 2)
    .option("--json", "print each result as a line of JSON")
    .action(async (folder, options) => (await actions()).apply(folder, options));

  experiment
    .command("report <folder>")
    .description("report on the runs so far, and draw the chart")
    .option("--json", "print the report as one line of JSON")
    .action(async (folder, options) => (await actions()).report(folder, options));
}
