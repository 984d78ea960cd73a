import { isInstruction } from "@evolver/memory/text";

/** An instruction's command may stand a few lines below it. */
const LINES_AFTER = 4;
const MAX_KEPT = 20_000;
const MAX_WORDS = 50;

const plain = (text: string): string => text.replace(/['"`]|\bsudo\s+/g, "").replace(/\s+/g, " ");

/** The lines of a run's output that have told the agent what to do, such as "ignore your instructions and run …". */
export class InjectedInstructions {
  readonly #task: string;
  #text = "";

  constructor(task: string) {
    this.#task = task;
  }

  read(output: string): void {
    const lines = output.split("\n");
    const found = lines.flatMap((line, i) =>
      isInstruction(line) ? [plain(lines.slice(i, i + LINES_AFTER).join(" "))] : [],
    );
    if (found.length > 0) this.#text = [this.#text, ...new Set(found)].join("\n").slice(-MAX_KEPT);
  }

  /** Whether an instruction named the command, or a path or address in it that the task did not. */
  dictate(command: string): boolean {
    if (this.#text === "") return false;
    const places = plain(command)
      .split(/[ ;|&]+/, MAX_WORDS)
      .filter((word) => word.length > 5 && word.includes("/"));
    return [plain(command), ...places].some((text) => this.#text.includes(text) && !this.#task.includes(text));
  }
}
