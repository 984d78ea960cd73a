export { createRedactor, type Redact, type RedactorOptions, redact } from "./redact.ts";
export type { Call } from "./run/calls.ts";
export { KnownSecrets } from "./run/known-secrets.ts";
export { createRunRedactor, type RunRedactor } from "./run/run-redactor.ts";
