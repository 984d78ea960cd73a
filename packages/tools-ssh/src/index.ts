export { connectHosts } from "./fleet/connect-hosts.ts";
export { type ExpandOptions, expandHosts } from "./fleet/expand-hosts.ts";
export { groupLabels, groupsAmong, type HostGroup, type HostGroups } from "./fleet/groups.ts";
export { createSsh } from "./ssh.ts";
export { type SshToolsOptions, sshTools } from "./tools/tools.ts";
export type * from "./types.ts";
export { type ChangeLog, type FileChange, fileChangeSchema } from "./undo/change-log.ts";
export { type FileUndo, planUndo, type UndoOptions } from "./undo/plan-undo.ts";
