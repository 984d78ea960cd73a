export { createSsh } from "./ssh.ts";
export { type SshToolsOptions, sshTools } from "./tools/tools.ts";
export type * from "./types.ts";
