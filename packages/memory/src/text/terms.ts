import { memoised } from "@evolver/core";
import { stemmer } from "stemmer";
import { digest } from "../storage/keys.ts";
import { GLOSSARY, IDIOMS, MODIFIERS, OPPOSITES, STOP_CHARACTERS, STOP_WORDS, WEAK_WORDS } from "./vocabulary.ts";

/** Only this much of a text is read, and only this many terms are kept. */
const MAX_TEXT = 8_000;
const MAX_TERMS = 128;
const MAX_TERM = 64;

const CJK = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}";
const TOKEN = new RegExp(`([${CJK}]+)|(?:(?![${CJK}])[\\p{L}\\p{N}\\p{M}_./~*$+-])+`, "gu");
/** "100mb" is also 100 and mb. */
const QUANTITY = /^(\d+)([a-z]{1,2})$/;
const LONGEST_PHRASE = 4;

interface Lexicon {
  stop: Set<string>;
  weak: Set<string>;
  modifiers: Set<string>;
  glossed: Set<string>;
  /** From a stem to the term of its idea. */
  ideas: Map<string, string>;
  /** From several words, or from Chinese, to terms. */
  phrases: Map<string, string[]>;
  openers: Set<string>;
  /** Two terms, joined by a space, in both orders. */
  opposites: Set<string>;
}

let built: Lexicon | undefined;

function lexicon(): Lexicon {
  if (built) return built;
  const ideas = new Map<string, string>();
  const phrases = new Map<string, string[]>();
  for (const line of GLOSSARY) {
    const entries = line.split(", ");
    const idea = stemmer(entries[0] ?? "");
    for (const entry of entries) {
      if (/^[a-z0-9]+$/.test(entry)) ideas.set(stemmer(entry), idea);
      else phrases.set(entry, [idea]);
    }
  }
  const ideaOf = (word: string): string => ideas.get(stemmer(word)) ?? stemmer(word);
  for (const [phrase, meaning] of Object.entries(IDIOMS)) phrases.set(phrase, meaning.split(" ").map(ideaOf));
  const openers = new Set([...phrases.keys()].map((phrase) => phrase.split(" ")[0] ?? ""));
  const opposites = new Set(
    OPPOSITES.flatMap((pair) => [pair, pair.toReversed()].map((each) => each.map(ideaOf).join(" "))),
  );
  built = {
    stop: new Set(STOP_WORDS),
    weak: new Set(WEAK_WORDS.map(ideaOf)),
    modifiers: new Set(MODIFIERS.map(ideaOf)),
    glossed: new Set(ideas.values()),
    ideas,
    phrases,
    openers,
    opposites,
  };
  return built;
}

/**
 * The distinct search terms of a text: English stems, whole paths and file names beside their parts, and Chinese
 * as glossary words and bigrams. Synonyms, also across the two languages, give one term.
 */
export function termsOf(text: string): string[] {
  return [...knownTerms(text)];
}

const knownTerms = memoised(readTerms);

function readTerms(text: string): string[] {
  const plain = text
    .slice(0, MAX_TEXT)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\b(?:[a-z]{1,6}n['’]t|wont|cant|doesnt|dont|isnt)\b/g, "not");
  const terms = new Set<string>();
  let words: string[] = [];
  const flush = (): void => {
    addWords(words, terms);
    words = [];
  };
  for (const [token, cjk] of plain.matchAll(TOKEN)) {
    if (cjk) {
      flush();
      addChinese(cjk, terms);
      continue;
    }
    const name = token.slice(0, MAX_TERM).replace(/^[*$+-]+|[./*-]+$/g, "");
    const parts = name.split(/[_./~*$+-]+/).filter(Boolean);
    if (/[_./]|-\d|\d-/.test(name) && parts.length > 0) terms.add(name.toWellFormed());
    for (const part of parts) words.push(part.toWellFormed(), ...(QUANTITY.exec(part)?.slice(1) ?? []));
  }
  flush();
  return [...terms].slice(0, MAX_TERMS);
}

/** Whether a term says what a task is about, as "nginx" or "disk" does and "restart" or "file" does not. */
export function isSubject(term: string): boolean {
  return !isWeakTerm(term) && !lexicon().modifiers.has(term);
}

/** Whether a term belongs to operations: a word of the glossary, a number or a path. */
export function isTechnical(term: string): boolean {
  return lexicon().glossed.has(term) || /[\d/]/.test(term);
}

export function areOpposite(a: string | undefined, b: string | undefined): boolean {
  return lexicon().opposites.has(`${a} ${b}`);
}

export function isWeakTerm(term: string): boolean {
  return lexicon().weak.has(term) || /^\d{1,2}$/.test(term);
}

function addWords(words: string[], terms: Set<string>): void {
  const { stop, ideas, openers } = lexicon();
  for (let i = 0; i < words.length; ) {
    const word = words[i] ?? "";
    const taken = openers.has(word) ? addPhrase(words, i, " ", terms) : 0;
    i += taken || 1;
    if (taken || stop.has(word)) continue;
    const stem = stemmer(word);
    terms.add(ideas.get(stem) ?? stem);
  }
}

function addChinese(run: string, terms: Set<string>): void {
  const characters = [...run];
  let rest: string[] = [];
  const flush = (): void => {
    if (rest.length === 1) terms.add(rest.join(""));
    for (let i = 1; i < rest.length; i++) terms.add(`${rest[i - 1]}${rest[i]}`);
    rest = [];
  };
  for (let i = 0; i < characters.length; ) {
    const character = characters[i] ?? "";
    const taken = addPhrase(characters, i, "", terms);
    if (taken || STOP_CHARACTERS.includes(character)) flush();
    else rest.push(character);
    i += taken || 1;
  }
  flush();
}

/** Adds the longest known phrase that starts at `at`, and returns how many units it took. */
function addPhrase(units: string[], at: number, separator: string, terms: Set<string>): number {
  for (let length = Math.min(LONGEST_PHRASE, units.length - at); length > 0; length--) {
    const meaning = lexicon().phrases.get(units.slice(at, at + length).join(separator));
    if (!meaning) continue;
    for (const term of meaning) terms.add(term);
    return length;
  }
  return 0;
}

/** Equal for two wordings that have the same terms, in any order. */
export function wordingKey(task: string): string {
  return termsOf(task).sort().join(" ") || task.trim().toLowerCase();
}

const shortHash = memoised((term) => digest(term).slice(0, 3));

/** Recognises terms without keeping them: 12 bits of a hash of each, which many words share. */
export function sketchOf(terms: string[]): string[] {
  return [...new Set(terms.map(shortHash))].sort();
}
