import type { AgentOptions } from "@evolver/agent";
import type { Episode, Llm, Memory } from "@evolver/core";
import type { Task as DescribedCommand } from "../../speed/corpus.ts";

/** One task as it went: the agent's first turn, and then one for each time that it was told the job was not done. */
export type Turns = [Episode, ...Episode[]];

/** The memory of one arm (one condition of the experiment). All that it knows is in a folder. */
export interface ArmMemory {
  /** The agent's options with this memory in them. */
  equip(options: AgentOptions & { llm: Llm }): AgentOptions;
  /** Called after a task has been scored. `llm` is absent when the model is too small to learn with. */
  learn(turns: Turns, llm?: Llm): Promise<void>;
  addUnrelated(entries: DescribedCommand[]): Promise<void>;
  close?(): Promise<void>;
}

/** For an arm that shows no memory block, and so needs no word on one in its prompt. */
export const NO_MEMORY_LAYER = { layers: { memory: false } } as const;

/** For a memory that the agent must not write to. */
export const recordNothing: Memory["record"] = async ({ id }) => ({ id: String(id), duplicate: false });

/** The runs in which an agent did what each entry describes. */
export function unrelatedEpisodes(entries: DescribedCommand[]): Episode[] {
  return entries.map(({ text, command }, index) => ({
    id: `unrelated-${index}`,
    query: text,
    steps: [{ tool: "ssh_execute", input: { command }, ok: true }],
    outcome: { status: "success", source: "verifier" },
  }));
}
