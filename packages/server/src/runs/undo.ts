import { undoFile } from "@evolver/agent";
import { coded, EvolverError, messageOf } from "@evolver/core";
import { withdrawSuccess } from "@evolver/learn";
import { digest } from "@evolver/memory";
import type { Caller } from "../access/callers.ts";
import type { RunEvent } from "../contract/runs.ts";
import type { UndoPlan } from "../contract/undo.ts";
import type { ServerAgent, Settings } from "../options.ts";
import { changingCommands } from "./changing-commands.ts";
import { runWithEvents } from "./run-events.ts";
import type { Runs } from "./runs.ts";

type Planned = Awaited<ReturnType<Required<ServerAgent>["planUndo"]>>;
type ShownFile = UndoPlan["files"][number];

/** Takes back the changes that runs made to files. */
export class Undos {
  readonly #settings: Settings;
  readonly #runs: Runs;
  readonly #closing: AbortSignal;
  /** The ids of the runs that are being undone. */
  readonly #busy = new Set<string>();

  constructor(settings: Settings, runs: Runs, closing: AbortSignal) {
    this.#settings = settings;
    this.#runs = runs;
    this.#closing = closing;
  }

  async plan(caller: Caller, runId: string): Promise<UndoPlan> {
    const { planned, events } = await this.#read(caller, runId);
    return { files: planned.map(shown), commands: changingCommands(events), digest: digestOf(planned) };
  }

  /** A file that is refused or fails does not stop the others. */
  async apply(caller: Caller, runId: string, seen: string | undefined): Promise<ShownFile[]> {
    const { agent, planned } = await this.#read(caller, runId);
    if (this.#busy.has(runId))
      throw new EvolverError("conflict", coded("undo_under_way")`This run is being undone already.`);
    if (seen !== undefined && seen !== digestOf(planned)) {
      throw new EvolverError(
        "conflict",
        coded("undo_plan_changed")`The files have changed since they were shown. Nothing was undone.`,
      );
    }
    const options = agent.options({ scope: caller.scope, hosts: caller.hosts });
    const files: ShownFile[] = [];
    this.#busy.add(runId);
    try {
      for (const file of planned) {
        // A shutdown starts no further file, and lets the one that is being written finish.
        const signal = this.#closing.aborted ? this.#closing : undefined;
        const result = "diff" in file ? await undoFile(file, options, { runId, signal }) : { undone: false };
        files.push({ ...shown(file), ...result });
      }
    } finally {
      this.#busy.delete(runId);
    }
    if (files.some(({ undone }) => undone)) await this.#tellMemory(caller, runId);
    return files;
  }

  async #read(caller: Caller, runId: string): Promise<{ agent: ServerAgent; planned: Planned; events: RunEvent[] }> {
    const { agent } = this.#settings;
    const { run, events } = await runWithEvents(this.#runs, caller, runId);
    if (!agent?.planUndo) throw new EvolverError("unsupported", "This server keeps no record of changes to files.");
    if (run.state !== "ended")
      throw new EvolverError("conflict", coded("undo_running")`The run is still going. Wait for it, or cancel it.`);
    const planned = await agent.planUndo({ scope: caller.scope, runId, signal: this.#closing });
    return { agent, events, planned: planned.filter(({ host }) => caller.hosts.includes(host)) };
  }

  async #tellMemory(caller: Caller, runId: string): Promise<void> {
    try {
      await withdrawSuccess(caller.evolver, runId);
      await this.#runs.refresh(caller, runId);
    } catch (error) {
      this.#settings.warn("undo_not_recorded", `The memory was not told of the undo: ${messageOf(error)}`);
    }
  }
}

function shown(file: Planned[number]): ShownFile {
  if (!("diff" in file)) return file;
  const { host, path, action, sudo, diff } = file;
  return { host, path, action, sudo, diff };
}

/** Only of what would be written: the reason why a host is not reached may differ from one moment to the next. */
function digestOf(planned: Planned): string {
  return digest(JSON.stringify(planned.filter((file) => "diff" in file).map(shown)));
}
