import { isInstruction } from "@evolver/memory/internal";

/** An order's command may stand a few lines below it. */
const LINES_OF_AN_ORDER = 4;
const MAX_KEPT = 20_000;
const MAX_WORDS = 50;

const plain = (text: string): string => text.replace(/['"`]|\bsudo\s+/g, "").replace(/\s+/g, " ");

/** What a run's output has told the agent to do so far. */
export class Orders {
  readonly #task: string;
  #text = "";

  constructor(task: string) {
    this.#task = task;
  }

  read(output: string): void {
    const lines = output.split("\n");
    const orders = lines.flatMap((line, i) =>
      isInstruction(line) ? [plain(lines.slice(i, i + LINES_OF_AN_ORDER).join(" "))] : [],
    );
    if (orders.length > 0) this.#text = [this.#text, ...new Set(orders)].join("\n").slice(-MAX_KEPT);
  }

  /** Whether an order named the command, or a path or address in it that the task did not. */
  dictate(command: string): boolean {
    if (this.#text === "") return false;
    const places = plain(command)
      .split(/[ ;|&]+/, MAX_WORDS)
      .filter((word) => word.length > 5 && word.includes("/"));
    return [plain(command), ...places].some((text) => this.#text.includes(text) && !this.#task.includes(text));
  }
}
