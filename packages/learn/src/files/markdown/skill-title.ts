// A skill's first task is its title, so that the file does not say it twice. A task of several sentences has the first
// as the title, and the others as the paragraph below.

/** The end of a sentence, or of the clause before a Chinese request. */
const BREAK = /(?<=\S{2})\. (?=[A-Z])|，(?=请)/;

/** undefined for a task that no title can hold. */
export function renderTitle(task: string): string | undefined {
  const text = task.trim();
  if (text === "" || /[\r\n]/.test(text)) return undefined;
  const { index = text.length, 0: mark = "" } = BREAK.exec(text) ?? {};
  const [title, lead] = [text.slice(0, index), text.slice(index + mark.length)];
  return lead && joined(title.trim(), lead) === text ? `# ${title}\n\n${lead}` : `# ${text}`;
}

/** The task that the lines open with, if they open with a title, and the lines after it. */
export function takeTitle(lines: string[]): { task?: string; rest: string[] } {
  const filledFrom = (from: number): number => lines.findIndex((line, at) => at >= from && line.trim() !== "");
  const at = filledFrom(0);
  const title = /^#\s(.*)$/s.exec(lines[at] ?? "")?.[1]?.trim();
  if (title === undefined) return { rest: lines };
  const start = Math.max(filledFrom(at + 1), at + 1);
  let end = start;
  while (/^\s*[\p{L}{]/u.test(lines[end] ?? "")) end++;
  const lead = lines.slice(start, end).map((line) => line.trim());
  return { task: joined(title, lead.join(" ")), rest: lines.slice(end) };
}

function joined(title: string, lead: string): string {
  if (lead === "") return title;
  if (/[.!?。！？]$/.test(title)) return `${title} ${lead}`;
  return /^\p{sc=Han}/u.test(lead) ? `${title}，${lead}` : `${title}. ${lead}`;
}
