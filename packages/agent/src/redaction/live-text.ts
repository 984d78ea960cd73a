import type { RunRedactor } from "@evolver/redact";

/** Enough of what was released to hold the label of a secret that follows. */
const LOOK_BACK = 200;
/** Held text is searched again for each piece, so past this length it waits for the end of the reply. */
const MAX_HELD = 8_192;

export interface LiveText {
  write(delta: string): void;
  /** Releases what is held, and the rest of the reply. */
  end(rest: string): void;
}

/** Passes a model's reply on by whole words, so that a secret is recognised wherever the pieces were cut. */
export function liveText(redactor: RunRedactor, emit: (delta: string) => void): LiveText {
  let held = "";
  let before = "";

  function release(length: number): void {
    const piece = held.slice(0, length);
    const shown = redactor.partial(before);
    const upToCut = redactor.partial(before + piece);
    // The words that follow show that the cut falls inside a secret.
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
