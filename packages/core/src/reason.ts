import * as z from "zod";

/** Stable names for the sentences that explain a choice. Later versions may add codes. */
// biome-ignore format: grouped by the part that gives them.
export type ReasonCode =
  | `recall_${
      | "name" | "same_error" | "words" | "meaning" | "same_host" | "like_host" | "same_type" | "pinned" | "warning" | "confidence"}`
  | `effect_${
      | "reads" | "changes" | "writes" | "installs" | "starts" | "deletes" | "discards" | "uninstalls" | "upgrades"
      | "disrupts" | "kills" | "halts" | "configures" | "network" | "storage" | "access" | "schedules" | "recursive"
      | "sends" | "remote" | "reveals" | "traces" | "runs" | "unknown" | "destroys"}`
  | `path_${
      | "changed" | "emptied" | "critical" | "system" | "secret" | "maybe_secret" | "socket" | "device_read"
      | "device_written" | "unknown" | "too_long"}`
  | `command_${
      | "harmless" | "too_complex" | "unclear" | "fork_bomb" | "unknown_argument" | "loader_variable" | "secret_variable"
      | "sends_data" | "relays_input"}`
  | `rule_${"applies" | "may_apply"}`
  | `tool_${"unrated" | "reads_output" | "hidden_secret" | "no_diff" | "many_hosts"}`
  | `denied_${"by_rule" | "forbidden" | "read_only" | "unanswered" | "stopped" | "no_audit"}`
  | `ruled_out_${"here" | "unknown"}`
  | `undo_${
      | "done" | "unchanged" | "replaced" | "removed" | "changed" | "changed_between" | "denied" | "no_backup" | "running"
      | "under_way" | "plan_changed"}`
  | `apply_${
      | "no_lesson" | "other_kind" | "other_host" | "other_user" | "other_label" | "no_fix" | "spans_hosts" | "no_shell"
      | "no_confirm" | "no_check" | "no_expect" | "only_symptom"
      | "shared_variable" | "stopped_working" | "lacks_program" | "unproven"
      | "mixed_secrets" | "overruled" | "plan_changed"}`
  | `value_${
      | "no_slot" | "empty" | "too_long" | "hidden" | "spaces" | "option" | "parent" | "folder" | "is_slot" | "syntax"
      | "unquotable" | "number" | "process_id" | "plain" | "reserved"}`
  | "allowed_always" | "declared_read"
  | "proposal_worked" | "proposal_worked_widely" | "proposal_failing"
  | `run_${"going" | "followed_up" | "thread_full" | "elsewhere"}`
  | "soul_too_long";

/** Why learning proposes a change to a record. These are stored with no code, so clients look them up by their text. */
export type ChangeReason =
  | `New evidence (${"user" | "verifier" | "heuristic" | "model"}) gives another value.`
  | "A later run of this fix added to it."
  | "Other runs of this fix added to it."
  | "The commands from before the edit worked again."
  | "What it warns against has now worked."
  | "Later runs met further pitfalls."
  | "Its lesson has changed."
  | "The host has changed."
  | "The operator refused it again."
  | "A later run changed the rule."
  | "An imported memory says otherwise.";

export const reasonSchema = z.object({
  text: z.string(),
  /** A `ReasonCode`. Show `text` if there is none, or one that you do not know. */
  code: z.string().optional(),
  /** The values that were put into `text`, in order. */
  params: z.array(z.union([z.string(), z.number()])).optional(),
});

/** An English sentence, with what a client needs to say it in another language. */
export type Reason = z.output<typeof reasonSchema>;

/** Tags a template, as in coded("path_emptied")`empties ${path}`. Its values become the `params`. */
export function coded(code: ReasonCode): (parts: TemplateStringsArray, ...params: (string | number)[]) => Reason {
  return (parts, ...params) => ({ text: String.raw({ raw: parts }, ...params), code, params });
}

/** The two fields in which a rating gives its reasons. */
export function reasonFields(reasonCodes: Reason[]): { reasons: string[]; reasonCodes: Reason[] } {
  return { reasons: reasonCodes.map(({ text }) => text), reasonCodes };
}
