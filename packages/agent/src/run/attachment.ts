import { MAX_OUTPUT } from "./execute-tool.ts";
import { recallForError } from "./memory.ts";
import type { Run } from "./state.ts";

/** Only this much of each end is searched for secrets. What is shown lies far from the cut, which may split one. */
const REDACTED_LENGTH = 8 * MAX_OUTPUT;

/** Adds the request's attachment after the task, as a notice, with what is remembered about an error in it. */
export async function addAttachment(run: Run): Promise<void> {
  const { attachment = "" } = run.request;
  if (attachment.trim() === "") return;
  const limit = Math.min(MAX_OUTPUT, run.contextWindow);
  const redacted = run.redactor.text(withEnds(attachment, REDACTED_LENGTH, REDACTED_LENGTH));
  // A log tells most at its end.
  const output = withEnds(redacted, Math.floor(limit / 4), Math.floor((limit * 3) / 4)).toWellFormed();
  if (output !== redacted.toWellFormed())
    run.warn("attachment_cut", `The attached text is long, so only ${limit} characters of its start and end are used.`);
  run.conversation.entries.push({ role: "notice", content: run.notices.attached(quoted(output)) });
  const memory = await recallForError(run, undefined, { ok: true, output }, []);
  if (memory) run.conversation.entries.push(memory);
}

/** Marks every line, so that none can pass for the end of the quotation. */
export function quoted(text: string): string {
  return text.trimEnd().replaceAll("\r\n", "\n").replace(/^/gm, "| ");
}

function withEnds(text: string, start: number, end: number): string {
  return text.length <= start + end ? text : `${text.slice(0, start)}\n[…]\n${text.slice(-end)}`;
}
