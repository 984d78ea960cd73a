import type { ErrorCode } from "@evolver/core";
import type { Words } from "./en.ts";

/** The server words things in English. What matches nothing here is shown as it came. */
type Phrases = [english: RegExp, chinese: string][];

const RECALLED: Phrases = [
  [/^answered the same error: /, "解决过同样的错误："],
  [/^matches (\d+%) of the task: /, "与任务有 $1 吻合："],
  [/^similar in meaning \((\d+%)\)/, "语义相近（$1）"],
  [/^from this host$/, "来自这台主机"],
  [/^from a like host$/, "来自同类主机"],
  [/^describes this host$/, "描述这台主机"],
  [/^same task type: /, "任务类型相同："],
  [/^pinned$/, "已固定"],
  [/^a warning: it did not work$/, "警示：这样做没有成功"],
  [/^confidence /, "置信度 "],
];

const GATE: Phrases = [
  [/^changes nothing$/, "不做任何改动"],
  [/ makes a bounded change$/, " 会做有限的改动"],
  [/ writes files$/, " 会写入文件"],
  [/ installs software$/, " 会安装软件"],
  [/ starts or enables a service$/, " 会启动或启用服务"],
  [/ deletes data$/, " 会删除数据"],
  [/ can discard or overwrite work$/, " 可能丢弃或覆盖已有的工作"],
  [/ removes software$/, " 会卸载软件"],
  [/ replaces installed software$/, " 会替换已安装的软件"],
  [/ interrupts or alters what is running$/, " 会中断或改变正在运行的程序"],
  [/ signals processes$/, " 会向进程发送信号"],
  [/ stops or restarts the machine$/, " 会关闭或重启机器"],
  [/ changes system settings$/, " 会修改系统设置"],
  [/ changes the network or the firewall$/, " 会修改网络或防火墙"],
  [/ changes disks or file systems$/, " 会修改磁盘或文件系统"],
  [/ changes accounts or access$/, " 会修改账户或访问权限"],
  [/ changes scheduled jobs$/, " 会修改定时任务"],
  [/ changes a whole tree of files$/, " 会改动整个目录树"],
  [/ sends data or a change to another system$/, " 会向其他系统发送数据或改动"],
  [/ acts on another host or in a container$/, " 会在其他主机或容器中操作"],
  [/ can reveal secrets$/, " 可能泄露机密"],
  [/ attaches to processes or traffic$/, " 会跟踪进程或流量"],
  [/ runs code that cannot be rated$/, " 会运行无法评估的代码"],
  [/ is not known to be safe$/, " 是否安全尚不清楚"],
  [/ destroys the system or a disk$/, " 会毁坏系统或磁盘"],
  [/^reads (.+), which may hold secrets$/, "读取 $1，其中可能有机密"],
  [/^wrecks (.+), which the system needs$/, "毁坏系统所需的 $1"],
  [/^changes (.+), on which access or start-up may depend$/, "修改 $1，登录或启动可能依赖它"],
  [/^changes files that are named only when it runs$/, "修改的文件要到运行时才能确定"],
  [/^changes a secret, which the diff hides$/, "修改了一项机密，差异中不会显示"],
  [/^changes /, "修改 "],
  [/^empties /, "清空 "],
  [/^a rule denies it$/, "有规则禁止它"],
  [/^it is forbidden in every mode$/, "任何模式下都禁止"],
  [/^the mode is read-only$/, "当前是只读模式"],
  [/^it needs approval, and nobody gave it$/, "需要审批，但没有人批准"],
];

const PROPOSED: Phrases = [
  [/^It worked (\d+) of (\d+) times\.$/, "$2 次中成功 $1 次。"],
  [/^It worked (\d+) of (\d+) times, and holds on (\d+) channels\.$/, "$2 次中成功 $1 次，在 $3 个渠道上都成立。"],
  [/^It worked (\d+) times and failed (\d+), most lately\.$/, "成功 $1 次，失败 $2 次，最近以失败居多。"],
  [/^New evidence \(\w+\) gives another value\.$/, "新的证据给出了不同的值。"],
  [/^A later run of this fix added to it\.$/, "之后的运行对这个做法有所补充。"],
  [/^The commands from before the edit worked again\.$/, "编辑之前的命令再次奏效。"],
  [/^What it warns against has now worked\.$/, "它警示的做法现在奏效了。"],
  [/^Later runs met further pitfalls\.$/, "之后的运行遇到了更多的坑。"],
  [/^Its lesson has changed\.$/, "它对应的经验有了变化。"],
];

/** The list of changes that opens the line is left out, since the page shows each as a link below it. */
const LEARNED: Phrases = [
  [/^Nothing new\.$/, "没有新的收获。"],
  [/^(?:New|Updated|Confirmed|Known|Weakened|Proposed) [^:]+\.$/, "记忆已更新。"],
  [/^(?:New|Updated|Confirmed|Known|Weakened|Proposed) [^:]+: /, ""],
  [/(\d+) dead ends? to avoid\.$/, "有 $1 条弯路应当避免。"],
  [/^(`.*`) worked \(\w+\)(?:\.$|, )/, "$1 奏效了。"],
  [/^(`.*`) did not work \(\w+\)(?:\.$|, )/, "$1 没有奏效。"],
  [/^(`.*`) was tried, with no known outcome(?:\.$|, )/, "尝试了 $1，结果未知。"],
];

const FAULTS: Record<string, string> = {
  conflict: "与现有内容冲突",
  not_found: "找不到所请求的内容",
  invalid_input: "输入有误",
  limit_exceeded: "超出了大小限制",
  forbidden: "没有权限",
  rate_limited: "请求过多",
  store_busy: "存储正忙",
  store_unavailable: "存储没有响应",
  erasure_unfinished: "清除尚未完成",
  host_auth: "主机拒绝了登录",
  host_key_refused: "主机密钥未被信任",
  host_unreachable: "无法连接主机",
  model_auth: "模型的密钥缺失或被拒绝",
  model_rate_limited: "模型请求被限流",
  model_timeout: "模型响应超时",
  model_unavailable: "模型不可用",
} satisfies Partial<Record<ErrorCode | "forbidden" | "rate_limited" | "erasure_unfinished", string>>;

/** The details of an error that a person meets in the normal course of editing. */
const DETAILS: Phrases = [
  [
    /^The record is forgotten, but its text is not yet erased .*/,
    "记录已被遗忘，但它的文字还留在存储中。原因见服务器日志。再次遗忘即可完成清除。",
  ],
  [
    /^The Soul would take ([\d,]+) tokens, which is ([\d,]+) over its limit of ([\d,]+)\..*/,
    "保存后将占用 $1 个 token，比上限 $3 多 $2 个。请缩短或删除一些原则。",
  ],
];

const by =
  (phrases: Phrases) =>
  (text: string): string =>
    phrases.reduce((done, [english, chinese]) => done.replace(english, chinese), text);

export const server: Words["server"] = {
  recalled: by(RECALLED),
  gate: (reasons) => reasons.split("; ").map(by(GATE)).join("; "),
  proposed: by(PROPOSED),
  learned: by(LEARNED),
  fault: ({ code, message }) => (FAULTS[code] ? `${FAULTS[code]}：${by(DETAILS)(message)}` : message),
};
