// A runbook's file in the mirror is a copy to read. Edits belong in the file that it was imported from.

import type { Runbook } from "@evolver/memory";
import { runbookMarkdown } from "@evolver/memory/slots";
import type { Evolver } from "../../api/evolver.ts";
import { asText } from "../../transcripts/loose.ts";
import { FileError } from "../problem.ts";
import { readRunbooks } from "../runbooks/read-runbooks.ts";
import { baseOf, checkFormat, isEdited, type Sheet } from "./edits.ts";
import { type Page, renderPage } from "./front-matter.ts";
import { FORMAT } from "./layouts.ts";

export function renderRunbook(runbook: Runbook): string {
  const { id, version, pinned, title, file, names, keywords, postmortem, evidence } = runbook;
  const body = `# ${title}\n\n${runbookMarkdown(runbook)}`;
  const counts = { successes: evidence.successes, failures: evidence.failures };
  const about = { source: file, aliases: names, keywords, type: postmortem ? "postmortem" : undefined };
  const base = baseOf({ body: body.trim() });
  return renderPage({ evolver: FORMAT, kind: "runbook", id, version, pinned, ...about, ...counts, base }, body);
}

export function readRunbookCopy({ front, body }: Page): Sheet {
  checkFormat(front.evolver);
  return { fields: { body: body.join("\n").trim() }, base: asText(front.base) };
}

/** A memory that never had the runbook takes it from the copy. Returns whether it did. */
export async function importRunbookCopy({ memory }: Evolver, page: Page, addOnly: boolean): Promise<boolean> {
  const [id = "", file] = [asText(page.front.id), asText(page.front.source)];
  const edited = isEdited(readRunbookCopy(page));
  if (await memory.isForgotten(id)) return false;
  if (await memory.get(id)) {
    if (!edited) return false;
    throw new FileError({
      message: `is only a copy. Make the edit in ${file ?? "the runbook itself"}, and import that`,
    });
  }
  const runbooks = (await readRunbooks(page, undefined)).map((runbook) => ({ ...runbook, file }));
  return (await memory.syncRunbooks({ runbooks, addOnly })).added.length > 0;
}
