import type { RunRedactor } from "@evolver/redact";

/** How many emitted characters are kept, since they may hold the label of a secret that follows. */
const LOOK_BACK = 200;
/** Past this much unsent text, streaming waits for the end of the reply: each delta rescans all of it. */
const MAX_HELD = 8_192;

export interface LiveText {
  write(delta: string): void;
  /** Releases what is held, and the rest of the reply. */
  end(rest: string): void;
}

/** Redacts a model's reply as it streams. It emits whole words, so that no secret is split between deltas. */
export function liveText(redactor: RunRedactor, emit: (delta: string) => void): LiveText {
  let held = "";
  let before = "";

  function release(length: number): void {
    const piece = held.slice(0, length);
    const shown = redactor.partial(before);
    const upToCut = redactor.partial(before + piece);
    // If the text after the cut changes how the text before it is redacted, the cut is inside a secret: wait.
    if (length < held.length && !redactor.partial(before + held).startsWith(upToCut)) return;
    held = held.slice(length);
    before = (before + piece).slice(-LOOK_BACK);
    emit(upToCut.startsWith(shown) ? upToCut.slice(shown.length) : redactor.partial(piece));
  }

  return {
    write(delta: string): void {
      held += delta;
      if (held.length - delta.length > MAX_HELD) return;
      let cut = held.length - (redactor.secrets?.longestPhrase ?? 0);
      while (redactor.secrets && cut > 0 && /[!-~\ud800-\udbff]/.test(held.charAt(cut - 1))) cut--;
      if (cut > 0) release(cut);
    },
    end(rest: string): void {
      held += rest;
      if (held) release(held.length);
    },
  };
}
