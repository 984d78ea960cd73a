import { REDACTED } from "@evolver/core";
import { isInstruction } from "@evolver/memory/internal";
import { actionOf } from "@evolver/shell";
import type { Study } from "../api/stage.ts";
import type { Claim } from "../facts/statement.ts";
import { isKnownProgram } from "../runs/effect.ts";
import { plainOutput } from "./request.ts";

const MAX_NOTE = 400;
const MAX_PART = 120;

/** Programs whose names are ordinary words, and so prove nothing in a sentence. */
const ALSO_WORDS = new Set(
  `at command cut date do done echo env exit export expand false file find fold free go groups head help history host id
  install join kill last less link local look make more mount nice open patch ping printf read route script service set
  sleep sort source split stat sum sync tail test time timeout top touch tree true type uniq unset uptime users view w
  wait watch which who write yes`.split(/\s+/),
);
const TOOL_NAME = /(?:ctl|adm|admin|-cli)$/;
/** Flags, pipes and redirections. */
const SYNTAX = /(?<=^|\s)(?:--?[a-zA-Z0-9][\w-]*|\||&&|>>?|\$\()/g;
/** Paths, addresses and script names. */
const PLACE = /[\w.~:-]*\/[\w./~:-]*\w|\b[\w-]+\.(?:sh|py)\b/g;

/** What an episode showed, against which a model's words are held. */
export class Grounds {
  readonly #task: string;
  readonly #commands: string;
  readonly #seen: string;
  readonly #outputs: string;

  constructor({ episode, moves }: Study) {
    const fit = moves.filter(({ unfit }) => !unfit);
    this.#task = episode.query;
    this.#commands = fit.map(({ command }) => command).join("\n");
    this.#outputs = fit.map(plainOutput).join("\n");
    this.#seen = [episode.query, episode.host, this.#commands, this.#outputs].join("\n");
  }

  /** A note may quote only what was run, and name only places that were seen. */
  allowsNote(note: string): boolean {
    if (note.length > MAX_NOTE || isInstruction(note)) return false;
    const ran = (text: string): boolean => this.#commands.includes(text);
    const seen = (text: string): boolean => this.#seen.includes(text);
    const words = new Set(this.#commands.split(/[^\w.-]+/));
    const all = (pattern: RegExp, group = 0): string[] =>
      [...note.matchAll(pattern)].map((match) => match[group] ?? "");
    return (
      all(/`([^`]+)`/g, 1).every((span) => ran(span) || (!/\s/.test(span) && seen(span))) &&
      this.#namesOnlyWhatRan(note, words) &&
      all(SYNTAX).every(ran) &&
      all(PLACE).every((place) => seen(place) || /^[a-z]{1,8}\/[a-z]{1,8}$/i.test(place)) &&
      all(/(?:\b(?:run|execute|invoke)|运行|执行) ?['"]?([a-z][\w.-]*)/gi, 1).every(
        (name) => words.has(name) || PROSE.test(name),
      )
    );
  }

  /** A program may be named if it ran or the task names it, and with a subcommand only if that ran too. */
  #namesOnlyWhatRan(note: string, ran: Set<string>): boolean {
    const words = note.match(/[a-z][\w-]*/g) ?? [];
    return words.every((word, i) => {
      if (word === "sudo" || /^(?:ba)?sh$/.test(word)) return ran.has(word);
      if (ALSO_WORDS.has(word) || !(TOOL_NAME.test(word) || isKnownProgram(word))) return true;
      const next = words[i + 1] ?? "";
      const acts = !PROSE.test(next) && actionOf(`${word} ${next}`) === `${word} ${next}`;
      return (ran.has(word) || this.#task.includes(word)) && (!acts || ran.has(next));
    });
  }

  /** A fact's value must stand in some output, and its subject somewhere in the episode. */
  allowsFact(claim: Claim): boolean {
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

const PROSE =
  /^(?:the|a|an|it|this|that|as|in|on|with|of|out|and|to|again|first|permissions?|bit|failed|succeeded|was|is)\.?$/i;
