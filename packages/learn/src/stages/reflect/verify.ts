// The model selects, and this verifies. It takes a statement only by its number, and text only if the run bears it out.

import type { Episode } from "@evolver/core";
import { REDACTED } from "@evolver/core";
import type { Slot } from "@evolver/memory";
import { isInstruction, mentions, withDistinctNames } from "@evolver/memory/text";
import escapeStringRegexp from "escape-string-regexp";
import type { Statement } from "../../api/reader.ts";
import type { RunParts } from "../../api/stage.ts";
import { has, isChange, stepsOf } from "../../readers/statements.ts";
import { isPrivate } from "../draft.ts";
import { canShow } from "../extract/analyze-run.ts";
import { isLook, looksAround } from "../extract/looks.ts";
import { isEscapedIn, printersOf, slotsOf, withLook } from "../extract/slots.ts";
import { withStarts } from "../extract/sort-changes.ts";
import { withContext } from "../extract/with-context.ts";
import { type Grounding, plainOutput } from "../grounding.ts";
import type { ModelLesson } from "./reply.ts";
import { numbered } from "./request.ts";

/** Applying a lesson looks for whole words, so a text that is cut in one would never be found. */
const NOT_IN_A_WORD = "(?:(?<![A-Za-z0-9])|(?![A-Za-z0-9]))";
const MAX_EXPECTED = 120;
const MAX_SLOTS = 12;
const TAKES_AWAY = /^(?:rm|rmdir|unlink|mv|find|pkill|killall|gzip)\b|\b(?:rm|remove|delete|stop)$/;

/** Checks a model's lesson against a run. `rejected` names the parts that did not hold. */
export class Verifier {
  readonly rejected: string[] = [];
  readonly #episode: Episode;
  readonly #rules: RunParts;
  readonly #shown: Statement[];
  readonly #grounding: Grounding;

  constructor(episode: Episode, rules: RunParts, grounding: Grounding) {
    this.#episode = episode;
    this.#rules = rules;
    this.#shown = numbered(rules);
    this.#grounding = grounding;
  }

  /** The run's parts, with the model's choice wherever that holds, and the rules' elsewhere. */
  parts(reply: ModelLesson, failed: boolean): RunParts {
    const rules = this.#rules;
    const words = {
      problem: this.#description("problem", reply.problem),
      problemZh: this.#description("problemZh", reply.problemZh),
    };
    if (failed || !rules.fix.some(isChange)) return { ...rules, ...words };

    const { statements } = rules;
    const fix = this.#fix(reply.fix);
    const own = slotsOf(fix, statements, this.#episode.query);
    const byRules = looksAround(fix, statements, own);
    const changes = fix.filter(isChange).map((change) => statements.indexOf(change));
    const confirm = this.#look("confirm", reply.confirm, (at) => at < (changes.at(-1) ?? 0));
    const check = this.#look("check", reply.check, (at) => at > (changes.at(-1) ?? 0) && statements[at]?.ok === true);
    const confirming = confirm
      ? { confirm: [confirm], expect: this.#sign(reply.expect, confirm, fix) }
      : reply.confirm === 0 && { confirm: [], expect: undefined };
    const checking = check && {
      checks: [check],
      checkShows: this.#shows("checkShows", reply.checkShows, check),
      checkLacks: this.#lacks(reply.checkLacks, check),
    };
    const looks = { ...byRules, ...confirming, ...checking };
    const differs = stepsOf(fix).join("\n") !== stepsOf(rules.fix).join("\n");
    return {
      ...rules,
      ...words,
      ...looks,
      fix,
      cause: this.#description("cause", reply.cause) ?? rules.cause,
      slots: this.#slots(reply.slots, own, fix, [...looks.confirm, ...looks.checks], [looks.expect, looks.checkLacks]),
      deadEnds: rules.deadEnds.filter(
        ({ command }) =>
          !fix.some((each) => isChange(each) && command.includes(each.command) && !rules.fix.includes(each)),
      ),
      byRules: differs ? stepsOf(rules.fix) : undefined,
    };
  }

  note(name: string, given: string): string | undefined {
    return this.#words(name, given, (text) => this.#grounding.allowsNote(text));
  }

  #description(name: string, given: string): string | undefined {
    return this.#words(name, given, (text) => this.#grounding.allowsDescription(text));
  }

  #words(name: string, given: string, isGrounded: (text: string) => boolean): string | undefined {
    const text = given.trim().replace(/\s+/g, " ");
    return text !== "" && this.#holds(name, isGrounded(text) && !this.#isPersonal(text)) ? text : undefined;
  }

  /** What a private lesson shows must have none of a call's arguments, no number, and no name from the request. */
  #isPersonal(text: string): boolean {
    if (!isPrivate(this.#episode, this.#rules)) return false;
    const given = this.#rules.statements.flatMap((each) => (has(each, "personal") ? each.operands : []));
    const names = this.#episode.query.match(/(?<=[\p{L},] )\p{Lu}\p{Ll}+/gu) ?? [];
    return (
      /\d|@/.test(text) ||
      [...given.filter((value) => !/^[a-z]+$/.test(value)), ...names].some((value) => mentions(text, value))
    );
  }

  #holds(name: string, holds: boolean): boolean {
    if (!holds) this.rejected.push(name);
    return holds;
  }

  /** Changes that the model was not shown stay as the rules chose them. */
  #fix(numbers: number[]): Statement[] {
    const { statements, fix } = this.#rules;
    const named = numbers.map((number) => this.#shown[number - 1]);
    const ran = (each: Statement | undefined): boolean => each !== undefined && (each.ok || fix.includes(each));
    if (numbers.length === 0 || !this.#holds("fix", named.every(ran) && named.some((each) => each && isChange(each))))
      return fix;
    const changes = statements.filter((each) => isChange(each) && (each.ok || fix.includes(each)));
    const chosen = changes.filter(
      (each) => named.includes(each) || (fix.includes(each) && !this.#shown.includes(each)),
    );
    const whole = withContext(withStarts(chosen, changes), statements);
    return this.#holds("fix", canShow(whole)) ? whole : fix;
  }

  #look(name: string, number: number | undefined, isInPlace: (at: number) => boolean): Statement | undefined {
    if (!number) return undefined;
    const look = this.#shown[number - 1];
    return this.#holds(name, look !== undefined && isLook(look) && isInPlace(this.#rules.statements.indexOf(look)))
      ? look
      : undefined;
  }

  /** The words as the output has them. The model was shown its white space collapsed. */
  #shows(name: string, given: string, look: Statement): string | undefined {
    const text = given.trim();
    if (text === "") return undefined;
    const quotable =
      text.length <= MAX_EXPECTED && !text.includes(REDACTED) && !isInstruction(text) && !has(look, "personal");
    const words = text.split(/\s+/).map(escapeStringRegexp).join("[ \\t]+");
    const pattern = quotable ? new RegExp(`${NOT_IN_A_WORD}${words}${NOT_IN_A_WORD}`) : undefined;
    const found = pattern?.exec(plainOutput(`${look.output}\n${look.nearby}`))?.[0];
    return this.#holds(name, found !== undefined) ? found : undefined;
  }

  /** The name of a file that the fix empties or edits, but leaves in place, is there on a healthy host too. */
  #sign(given: string, confirm: Statement, fix: Statement[]): string | undefined {
    const text = this.#shows("expect", given, confirm);
    const naming = fix.filter(
      (each) => isChange(each) && each.operands.some((path) => path.endsWith(`/${text}`) || path === text),
    );
    const stays = naming.length > 0 && !naming.some(({ action }) => TAKES_AWAY.test(action));
    return this.#holds("expect", !stays) ? text : undefined;
  }

  #lacks(given: string, check: Statement): string | undefined {
    const text = given.trim();
    const { statements } = this.#rules;
    const earlier = statements
      .slice(0, statements.indexOf(check))
      .find(({ nearby }) => spaced(nearby).includes(spaced(text)));
    if (
      text === "" ||
      !this.#holds("checkLacks", earlier !== undefined && !spaced(check.nearby).includes(spaced(text)))
    )
      return undefined;
    return earlier && this.#shows("checkLacks", text, earlier);
  }

  /** The model names the rules' slots, and may add a value that the lesson's statements took from the task or output. */
  #slots(given: Slot[], own: Slot[], fix: Statement[], looks: Statement[], quoted: (string | undefined)[]): Slot[] {
    const { statements } = this.#rules;
    const { query } = this.#episode;
    const shell = [...fix, ...looks].filter((each) => !has(each, "personal"));
    const text = [...shell.map(({ command }) => command), ...quoted].join("\n");
    const words = shell.flatMap(({ programs, action, verb }) => [...programs, ...action.split(" "), verb]);
    // A value that none of the lesson's statements has is of no use, and no fault.
    const named = given.flatMap(({ name: label, value = "" }): Slot[] => {
      if (
        !/^[\w./~][\w.@:/~+-]*$/.test(value) ||
        !mentions(text, value) ||
        words.includes(value) ||
        isEscapedIn(text, value)
      )
        return [];
      const name =
        label
          .toLowerCase()
          .replace(/[^a-z0-9]+/g, "_")
          .replace(/^[\d_]+|_$/g, "")
          .slice(0, 24) || "value";
      // The rules' slots are those that a repeat will have. A path or file name that ends in one stands for it.
      const known = own.find((slot) => slot.value === value) ?? own.find((slot) => value.endsWith(`/${slot.value}`));
      if (known) return [{ ...known, name, ...(!known.varies && { expected: true }) }];
      if (own.some((slot) => mentions(value, slot.value ?? ""))) return [];
      const taken = mentions(query, value) || printersOf(value, statements).length > 0;
      return taken ? [withLook({ name, value, expected: true }, fix, statements, query)] : [];
    });
    const distinct = [...named, ...own].filter(
      (slot, i, all) => all.findIndex(({ value }) => value === slot.value) === i,
    );
    return withDistinctNames(distinct.slice(0, Math.max(MAX_SLOTS, own.length + named.length)));
  }
}

const spaced = (text: string): string => text.replace(/\s+/g, " ");
