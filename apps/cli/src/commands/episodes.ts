import { clipMiddle, type Step } from "@evolver/core";
import type { Episodes, EpisodeView } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import { learnPending } from "../parts/learn-pending.ts";
import { findEpisode } from "../parts/lookup.ts";
import type { Context } from "../program/context.ts";
import { fields } from "../terminal/fields.ts";
import { table } from "../terminal/table.ts";
import { bold, count, cyan, dim, green, indented, lines, red, type Text, utcTime } from "../terminal/text.ts";
import { labelList } from "../views/labels.ts";
import { outcomeLabel } from "../views/outcome.ts";

const OUTPUT_SHOWN = 600;

type ListFlags = NonNullable<Parameters<Episodes["list"]>[0]>;

export async function list(context: Context, flags: ListFlags): Promise<void> {
  const { episodes } = await openEvolver(context, "read");
  const { state, outcome, host, since, until, search, after, limit } = flags;
  const filter = { state, outcome, host, since, until, search };
  const page = await episodes.list({ ...filter, after, limit });
  const none = Object.values(filter).some(Boolean) ? "No episodes match." : "No episodes.";
  const row = (item: EpisodeView): Text[] => [
    cyan(item.id),
    utcTime(item.at),
    item.state === "learned" ? outcomeLabel(item.outcome) : red(item.state),
    item.episode?.host ?? "",
    item.episode?.query ?? dim("(pruned or forgotten)"),
  ];
  context.out.result(page, () =>
    page.items.length > 0 ? table(["id", "time", "outcome", "host", "task"], page.items.map(row)) : none,
  );
  if (page.next && !context.out.json) context.out.note(dim(`There are more: add --after ${page.next}`));
}

export async function show(context: Context, id: string): Promise<void> {
  const view = await findEpisode(await openEvolver(context, "read"), id);
  const { episode, learned } = view;
  context.out.result(view, () =>
    lines(
      [bold(view.id), "  ", outcomeLabel(view.outcome), dim(` · ${view.state} · ${utcTime(view.at)}`)],
      fields([
        ["task", episode?.query ?? "(pruned or forgotten)"],
        ["follows", episode?.continues],
        ["correction", episode?.correction],
        ["type", view.type],
        ["host", episode?.host],
        ["labels", labelList(episode?.labels)],
        ["channel", episode?.channel],
        ["shown", episode?.shown?.join(", ")],
        ["note", view.outcome.note],
        ["learned", learned?.summary],
        ["changed", learned?.changes.map((change) => `${change.id} ${change.change}`)],
        ["error", view.error, red],
      ]),
      ...(episode?.steps.map(stepDetail) ?? []),
      fields([["answer", episode?.answer]]),
    ),
  );
}

function stepDetail({ tool, input, output, ok, exitCode, host, hosts, effect, refused }: Step): Text {
  const where = hosts?.map((result) => result.host).join(",") ?? host;
  const call = typeof input.command === "string" ? input.command : `${tool} ${JSON.stringify(input)}`;
  const ending = refused ? `refused by ${refused.by}` : !ok && exitCode !== undefined && `exit ${exitCode}`;
  const marks = [effect, ending].filter(Boolean).join(", ");
  return lines(
    [ok ? green("✓ ") : red("✗ "), where && dim(where, " "), call, marks && dim(`  (${marks})`)],
    output?.trim() ? indented(dim("  │ "), clipMiddle(output.trimEnd(), OUTPUT_SHOWN), dim) : undefined,
  );
}

export async function retry(context: Context): Promise<void> {
  const evolver = await openEvolver(context, "learn");
  const retried = await evolver.episodes.retry();
  await context.interrupts.during((signal) => learnPending(context, evolver, signal));
  const { setAside } = (await evolver.stats()).episodes;
  context.out.result({ retried, setAside }, () => `Retried ${count(retried, "episode")}; ${setAside} still set aside.`);
  if (setAside > 0) context.exitWith(1);
}
