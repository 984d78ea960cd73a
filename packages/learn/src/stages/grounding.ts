import { type Episode, REDACTED } from "@evolver/core";
import type { Statement } from "@evolver/memory";
import { isInstruction } from "@evolver/memory/text";
import escapeStringRegexp from "escape-string-regexp";
import type { Move, StepReader } from "../api/reader.ts";
import { statementsOf } from "../readers/statements.ts";

const MAX_NOTE = 400;
const MAX_PART = 120;

/** Paths, addresses and script names. */
const PLACE = /[\w.~:-]*\/[\w./~:-]*\w|\b[\w-]+\.(?:sh|py)\b/g;
/** "and/or" and "start/stop" are no paths. */
const ALTERNATIVES = /^[a-z]{1,10}(?:\/[a-z]{1,10}){1,2}$/i;

/** Not an option, as in `kill -STOP`. */
const STANDS_FOR_VALUE = /(?<![A-Za-z-])[A-Z]{3,}(?![A-Za-z])/g;

/** Output without the lines that address the agent. */
export function plainOutput(output: string): string {
  return output
    .split("\n")
    .filter((line) => !isInstruction(line))
    .join("\n");
}

/** Checks the words of a model, or of the agent's answer, against what the episode showed. */
export class Grounding {
  readonly #task: string;
  readonly #commands: string;
  readonly #seen: string;
  readonly #outputs: string;
  readonly #readers: readonly StepReader[];

  /** `known` is text that was checked against earlier runs. */
  constructor(episode: Episode, moves: Move[], readers: readonly StepReader[], known: string = "") {
    this.#readers = readers;
    const fit = statementsOf(moves).filter(({ unfit }) => !unfit);
    this.#task = episode.query;
    this.#commands = [...fit.map(({ command }) => command), known].join("\n");
    this.#outputs = [...new Set(fit.flatMap(({ output, nearby }) => [output, nearby]))].map(plainOutput).join("\n");
    this.#seen = [episode.query, episode.host, this.#commands, this.#outputs].join("\n");
  }

  /** A note may quote only what was run, and name only places that were seen. */
  allowsNote(note: string): boolean {
    return this.#allows(note, this.#task, (span) => !/\s/.test(span) && holds(this.#seen, span));
  }

  /** A cause or a problem advises nothing, so it may also quote output, and name a program that the output did. */
  allowsDescription(text: string): boolean {
    return this.#allows(text, this.#seen, (span) => holds(this.#seen, span));
  }

  /** Like a note, but it may name a program that the output did: "there is no systemd or apt". */
  allowsHostNote(note: string): boolean {
    return this.#allows(note, this.#seen, (span) => !/\s/.test(span) && holds(this.#seen, span));
  }

  /**
   * Like a host's note, but any word in capitals, such as PID, may stand for a value. A number in it, such as a limit,
   * must be one that was said, run or printed.
   */
  allowsRule(rule: string): boolean {
    const general = rule.replace(STANDS_FOR_VALUE, (word) => (this.#seen.includes(word) ? word : "NAME"));
    return this.allowsHostNote(general) && (rule.match(/\d+/g) ?? []).every((number) => this.#seen.includes(number));
  }

  #allows(text: string, mayName: string, mayQuote: (span: string) => boolean): boolean {
    if (text.length > MAX_NOTE || isInstruction(text) || text.includes(REDACTED)) return false;
    const quoted = [...text.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span);
    return (
      quoted.every((span) => spellingsOf(span).every((each) => holds(this.#commands, each)) || mayQuote(span)) &&
      (text.match(PLACE) ?? []).every((place) => holds(this.#seen, place) || ALTERNATIVES.test(place)) &&
      this.#readers.every((reader) => reader.allowsNote?.(text, this.#commands, mayName) ?? true)
    );
  }

  /** A fact's value must appear in some output, and its subject somewhere in the episode. */
  allowsFact(claim: Statement): boolean {
    const parts = [claim.subject, claim.attribute, claim.value];
    if (
      parts.some(
        (part) => part.trim() === "" || part.length > MAX_PART || /[\n`|;]/.test(part) || part.includes(REDACTED),
      )
    )
      return false;
    const seen = this.#seen.toLowerCase();
    const named = claim.subject
      .toLowerCase()
      .split(/\s+/)
      .some((word) => seen.includes(word));
    const short = claim.value.trim().split(/\s+/).length <= 4;
    return named && short && this.#outputs.includes(claim.value) && this.allowsNote(parts.join(" "));
  }
}

/** `appctl start|status NAME` is two commands, and each must have been run. */
function spellingsOf(span: string): string[] {
  const [verbs] = /\w+(?:\|\w+)+/.exec(span) ?? [];
  return verbs ? verbs.split("|").map((verb) => span.replace(verbs, verb)) : [span];
}

/** In the words that are checked, NAME stands for any one name. */
function holds(text: string, words: string): boolean {
  if (text.includes(words)) return true;
  const pieces = words.split("NAME");
  return (
    pieces.length > 1 &&
    pieces.length < 5 &&
    new RegExp(pieces.map(escapeStringRegexp).join("[\\w.@-]{1,64}")).test(text)
  );
}
