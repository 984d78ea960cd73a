import { mapStrings, type Plugin, type ToolCall } from "@evolver/core";
import { type Call, createRunRedactor, type RunRedactor } from "@evolver/redact";
import type { RunEntry, RunEvent } from "../../contract/runs.ts";

/** Fields that identify or classify. Outside a call's arguments, they are left as they are. */
// biome-ignore format: one list
const NAMES = new Set([
  "type", "id", "callId", "runId", "name", "tool", "via", "purpose", "model", "host", "hosts", "channel", "startedAt",
  "startsAt", "shown", "kind", "code", "risk", "rule", "effect", "by", "status", "source", "stop", "arm", "user",
  "lesson", "fixKey", "result", "continues",
]);

/**
 * Redacts one run's events again before they are stored, as its episode is: by the memory's own redactor, and with
 * the secrets that the run has met since an event was sent.
 */
export class LogRedactor {
  /** Gives it the secrets that only the agent has seen, such as those in a file that was never shown. */
  readonly plugin: Plugin;
  readonly #own: RunRedactor;
  readonly #calls = new Map<string, Call>();
  #agents = (text: string): string => text;

  constructor(redact: (text: string) => string, hosts: string[]) {
    this.#own = createRunRedactor(redact);
    for (const host of hosts) this.#own.secrets?.addName(host);
    this.plugin = {
      name: "run-log",
      context: (run) => {
        this.#agents = run.redact;
        return undefined;
      },
    };
  }

  /** Entries must be given in order. Pieces of one text stay apart, unless something in it has to be hidden. */
  entries(entries: RunEntry[]): RunEntry[] {
    return inTexts(entries).flatMap((pieces) => {
      const last = pieces.at(-1) as RunEntry;
      const { event } = last;
      if (event.type !== "text" && event.type !== "tool-output") return { ...last, event: this.#event(event) };
      const call = event.type === "tool-output" && this.#calls.get(event.callId);
      if (call && this.#own.printsSecret(call)) return [];
      const whole = pieces.map((piece) => pieceOf(piece.event)?.text).join("");
      const text = this.#text(whole);
      if (text === whole) return pieces;
      return { ...last, event: event.type === "text" ? { ...event, delta: text } : { ...event, text } };
    });
  }

  /** Any plain data. */
  value<T>(value: T, key = ""): T {
    if (key === "input") return mapStrings(this.#own.value(value), (text) => this.#agents(text));
    if (typeof value === "string") {
      if (NAMES.has(key)) return value;
      return this.#text(key === "diff" ? this.#own.diff(value) : value) as T;
    }
    if (Array.isArray(value)) return value.map((item) => this.value(item, key)) as T;
    if (typeof value !== "object" || value === null) return value;
    // A label may be called anything, and only `user` is a name.
    const keyOf = (name: string): string => (key === "labels" && name !== "user" ? "" : name);
    return Object.fromEntries(
      Object.entries(value).map(([name, child]) => [name, this.value(child, keyOf(name))]),
    ) as T;
  }

  #event(event: RunEvent): RunEvent {
    if (event.type === "tool-call") this.#calls.set(event.call.id, sourceOf(event.call));
    if (event.type === "run-end") {
      const steps = event.episode.steps.map((step) => this.#printed(step, step));
      return this.value({ ...event, episode: { ...event.episode, steps } });
    }
    if (event.type !== "tool-result") return this.value(event);
    return this.value({ ...event, result: this.#printed(this.#calls.get(event.callId), event.result) });
  }

  /** What a call printed may be a secret only because of what the call was. */
  #printed<T extends { ok: boolean; output?: string }>(call: Call | undefined, result: T): T {
    const { output, ok } = result;
    return call && output && this.#own.printsSecret(call)
      ? { ...result, output: this.#own.output(call, output, ok) }
      : result;
  }

  #text(text: string): string {
    return this.#agents(this.#own.text(text));
  }
}

function sourceOf({ name, input }: ToolCall): Call {
  return { tool: name, input };
}

function pieceOf(event: RunEvent): { of: string; text: string } | undefined {
  if (event.type === "text") return { of: "", text: event.delta };
  return event.type === "tool-output" ? { of: `call ${event.callId}`, text: event.text } : undefined;
}

/** Groups the entries that were streamed one after another as one text. Any other is alone in its group. */
function inTexts(entries: RunEntry[]): RunEntry[][] {
  const groups: RunEntry[][] = [];
  let open: string | undefined;
  for (const entry of entries) {
    const of = pieceOf(entry.event)?.of;
    if (of !== undefined && of === open) groups.at(-1)?.push(entry);
    else groups.push([entry]);
    open = of;
  }
  return groups;
}
