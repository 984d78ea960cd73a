import { type AssessedCall, type Episode, messageOf, type Plugin, type ToolResult } from "@evolver/core";
import { cleanResult } from "./execute.ts";
import type { Run } from "./run.ts";
import { untilAborted, within } from "./waiting.ts";

export async function gatherNotes(run: Run): Promise<string[]> {
  const notes = run.settings.plugins.map(async (plugin) => {
    try {
      const note = await within(run.settings.patienceMs, () => plugin.context?.(run.info), run.signal);
      return note ? [run.redactor.text(note)] : [];
    } catch (error) {
      if (!run.signal.aborted) warn(run, plugin, "context", error);
      return [];
    }
  });
  return (await Promise.all(notes)).flat();
}

/** The first objection to a call, if there is one. Plugins get a copy, so what was assessed is what runs. */
export async function askPlugins(run: Run, call: AssessedCall): Promise<string | undefined> {
  for (const plugin of run.settings.plugins.filter((each) => each.beforeTool)) {
    try {
      const objection = await untilAborted(run.signal, () => plugin.beforeTool?.(structuredClone(call), run.info));
      if (objection) return `${plugin.name}: ${objection.deny}`;
    } catch (error) {
      if (!run.signal.aborted) warn(run, plugin, "beforeTool", error);
      return `${plugin.name} could not check the call: ${messageOf(error)}`;
    }
  }
  return undefined;
}

export async function reviseResult(run: Run, call: AssessedCall, original: ToolResult): Promise<ToolResult> {
  let result = original;
  for (const plugin of run.settings.plugins.filter((each) => each.afterTool)) {
    try {
      const revised = await untilAborted(run.signal, () =>
        plugin.afterTool?.(structuredClone(call), { ...result }, run.info),
      );
      if (revised) result = cleanResult(run, revised);
    } catch (error) {
      // The hook may exist to hide something, so output that it never saw is not passed on.
      if (run.signal.aborted) return { ...result, output: run.notices.interrupted };
      warn(run, plugin, "afterTool", error);
    }
  }
  return result;
}

export async function announceEpisode(run: Run, episode: Episode): Promise<void> {
  for (const plugin of run.settings.plugins.filter((each) => each.afterRun)) {
    try {
      await within(run.settings.patienceMs, () => plugin.afterRun?.(structuredClone(episode)));
    } catch (error) {
      warn(run, plugin, "afterRun", error);
    }
  }
}

function warn(run: Run, plugin: Plugin, hook: keyof Plugin, error: unknown): void {
  run.warn("plugin_failed", `The plugin ${plugin.name} failed in ${hook}: ${messageOf(error)}`);
}
