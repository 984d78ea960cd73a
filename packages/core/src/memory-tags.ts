/** Matches the "<" of a memory tag in any letter case or width, even with spaces or invisible characters in the tag. */
const TAG_START =
  /[<＜﹤](?=[\s\p{DI}/／\\]*[mｍ]\p{DI}*[eｅ]\p{DI}*[mｍ]\p{DI}*[oｏ]\p{DI}*[rｒ]\p{DI}*[yｙ](?![\w-]))/giu;

/** Replaces the "<" of each `<memory>` or `</memory>` with `bracket`, so the text cannot open or close the block. */
export function escapeMemoryTags(text: string, { bracket = "&lt;" }: { bracket?: string } = {}): string {
  return text.toWellFormed().replace(TAG_START, bracket);
}
