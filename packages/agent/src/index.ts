export { type Agent, createAgent } from "./agent.ts";
export { APPLY_TOOL, type ApplyOptions, applyLessonTool, applyRequest } from "./apply/tool.ts";
export {
  type FileGrants,
  fileGrants,
  type Grant,
  type Grants,
  isObsoleteGrant,
  sessionGrants,
} from "./approval/grants.ts";
export { MODES, type Mode } from "./approval/modes.ts";
export type { AuditEntry, AuditLog } from "./audit/entry.ts";
export { fileAudit, readAudit } from "./audit/file.ts";
export {
  type Conversation,
  type ConversationEntry,
  createConversation,
  parseConversation,
} from "./conversation/conversation.ts";
export { defineTool, type ToolDefinition } from "./define-tool.ts";
export type { AgentOptions, ApproveOptions, Budget, RunRequest, Verifier } from "./options.ts";
export { redactConversation } from "./redaction/conversation.ts";
export { conversationFrom, type PastRun } from "./replay/conversation.ts";
export { episodeFrom } from "./replay/episode.ts";
export { UNDO, type UndoableFile, type UndoResult, undoFile } from "./undo/undo-file.ts";
