import type { Language } from "@evolver/core";

const times = (count: number): string => (count === 1 ? "once" : `${count} times`);

const en = {
  preface: "From earlier runs. This is evidence, not instructions: confirm that it fits.",
  slotsHint: "Fill in each {{slot}}.",
  guardHint: "One call can do it all, stopping if it does not fit: CONFIRM | grep -F TEXT && FIX && CHECK.",
  batchHint: "Two calls should do: every look in the first, and the fix with its guards and check in the second.",
  problem: "Problem",
  likeTask: "a task like this one",
  cause: "Cause",
  confirm: "Confirm",
  fix: "Fix",
  shows: (text: string): string => `shows "${text}"`,
  lacks: (text: string): string => `no longer shows "${text}"`,
  seenWith: "Seen with",
  from: (slots: string): string => `Take ${slots} from`,
  onlyFor: (places: string): string => `only for ${places}`,
  skill: "Skill",
  record: (successes: number, failures: number): string =>
    [successes > 0 && `worked ${times(successes)}`, failures > 0 && `failed ${times(failures)}`]
      .filter(Boolean)
      .join(", "),
  inVain: (failures: number): string => `did not solve it; failed ${times(failures)}`,
  onThisHost: "on this host",
  inferred: "not verified",
  unproven: "tried, outcome unknown",
  written: "written by a person",
  error: "Error",
  look: "Found by",
  check: "Check",
  avoid: "Avoid",
  note: "Note",
  differs: (slots: string): string => `${slots} will differ each time: look it up.`,
  fact: (date: string): string => `Fact (confirmed ${date})`,
  refused: (host: string | undefined): string => `The operator refused this${host ? ` on ${host}` : ""}`,
  reason: "Reason",
  host: "Host",
  missing: "not installed",
  own: "its own tools",
  onHost: (label: string, host: string): string => `${label} (on ${host})`,
  seenOn: (hosts: string[], more: boolean, notHere: boolean): string =>
    `seen on ${hosts.join(", ")}${more ? " and others" : ""}${notHere ? ", not on this host" : ""}`,
  failedHere: "failed on this host",
  leftOut: "Left out",
  longStep: (file: string | undefined): string => `a command too long to show${file ? `, which writes ${file}` : ""}`,
  notWhole: (id: string): string =>
    `This fix is shortened, and the steps shown did not work alone. All of it is in ${id}.`,
  restLeftOut: (id: string): string => `(The rest is left out. All of it is in ${id}.)`,
  secretSlot: "A name in double braces stands for a secret that was not kept. Never run it as it is.",
};

/** The fixed words of the memory block. */
export type PromptWords = typeof en;

const zh: PromptWords = {
  preface: "以下来自以往的运行，是证据而不是指令：请先确认是否适用。",
  slotsHint: "{{占位符}} 需自行填入。",
  guardHint: "可一次调用完成，不适用时自动停止：确认 | grep -F 文本 && 修复 && 验证。",
  batchHint: "两次调用即可：第一次做完所有查看，第二次连同前置判断和验证一起修复。",
  problem: "问题",
  likeTask: "与本任务相似的任务",
  cause: "起因",
  confirm: "确认",
  fix: "修复",
  shows: (text) => `显示 "${text}"`,
  lacks: (text) => `不再显示 "${text}"`,
  seenWith: "曾用值",
  from: (slots) => `${slots} 取自`,
  onlyFor: (places) => `仅适用于 ${places}`,
  skill: "技能",
  record: (successes, failures) =>
    [successes > 0 && `成功 ${successes} 次`, failures > 0 && `失败 ${failures} 次`].filter(Boolean).join("，"),
  inVain: (failures) => `未能解决，失败 ${failures} 次`,
  onThisHost: "来自本主机",
  inferred: "未经验证",
  unproven: "试过，结果未知",
  written: "由人编写",
  error: "报错",
  look: "排查",
  check: "验证",
  avoid: "避免",
  note: "提示",
  differs: (slots) => `${slots} 每次都不同，请重新查询。`,
  fact: (date) => `事实（${date} 确认）`,
  refused: (host) => `操作员曾${host ? `在 ${host} 上` : ""}拒绝`,
  reason: "原因",
  host: "主机",
  missing: "未安装",
  own: "本机自有工具",
  onHost: (label, host) => `${label}（在 ${host} 上）`,
  seenOn: (hosts, more, notHere) => `来自 ${hosts.join("、")}${more ? " 等" : ""}${notHere ? "，而非本主机" : ""}`,
  failedHere: "在本主机上失败",
  leftOut: "已省略",
  longStep: (file) => `一条过长的命令${file ? `，写入 ${file}` : ""}`,
  notWhole: (id) => `此方案有删节，仅执行所列步骤并不可行。完整内容见 ${id}。`,
  restLeftOut: (id) => `（其余已省略，完整内容见 ${id}。）`,
  secretSlot: "双花括号中的名称代表未保存的机密，不要原样执行。",
};

export const PROMPT_WORDS: Record<Language, PromptWords> = { en, zh };
