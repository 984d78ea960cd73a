import type { Redact } from "@evolver/redact";

/** Past either limit a call's live output stops. Its result is not affected. */
const MAX_HELD = 65_536;
const MAX_TOTAL = 1_048_576;
const LOOK_BACK = 512;
const KEY_LINE = 60;
/** More lines than a private key has. */
const KEY_LINES = 250;
const STOPPED = "[… live output stops here …]\n";

export interface LiveOutput {
  write(chunk: string): void;
  /** Releases what is held. Later writes are ignored. */
  end(): void;
}

/**
 * Redacts a tool's output as it streams. It emits whole lines, and a PEM block in one piece, so that no secret is split
 * between chunks. Each piece is redacted with the text before it, which may hold the secret's label.
 */
export function liveOutput(redact: Redact, emit: (text: string) => void): LiveOutput {
  let held = "";
  let before = "";
  let total = 0;
  let open = true;

  function release(length: number): void {
    if (length === 0) return;
    const piece = held.slice(0, length);
    held = held.slice(length);
    total += length;
    const text = withoutCommonStart(redact(before + piece), redact(before));
    const seen = before + piece;
    before = seen.slice(seen.length > LOOK_BACK ? seen.indexOf("\n", seen.length - LOOK_BACK) + 1 || seen.length : 0);
    if (text) emit(text);
  }

  return {
    write(chunk: string): void {
      if (!open) return;
      held += chunk.slice(0, MAX_TOTAL);
      if (/[\r\n]/.test(chunk)) release(releasableLength(held));
      if (held.length <= MAX_HELD && total < MAX_TOTAL && chunk.length <= MAX_TOTAL) return;
      open = false;
      emit(STOPPED);
    },
    end(): void {
      if (open) release(held.length);
      open = false;
    },
  };
}

function releasableLength(text: string): number {
  const lineStart = (within: string): number => Math.max(within.lastIndexOf("\n"), within.lastIndexOf("\r")) + 1;
  const lines = text.slice(0, lineStart(text));
  const begin = lines.lastIndexOf("-----BEGIN ");
  return begin > lines.lastIndexOf("-----END ") ? lineStart(lines.slice(0, begin)) : startOfTrailingBase64(lines);
}

/** Trailing base64 lines are held back: only the next line will show whether they end a private key. */
function startOfTrailingBase64(text: string): number {
  let end = text.length;
  let start = text.length;
  for (const line of text
    .split(/(?<=\n)/)
    .slice(-KEY_LINES)
    .reverse()) {
    if (!/^[\w+/=]+\r?\n?$/.test(line)) break;
    start -= line.length;
    if (line.length > KEY_LINE) end = start;
  }
  return end;
}

function withoutCommonStart(text: string, other: string): string {
  let same = 0;
  while (same < other.length && text[same] === other[same]) same++;
  return text.slice(same);
}
