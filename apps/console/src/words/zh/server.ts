import { type ChangeReason, clip, type ErrorCode, type ReasonCode } from "@evolver/core";
import type { Words } from "../en.ts";
import { labelOf } from "../formats.ts";
import { CHANGE_REASONS } from "./change-reasons.ts";
import { commonWords } from "./common.ts";

const typeName = (type: string): string => labelOf(commonWords.types, type);
const RULES = { allow: "允许", ask: "询问", deny: "禁止" };

const REASONS: Record<ReasonCode, (...params: string[]) => string> = {
  ...CHANGE_REASONS,
  recall_same_error: (error) => `解决过同样的错误：${error}`,
  recall_words: (percent, words) => `与任务有 ${percent}% 吻合：${words}`,
  recall_meaning: (percent) => `语义相近（${percent}%）`,
  recall_same_host: () => "来自这台主机",
  recall_like_host: () => "来自同类主机",
  recall_same_type: (type) => `任务类型相同：${typeName(type)}`,
  recall_name: () => "请求中提到了它的名称",
  recall_pinned: () => "已固定",
  recall_warning: () => "警示：这样做没有成功",
  recall_confidence: (percent) => `置信度 ${percent}%`,
  effect_reads: (action) => `${action} 不做任何改动`,
  effect_changes: (action) => `${action} 会做有限的改动`,
  effect_writes: (action) => `${action} 会写入文件`,
  effect_installs: (action) => `${action} 会安装软件`,
  effect_starts: (action) => `${action} 会启动或启用服务`,
  effect_deletes: (action) => `${action} 会删除数据`,
  effect_discards: (action) => `${action} 可能丢弃或覆盖已有的工作`,
  effect_uninstalls: (action) => `${action} 会卸载软件`,
  effect_upgrades: (action) => `${action} 会替换已安装的软件`,
  effect_disrupts: (action) => `${action} 会中断或改变正在运行的程序`,
  effect_kills: (action) => `${action} 会向进程发送信号`,
  effect_halts: (action) => `${action} 会关闭或重启机器`,
  effect_configures: (action) => `${action} 会修改系统设置`,
  effect_network: (action) => `${action} 会修改网络或防火墙`,
  effect_storage: (action) => `${action} 会修改磁盘或文件系统`,
  effect_access: (action) => `${action} 会修改账户或访问权限`,
  effect_schedules: (action) => `${action} 会修改定时任务`,
  effect_recursive: (action) => `${action} 会改动整个目录树`,
  effect_sends: (action) => `${action} 会向其他系统发送数据或改动`,
  effect_remote: (action) => `${action} 会在其他主机或容器中操作`,
  effect_reveals: (action) => `${action} 可能泄露机密`,
  effect_traces: (action) => `${action} 会跟踪进程或流量`,
  effect_runs: (action) => `${action} 会运行无法评估的代码`,
  effect_unknown: (action) => `${action} 是否安全尚不清楚`,
  effect_destroys: (action) => `${action} 会毁坏系统或磁盘`,
  path_changed: (path) => `修改 ${path}`,
  path_emptied: (path) => `清空 ${path}`,
  path_critical: (path) => `修改 ${path}，登录或启动可能依赖它`,
  path_system: (path) => `毁坏系统所需的 ${path}`,
  path_secret: (path) => `读取 ${path}，其中可能有机密`,
  path_maybe_secret: (path) => `可能读取 ${path}，其中可能有机密`,
  path_socket: (path) => `通过 ${path} 建立连接`,
  path_device_read: (path) => `读取裸设备 ${path}`,
  path_device_written: (path) => `覆写设备 ${path}`,
  path_unknown: () => "修改的文件要到运行时才能确定",
  path_too_long: (limit) => `有路径超过 ${limit} 个字符`,
  command_harmless: () => "不做任何改动",
  command_too_complex: (detail) => `命令过于复杂，无法评估（${detail}）`,
  command_unclear: (detail) => `无法确定命令会做什么（${detail}）`,
  command_fork_bomb: () => "有函数会无休止地复制自身",
  command_unknown_argument: (action) => `${action} 的某个参数要到运行时才能确定`,
  command_loader_variable: (name) => `设置 ${name} 可能改变实际运行的代码`,
  command_secret_variable: (name) => `${name} 中可能有机密`,
  command_sends_data: (program, detail) => `${program} 可能把数据带出主机（${detail}）`,
  command_relays_input: (program) => `${program} 会把输入交给服务器，服务器可能照此执行`,
  rule_applies: (kind, rule) => `适用${labelOf(RULES, kind)}规则“${rule}”`,
  rule_may_apply: (kind, rule) => `可能适用${labelOf(RULES, kind)}规则“${rule}”`,
  tool_unrated: () => "这个工具不评估自己的调用",
  tool_reads_output: () => "读取之前的输出",
  tool_hidden_secret: () => "修改了一项机密，差异中不会显示",
  tool_no_diff: () => "无法显示差异",
  tool_many_hosts: (count, first) => `在 ${count} 台主机上执行，先只在 ${first} 上执行`,
  denied_by_rule: () => "有规则禁止它",
  denied_forbidden: () => "任何模式下都禁止",
  denied_read_only: () => "当前是只读模式",
  denied_unanswered: () => "需要审批，但没有人批准",
  denied_stopped: () => "运行已停止",
  ruled_out_here: (command, id, reason) => `操作员禁止过 ${command}（${id}）${reason}`,
  ruled_out_unknown: () => "无法读取操作员禁止过的操作",
  denied_no_audit: () => "无法写入审计日志",
  allowed_always: (action) => `始终允许 ${action}`,
  declared_read: (pattern) => `操作员声明过“${pattern}”只读`,
  proposal_worked: (worked, tried) => `${tried} 次中成功 ${worked} 次。`,
  proposal_worked_widely: (worked, tried, channels) =>
    `${tried} 次中成功 ${worked} 次，在 ${channels} 个渠道上都成立。`,
  proposal_failing: (worked, failed) => `成功 ${worked} 次，失败 ${failed} 次，最近以失败居多。`,
  run_going: () => "运行尚未结束。请等它结束，或先取消。",
  run_followed_up: () => "这次运行已经有后续了。请在对话的最后一次运行之后继续。",
  run_thread_full: (most) => `一个对话最多有 ${most} 次运行。请新建任务。`,
  run_elsewhere: () => "这次运行在另一台服务器上进行。请到那里答复或取消。",
  soul_too_long: (size, over, limit) =>
    `保存后将占用 ${size} 个 token，比上限 ${limit} 多 ${over} 个。请缩短或删除一些原则。`,
};

/** Fixed sentences that come with no code, by their exact text. */
const SENTENCES: Record<ChangeReason, string> & Record<string, string> = {
  "New evidence (user) gives another value.": "有人给出了不同的值。",
  "New evidence (verifier) gives another value.": "检查得出了不同的值。",
  "New evidence (heuristic) gives another value.": "从步骤中推断出了不同的值。",
  "New evidence (model) gives another value.": "模型给出了不同的值。",
  "A later run changed the rule.": "之后的运行改动了这条规则。",
  "A later run of this fix added to it.": "之后的运行对这个做法有所补充。",
  "Other runs of this fix added to it.": "其他运行对这个做法有所补充。",
  "The commands from before the edit worked again.": "编辑之前的命令再次奏效。",
  "What it warns against has now worked.": "它警示的做法现在奏效了。",
  "Later runs met further pitfalls.": "之后的运行遇到了更多的坑。",
  "Its lesson has changed.": "它对应的经验有了变化。",
  "The host has changed.": "主机有了变化。",
  "The operator refused it again.": "操作员再次拒绝了它。",
  "An imported memory says otherwise.": "导入的记忆与此不同。",
  "describes this host": "描述这台主机",
  "a rule denies it": REASONS.denied_by_rule(),
  "it is forbidden in every mode": REASONS.denied_forbidden(),
  "the mode is read-only": REASONS.denied_read_only(),
  "it needs approval, and nobody gave it": REASONS.denied_unanswered(),
};

const VERDICTS = {
  success: (fix: string) => `${fix} 奏效了。`,
  failure: (fix: string) => `${fix} 没有奏效。`,
  unknown: (fix: string) => `尝试了 ${fix}，结果未知。`,
};

/** Each is put before the error's own message, which has the details. */
const ERRORS: Record<ErrorCode, string> & Record<string, string> = {
  aborted: "已取消",
  conflict: "与现有内容冲突",
  draining: "服务器正在关闭",
  embedder_unavailable: "嵌入模型不可用",
  erasure_unfinished: "记录已被遗忘，但清除尚未完成，请再次遗忘",
  forbidden: "没有权限",
  host_auth: "主机拒绝了登录",
  host_key_refused: "主机密钥未被信任",
  host_unreachable: "无法连接主机",
  internal: "服务器内部错误",
  invalid_config: "配置有误",
  invalid_input: "输入有误",
  limit_exceeded: "超出了大小限制",
  model_auth: "模型的密钥缺失或被拒绝",
  model_bad_reply: "模型的回复无法使用",
  model_bad_request: "模型拒绝了请求",
  model_context_overflow: "超出了模型的上下文长度",
  model_rate_limited: "模型请求被限流",
  model_timeout: "模型响应超时",
  model_unavailable: "模型不可用",
  not_found: "找不到所请求的内容",
  rate_limited: "请求过多",
  store_busy: "存储正忙",
  store_corrupt: "存储已损坏",
  store_too_new: "存储来自更新的版本",
  store_unavailable: "存储没有响应",
  unauthorized: "令牌无效",
  unsupported: "不支持此操作",
};

export const server: Words["server"] = {
  reason(text, codes) {
    const { code = "", params = [] } = codes?.find((reason) => reason.text === text) ?? {};
    return Object.hasOwn(REASONS, code) ? REASONS[code as ReasonCode](...params.map(String)) : labelOf(SENTENCES, text);
  },
  title: ({ kind, title }) =>
    kind === "preference" ? title.replace(/^Rule: /, "规则：").replace(/^Refused: /, "已拒绝：") : title,
  // Reflection's two sentences are stored as the model gets them, with no code.
  principle: (text) =>
    text
      .replace(
        /^For (\S+) tasks, consider (`.+`) first\.$/,
        (_, type, fix) => `处理${typeName(type)}类任务时，先考虑 ${fix}。`,
      )
      .replace(
        /^Do not rely on (`.+`) for (\S+) tasks\.$/,
        (_, fix, type) => `处理${typeName(type)}类任务时，不要依赖 ${fix}。`,
      ),
  // The changes that the English lists first are left out, since the page shows each as a link.
  learned({ summary, status, fix, deadEnds }) {
    if (summary === "Nothing new.") return "没有新的收获。";
    const commands = clip(fix.join("; ").replace(/\s+/g, " "), 100);
    const parts = [commands && VERDICTS[status](`\`${commands}\``), deadEnds > 0 && `有 ${deadEnds} 条弯路应当避免。`];
    return parts.filter(Boolean).join("") || "记忆已更新。";
  },
  error: ({ code, message, reasonCodes }) =>
    Object.hasOwn(ERRORS, code) ? `${labelOf(ERRORS, code)}：${server.reason(message, reasonCodes)}` : message,
};
