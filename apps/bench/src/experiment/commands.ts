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
    .option("--arms <names>", "some of none, recent, similar, evolver", names)
    .option("--incidents <names>", "ids, or all, tuning, held-out", names, ["all"])
    .option("--sites <n>", "how many sites the incidents are spread over", wholeNumber(1, 3), 3)
    .option("--rounds <n>", "how often each incident is met", wholeNumber(1, 40), 4)
    .option("--changed-rounds <n>", "further rounds, after the sites have changed", wholeNumber(0, 10), 1)
    .option("--seed <n>", "picks another stream", wholeNumber(0, 99), 0)
    .option("--steps <n>", "the most tool calls in a run", wholeNumber(1, 200), 15)
    .option("--primed", "start every memory from an operator's fixes on other seeds", false)
    .option("--constrained", "hold a small model to JSON replies and the shell tool", false)
    .option("--temperature <t>", "for openai: models", Number)
    .option("--learn-with-model", "let Evolver use the model for learning too", false)
    .addOption(new Option("--embedder <name>", "for Evolver's recall").choices(["local"]))
    .addOption(
      new Option("--lifelong <folder>", "take LifelongAgentBench's valid tasks instead").conflicts([
        "incidents",
        "primed",
      ]),
    )
    .option("--limit <n>", "take only the first tasks", wholeNumber(1, 1e6))
    .option("--parallel <n>", "how many arms run at once", wholeNumber(1, 4), 1)
    .option("--minutes <n>", "begin no task after this long", wholeNumber(1, 1e6))
    .option("--json", "print the report as one line of JSON")
    .action(async (options) => (await actions()).run(options));

  experiment
    .command("report <folder>")
    .description("report on the runs so far, and draw the chart")
    .option("--json", "print the report as one line of JSON")
    .action(async (folder, options) => (await actions()).report(folder, options));
}
