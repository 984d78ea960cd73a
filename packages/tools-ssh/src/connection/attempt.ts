import type { Target } from "../config/target.ts";
import type { HostSettings, SshPrompts } from "../types.ts";
import type { Secrets } from "./secrets.ts";

/** One try at logging in to one hop. */
export interface LoginAttempt {
  target: Target;
  /** How messages name the hop. */
  label: string;
  settings: HostSettings;
  /** Empty under BatchMode. The connect timeout is paused while a prompt waits for its answer. */
  prompts: SshPrompts;
  secrets: Secrets;
  signal: AbortSignal;
}
