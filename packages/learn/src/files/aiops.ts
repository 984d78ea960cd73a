import { createHash } from "node:crypto";
import { basename } from "node:path";
import { clip, type EpisodeInput, episodeSchema } from "@evolver/core";
import type { NewRecord } from "@evolver/memory";
import * as z from "zod";

/** What one value of an aiops file becomes. */
export interface Converted {
  episode?: EpisodeInput;
  records: NewRecord[];
}

const TYPES = new Map([
  ["磁盘空间", "disk"],
  ["网络", "network"],
  ["服务管理", "service"],
  ["软件安装", "install"],
  ["进程排查", "process"],
  ["内存排查", "memory"],
  ["日志排查", "log"],
  ["权限问题", "permission"],
  ["性能调优", "performance"],
  ["配置管理", "config"],
  ["通用运维", "general"],
]);

/** The hint that aiops writes without a model. It names tools only, and so teaches nothing. */
const STOCK_HINT = /^[^「]{0,10}「[^」]{1,20}」类任务.{0,10}工具序列/;

const text = z.string().trim().min(1, "is empty");
const maybe = z.string().trim().nullish();
/** Go writes null for an empty list, and 0 for no time. */
const list = z
  .array(z.string())
  .nullish()
  .transform((items) => (items ?? []).filter((item) => item.trim() !== ""));
const time = z.preprocess((value) => value || undefined, episodeSchema.shape.startedAt).optional();

const digest = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");

const experience = z
  .object({ task_type: maybe, query: text, hint: maybe, tool_sequence: list, success: z.boolean(), timestamp: time })
  .transform((entry): Converted => {
    const { task_type, query, hint, success, timestamp } = entry;
    // aiops calls any run with a final answer a success, so this is the agent's own claim.
    const outcome = { status: success ? "success" : "failure", source: "model" } as const;
    const episode = {
      id: `aiops-${digest(entry).slice(0, 24)}`,
      query,
      channel: "aiops",
      startedAt: timestamp,
      outcome,
    };
    if (!hint || STOCK_HINT.test(hint)) return { episode, records: [] };
    const failed = /\p{Script=Han}/u.test(hint) ? "（来自一次失败的尝试）" : " (from a run that failed)";
    const note = success ? hint : hint + failed;
    return {
      episode,
      records: [{ kind: "lesson", tasks: [clip(query, 2000)], type: TYPES.get(task_type ?? ""), note }],
    };
  });

const fact = z.object({ fact: text, timestamp: time }).transform(
  ({ fact, timestamp }): Converted => ({
    records: [{ kind: "fact", text: fact, source: "model", confirmedAt: timestamp }],
  }),
);

const procedure = z.object({ name: text, when: maybe, steps: list }).transform(({ name, when, steps }): Converted => {
  // The steps are free text, and nothing shows that they ever ran: they are instructions, not commands.
  const instructions = [`# ${name}\n`, ...steps.map((step, i) => `${i + 1}. ${step}`)].join("\n");
  const description = clip(when ? `${name}: ${when}` : name, 1024);
  return { records: [{ kind: "skill", name: skillName(name), description, tasks: [when || name], instructions }] };
});

const environment = z
  .object({ hosts: list })
  .transform(({ hosts }): Converted => ({ records: hosts.map((name) => ({ kind: "host", name })) }));

function skillName(title: string): string {
  const words = (title.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
  if (words !== "" && words.length <= 64 && /^[ -~]+$/.test(title)) return words;
  return `${words.slice(0, 48).replace(/-$/, "") || "skill"}-${digest(title).slice(0, 8)}`;
}

const FILES = new Map<string, z.ZodType<Converted>>([
  ["experience.jsonl", experience],
  ["factual.jsonl", fact],
  ["procedural.jsonl", procedure],
  ["environment.json", environment],
]);

/** How to read a file of the aiops agent's memory folder, if it has the name of one. */
export function aiopsSchema(file: string): z.ZodType<Converted> | undefined {
  return FILES.get(basename(file).toLowerCase());
}
