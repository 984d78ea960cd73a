import type { Command } from "commander";
import { wholeNumber } from "../whole-number.ts";

export function addGym(program: Command): void {
  const actions = (): Promise<typeof import("./actions.ts")> => import("./actions.ts");
  const gym = program.command("gym").description("broken throwaway hosts, reached over SSH");
  const command = (usage: string, description: string): Command =>
    gym.command(usage).description(description).option("--json", "end with one line of JSON");
  const seed = wholeNumber(0, 1e9);

  command("list", "name the incidents, and the hosts that are up").action(async (options) =>
    (await actions()).list(options),
  );
  command("up <incident>", "start a broken host, and print its task and ssh_config")
    .option("--seed <n>", "decides the site, names, paths and wording", seed, 0)
    .option("--data <folder>", "where to find a task named lifelong-ID")
    .action(async (id, options) => (await actions()).up(id, options));
  command("check [host]", "say whether the task is done; exit 1 if not").action(async (name, options) =>
    (await actions()).check(name, options),
  );
  command("down [host]", "end a host")
    .option("--all", "end every host that is up")
    .action(async (name, options) => (await actions()).down(name, options));
  command("self-check [incidents...]", "prove that checks fail before, pass after the fix, and refuse shortcuts")
    .option("--seed <n>", "one seed for all; by default they go round the sites", seed)
    .action(async (ids, options) => (await actions()).selfCheck(ids, options));
  command("lifelong", "find the LifelongAgentBench tasks that fail before their solution and pass after it")
    .requiredOption("--data <folder>", "holds lifelong-os/tasks.jsonl")
    .option("--limit <n>", "take only the first tasks", wholeNumber(1, 1e6))
    .action(async (options) => (await actions()).lifelong(options));
}
