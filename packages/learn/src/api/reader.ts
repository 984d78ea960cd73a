import type { Episode, Step } from "@evolver/core";
import type { HostObservation } from "@evolver/memory";

/** What a reader can tell about a step, beyond whether it changes something. */
export type Trait =
  /** It puts an earlier change into effect, as a restart does. */
  | "activates"
  /** It lays the ground for another change, and fixes nothing alone, as `mkdir` does. */
  | "prepares"
  /** It refreshes an index for later calls of the same program, as `apt update` does. */
  | "refreshes"
  /** Its failure is news about the host, and no mistake. */
  | "probe"
  /** Its failure after a start can only mean that the start did not work. */
  | "health-probe"
  /** An unknown program that may be the site's own check, if the run repeats it at the end. */
  | "may-be-check"
  /** Its output blames the call itself, as a usage message does. */
  | "misused"
  /** Doing it again to the same things is another change, not another try. */
  | "not-a-retry"
  /** It changes what later steps do. */
  | "setting"
  | "sets-folder"
  | "sets-variable"
  | "lists-processes"
  /** It takes something out of service until an activation brings it back. */
  | "stops"
  /** A look that may fail, and so decides whether what is chained to it runs. */
  | "guard"
  | "waits"
  /** Its output is what a file holds, and so reports no error. */
  | "shows-file"
  /** A program that the risk gate does not know. */
  | "own-tool"
  /** Its arguments may be someone's personal data, so a lesson keeps slots in their place. */
  | "personal"
  /** It reads or edits one file, by which a lesson sums it up. */
  | "on-file"
  /** It does and shows nothing. */
  | "idle";

/** One step of a run, as a reader understands it. */
export interface StepReading {
  /** What a lesson keeps and shows: a shell command, or the text that `toolCall` makes. */
  command: string;
  effect: "look" | "change";
  /** Without its targets: "systemctl restart". By default, the tool's name. */
  action?: string;
  /** The argument that says what it is to do, such as "status". It is none of the operands. */
  verb?: string;
  /** The things that it acts on. */
  operands?: string[];
  /** The programs that a shell ran. */
  programs?: string[];
  /** A file that it writes from nothing. */
  overwrites?: string;
  traits?: Trait[];
  /** Where it ran, when its arguments say so. */
  host?: string;
  folder?: string;
  /** It failed, though the step says that it passed. */
  failed?: boolean;
  /** It did not run to its end, and is no evidence. */
  unfinished?: boolean;
  /** For a step of several statements, those that ran, and how many it had. */
  statements?: StatementReading[];
  size?: number;
}

export interface StatementReading extends Omit<StepReading, "statements" | "size" | "host" | "folder"> {
  /** Statements that were joined by `&&` have the same number, from 0. */
  chain: number;
  /** What stood before its chain. */
  joint: string;
  /** The output that is surely its own, and the stretch of output that holds all of its own. */
  output: string;
  nearby: string;
  /** Absent when nothing tells how it ended. */
  ok?: boolean;
}

/** Reads the steps of one kind of tool. Yours are asked first, then the one for shells, then the one for any tool. */
export interface StepReader {
  name: string;
  /** undefined for a step of another kind of tool. */
  read(step: Step, episode: Episode): StepReading | undefined;
  /** What its statements on one host show of that host. `proven` are those of a fix that worked. */
  describeHost?(statements: Statement[], proven: Statement[]): HostObservation;
  /** Whether a model's note names only what ran. `commands` are the run's, one to a line. */
  allowsNote?(note: string, commands: string, task: string): boolean;
}

/** A step that ran to its end, with all that the stages need to know of it. */
export interface Move
  extends Required<Pick<StepReading, "command" | "effect" | "action" | "operands" | "programs" | "traits">>,
    Pick<StepReading, "verb" | "overwrites"> {
  /** The command as a lesson keeps it: with its folder, and with its host when the run left the host of its task. */
  step: string;
  /** Equal for rewordings of one command, but not with and without `sudo`, or in another folder. */
  key: string;
  tool: string;
  /** The name of the reader that read it. */
  reader: string;
  ok: boolean;
  output: string;
  /** Signatures of the errors in its output. */
  errors: string[];
  /** In its one spelling. */
  host?: string;
  folder?: string;
  /** It must never be advice: it is forbidden, too long to keep, or was dictated by some output. */
  unfit: boolean;
  /** Absent when it is one statement. */
  statements?: Statement[];
}

/** What the statements of one step share. */
export interface Call {
  /** All of it, as a lesson keeps it. */
  step: string;
  size: number;
  /** All of its statements were joined by `&&`. */
  isChain: boolean;
  place?: { host?: string; folder?: string };
}

/** One look or change. `ok` is true unless it is known to have failed, and `output` is only what is surely its own. */
export interface Statement extends Move, Pick<StatementReading, "joint" | "nearby"> {
  call: Call;
  chain?: number;
  /** Something tells how it ended. */
  judged: boolean;
}
