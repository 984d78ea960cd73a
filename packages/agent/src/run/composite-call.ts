import {
  type CallReport,
  type CompositeContext,
  type CompositeResult,
  type CompositeTool,
  clip,
  clipMiddle,
  EPISODE_LIMITS,
  type JsonObject,
  nestsWithin,
  type ToolCall,
  unlessAborted,
  within,
} from "@evolver/core";
import { errorToResult, redactAndClipResult } from "./execute-tool.ts";
import type { Run } from "./state.ts";
import { runToolCall, type ToolCallReport } from "./tool-call.ts";

/** The characters that the model is shown of all a composite tool's calls together. */
const MAX_CALL_TEXTS = 12_000;
/** How long an interrupted tool has to say how far it came. Its running call gets five seconds to end. */
const GRACE_MS = 6_000;

export interface AnyCallReport extends ToolCallReport {
  /** A composite tool's own result, without those of its calls. */
  summary?: string;
  /** The answer with which a composite tool ends the run. */
  answer?: string;
  /** What a composite tool threw. */
  fault?: unknown;
}

export function runAnyCall(run: Run, call: ToolCall): Promise<AnyCallReport> {
  const tool = run.settings.tools.get(call.name);
  return tool && "compose" in tool ? runCompositeCall(run, tool, call) : runToolCall(run, call);
}

/** The call itself is no step of the episode. The calls that it makes are. */
async function runCompositeCall(run: Run, tool: CompositeTool, call: ToolCall): Promise<AnyCallReport> {
  const started = performance.now();
  const calls = new InnerCalls(run, call);
  let announced = false;
  function announce(): void {
    const input = nestsWithin(call.input, EPISODE_LIMITS.nesting) ? run.redactor.value(call.input) : {};
    if (!announced) run.events.emit({ type: "tool-call", call: { ...call, input } });
    announced = true;
  }

  let fault: unknown;
  let own: CompositeResult;
  try {
    const input = tool.parse(structuredClone(call.input));
    for (const secret of tool.secretsIn?.(input) ?? []) run.redactor.secrets?.add(secret);
    announce();
    const context = await contextFor(run, call, calls);
    const given = await unlessAborted(() => tool.compose(input, context), run.signal, GRACE_MS);
    own = { ...given, ...redactAndClipResult(run, given) };
  } catch (error) {
    fault = error;
    announce();
    own = run.signal.aborted ? { ok: false, output: run.notices.interrupted } : errorToResult(run, error);
  }
  const made = await calls.close();

  const { ok, output, check, applied, answer } = own;
  if (applied) run.applied.push({ ...applied, targets: applied.targets.map((text) => run.redactor.text(text)) });
  if (check !== undefined) run.toolCheck = { ok, command: check, steps: run.steps.length };
  const durationMs = Math.round(performance.now() - started);
  run.events.emit({ type: "tool-result", callId: call.id, result: { ok, output }, durationMs });
  const room = Math.floor(Math.min(MAX_CALL_TEXTS, run.contextWindow) / made.length);
  const content = [...made.map(({ heading, content }) => `${heading}\n${clipMiddle(content, room)}`), output];
  // After a failure, the error that is worth a recall is in the last call that ran.
  const ran = ok ? undefined : made.findLast((report) => report.ran)?.ran;
  return { content: content.join("\n\n"), ok, ran, summary: output, answer, fault };
}

async function contextFor(run: Run, { id: callId }: ToolCall, calls: InnerCalls): Promise<CompositeContext> {
  const { openMemory, patienceMs } = run.settings;
  // A tool that needs no memory still works without one.
  const memory =
    openMemory &&
    (await within(patienceMs, run.signal, openMemory).catch((error: unknown) => {
      run.signal.throwIfAborted();
      run.warn("memory_unavailable", `Working without memory: ${errorToResult(run, error).output}`);
      return undefined;
    }));
  return {
    host: run.request.host,
    labels: run.request.labels,
    memory,
    signal: run.signal,
    say: (text) => run.events.emit({ type: "tool-output", callId, text: `${run.redactor.text(text)}\n` }),
    call: (name, input, purpose) => calls.add(name, input, purpose),
  };
}

/** The calls of one composite call. They run one at a time, so that an operator never has two questions open. */
class InnerCalls {
  readonly #run: Run;
  readonly #outer: ToolCall;
  readonly #made: (ToolCallReport & { heading: string })[] = [];
  #last: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(run: Run, outer: ToolCall) {
    this.#run = run;
    this.#outer = outer;
  }

  add(name: string, input: JsonObject, purpose?: string): Promise<CallReport> {
    const report = this.#last.then(() => this.#make(name, input, purpose));
    this.#last = report;
    return report;
  }

  /** Waits for the call that is running. No other starts. */
  async close(): Promise<(ToolCallReport & { heading: string })[]> {
    this.#closed = true;
    await this.#last;
    return this.#made;
  }

  async #make(name: string, input: JsonObject, purpose?: string): Promise<CallReport> {
    const { steps, signal, redactor } = this.#run;
    const first = steps.length;
    if (this.#closed || signal.aborted || first >= EPISODE_LIMITS.steps) return {};
    const id = `${this.#outer.id}.${this.#made.length + 1}`;
    const report = await runToolCall(this.#run, { id, name, input }, { purpose });
    for (const step of steps.slice(first)) step.via = this.#outer.name;
    const text = typeof input.command === "string" ? `$ ${input.command}` : `${name} ${JSON.stringify(input)}`;
    this.#made.push({ ...report, heading: clip(redactor.text(text), 1_000) });
    const { ran, approved, edited } = report;
    return { ran: ran && { ...ran }, approved, edited };
  }
}
