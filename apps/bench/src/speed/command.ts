import { homedir } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { wholeNumber } from "../whole-number.ts";
import { CONTESTANTS, type ContestantName } from "./contestants/names.ts";

const list =
  <T>(parse: (item: string) => T) =>
  (text: string): T[] =>
    text.split(",").map((item) => parse(item.trim()));

function contestant(name: string): ContestantName {
  if (Object.hasOwn(CONTESTANTS, name)) return name as ContestantName;
  throw new InvalidArgumentError(`Choose from ${Object.keys(CONTESTANTS).join(", ")}.`);
}

export function addSpeed(program: Command): void {
  const speed = program.command("speed").description("recall and learning speed, beside other memory libraries");
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "evolver", "speed");
  const command = (name: string, description: string): Command =>
    speed
      .command(name, { isDefault: name === "race" })
      .description(description)
      .requiredOption("--data <folder>", "holds the data sets that docs/figures.md lists")
      .option("--json", "end with one line of JSON");

  command("race", "the same texts and vectors in every contestant, which take turns")
    .option("--sizes <list>", "how many memories to measure at", list(wholeNumber(100, 1e6)), [10_000, 100_000])
    .option("--with <list>", Object.keys(CONTESTANTS).join(", "), list(contestant), [
      "sqlite",
      "mem0",
      "langgraph",
      "mastra",
      "orama",
    ])
    .option("--queries <n>", "how many to time at each size", wholeNumber(1, 1e4), 200)
    .option("--cache <folder>", "keeps the peers and the embeddings between runs", cache)
    .action(async (options) => (await import("./race.ts")).race(options));
  command("workers", "how fast a backlog in Postgres is learned")
    .option("--workers <list>", "how many processes", list(wholeNumber(1, 64)), [1, 2, 4])
    .option("--episodes <n>", "the size of the backlog", wholeNumber(1, 1e6), 3000)
    .option("--model-ms <n>", "a wait in each episode, as a model call would add", wholeNumber(0, 20_000), 0)
    .option("--latency-ms <n>", "a delay in each round trip to the server", wholeNumber(0, 1000), 0)
    .action(async (options) => (await import("./workers.ts")).workers(options));
  command("steps", "what a step of a long run costs to learn, beside an episode of one step").action(async (options) =>
    (await import("./steps.ts")).steps(options),
  );
  speed.command("serve", { hidden: true }).action(async () => (await import("./serve.ts")).serve());
}
