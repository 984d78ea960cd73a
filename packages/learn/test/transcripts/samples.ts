export const user = (content) => ({ role: "user", content });
export const said = (content) => ({ role: "assistant", content });

export const chatStep = (id, command, content, name = "bash") => [
  {
    role: "assistant",
    content: null,
    tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify({ command }) } }],
  },
  { role: "tool", tool_call_id: id, content },
];

export const blockStep = (id, command, content, is_error = false, name = "Bash") => [
  said([{ type: "tool_use", id, name, input: { command } }]),
  user([{ type: "tool_result", tool_use_id: id, content: [{ type: "text", text: content }], is_error }]),
];

/** Two tasks, with steps in the given format. */
export const twoTasks = (step) => [
  user("nginx will not start"),
  ...step("c1", "nginx -t", "Exit code 1\nunknown directive", true),
  said("The configuration is broken. Let me mend it."),
  ...step("c2", "sed -i s/lisen/listen/ nginx.conf", ""),
  said("It starts now."),
  user("free some disk space"),
  ...step("c3", "du -sh /var/log", "9G"),
  ...step("c4", "journalctl --vacuum-size=100M", "freed 8G"),
  said("Freed 8G."),
];

export const entry = (message, extra = {}) => ({
  type: message.role,
  sessionId: "s1",
  timestamp: "2026-03-01T10:00:00.000Z",
  message: { stop_reason: null, ...message },
  ...extra,
});

export const chat = twoTasks((id, command, output) => chatStep(id, command, output));
export const session = twoTasks(blockStep).map((message) => entry(message));
