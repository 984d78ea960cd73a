export type { AgentExtras, KeptFile } from "./agent-extras.ts";
export type { Finding, LessonOffer } from "./alerts/finding.ts";
export type { AlertOptions, WebhookFormat } from "./alerts/options.ts";
export type { Role } from "./contract/identity.ts";
export type { Limits, ServerAgent, ServerOptions, Token } from "./options.ts";
export { type RunningServer, startServer } from "./server.ts";
