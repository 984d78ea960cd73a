import { REDACTED } from "@evolver/core";
import type { Statement } from "@evolver/memory";
import { isInstruction } from "@evolver/memory/text";
import type { StepReader } from "../../api/reader.ts";
import type { EpisodeAnalysis } from "../../api/stage.ts";
import { plainOutput } from "./request.ts";

const MAX_NOTE = 400;
const MAX_PART = 120;

/** Paths, addresses and script names. */
const PLACE = /[\w.~:-]*\/[\w./~:-]*\w|\b[\w-]+\.(?:sh|py)\b/g;

/** Checks a model's words against what the episode showed. */
export class Grounding {
  readonly #task: string;
  readonly #commands: string;
  readonly #seen: string;
  readonly #outputs: string;
  readonly #readers: readonly StepReader[];

  constructor({ episode, moves }: EpisodeAnalysis, readers: readonly StepReader[]) {
    this.#readers = readers;
    const fit = moves.filter(({ unfit }) => !unfit);
    this.#task = episode.query;
    this.#commands = fit.map(({ command }) => command).join("\n");
    this.#outputs = fit.map(plainOutput).join("\n");
    this.#seen = [episode.query, episode.host, this.#commands, this.#outputs].join("\n");
  }

  /** A note may quote only what was run, and name only places that were seen. */
  allowsNote(note: string): boolean {
    if (note.length > MAX_NOTE || isInstruction(note)) return false;
    const seen = (text: string): boolean => this.#seen.includes(text);
    const quoted = [...note.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span);
    return (
      quoted.every((span) => this.#commands.includes(span) || (!/\s/.test(span) && seen(span))) &&
      (note.match(PLACE) ?? []).every((place) => seen(place) || /^[a-z]{1,8}\/[a-z]{1,8}$/i.test(place)) &&
      this.#readers.every((reader) => reader.allowsNote?.(note, this.#commands, this.#task) ?? true)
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
