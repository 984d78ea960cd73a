import type { Classifier } from "@evolver/core";
import { readCommand } from "@evolver/shell";
import { operations } from "./operations/taxonomy.ts";
import { checkTaxonomy, INPUT_LIMITS, rankLabels, type Taxonomy } from "./taxonomy.ts";
import { tokensOf } from "./tokens.ts";

/** A trie of phrases, by token. */
interface Phrases {
  next?: Map<string, Phrases>;
  /** By type, if a phrase ends here. */
  weights?: Map<string, number>;
}

interface Lexicon {
  phrases: Phrases;
  programs: Map<string, string[]>;
}

type Evidence = Map<string, number>;

const KEYWORD = 3;
const HINT = 1;
/** A phrase says more than a word. A Chinese word is mostly two characters. */
const PHRASE_BONUS = 1.25;
/** All the commands together weigh less than one keyword: a run looks at many things besides its subject. */
const COMMANDS = 2.5;
/** Evidence that is held back for "none of these", so that a lone hint scores 0.4 and a lone keyword 0.67. */
const DOUBT = 1.5;
/** In "the disk is fine but the site is slow", the complaint follows the turn. */
const TURN = /\b(but|however)\b|但|可是|不过/i;
const BEFORE_TURN = 0.7;

/** Scores types by whole words of the task and by the programs that its commands run. It needs no model. */
export function ruleClassifier(taxonomy: Taxonomy = operations): Classifier {
  checkTaxonomy(taxonomy);
  let lexicon: Lexicon | undefined;
  return {
    async classify({ query, commands = [] }) {
      lexicon ??= compile(taxonomy);
      const evidence: Evidence = new Map();
      const text = query.slice(0, INPUT_LIMITS.query);
      const turn = Math.max(text.search(TURN), 0);
      weighWords(tokensOf(text.slice(turn)), lexicon.phrases, evidence, 1);
      weighWords(tokensOf(text.slice(0, turn)), lexicon.phrases, evidence, BEFORE_TURN);
      weighCommands(commands.slice(0, INPUT_LIMITS.commands), lexicon.programs, evidence);
      const total = [...evidence.values()].reduce((sum, weight) => sum + weight, DOUBT);
      const labels = [...evidence].map(([type, weight]) => ({ type, score: weight / total }));
      return rankLabels(labels, taxonomy.fallback);
    },
  };
}

function compile({ types, neutral = [] }: Taxonomy): Lexicon {
  const lexicon: Lexicon = { phrases: {}, programs: new Map() };
  for (const phrase of neutral) insert(lexicon.phrases, phrase);
  for (const [type, { keywords = [], hints = [], programs = [] }] of Object.entries(types)) {
    for (const phrase of hints) insert(lexicon.phrases, phrase).set(type, weightOf(phrase, HINT));
    for (const phrase of keywords) insert(lexicon.phrases, phrase).set(type, weightOf(phrase, KEYWORD));
    for (const program of programs) lexicon.programs.set(program, [...(lexicon.programs.get(program) ?? []), type]);
  }
  return lexicon;
}

function weightOf(phrase: string, weight: number): number {
  return phrase.includes(" ") || tokensOf(phrase).length > 2 ? weight * PHRASE_BONUS : weight;
}

function insert(root: Phrases, phrase: string): Map<string, number> {
  let node = root;
  for (const token of tokensOf(phrase)) {
    node.next ??= new Map();
    const child = node.next.get(token) ?? {};
    node.next.set(token, child);
    node = child;
  }
  node.weights ??= new Map();
  return node.weights;
}

/** The longest phrase at each place wins, so "swap space" is not also "space". A repeat counts once. */
function weighWords(tokens: string[], root: Phrases, evidence: Evidence, share: number): void {
  const seen = new Set<Phrases>();
  for (let start = 0; start < tokens.length; ) {
    let [match, end]: [Phrases | undefined, number] = [undefined, start + 1];
    let node: Phrases | undefined = root;
    for (let at = start; node && at < tokens.length; at++) {
      node = node.next?.get(tokens[at] as string);
      if (node?.weights) [match, end] = [node, at + 1];
    }
    if (match && !seen.has(match)) {
      seen.add(match);
      for (const [type, weight] of match.weights ?? []) add(evidence, type, weight * share);
    }
    start = end;
  }
}

function weighCommands(commands: string[], programs: Map<string, string[]>, evidence: Evidence): void {
  if (programs.size === 0) return;
  const votes = commands
    .flatMap((command) => readCommand(command).invocations)
    .flatMap(({ program, args }) => {
      const specific = args.slice(0, 4).map((arg) => programs.get(`${program} ${arg}`));
      return specific.find(Boolean) ?? programs.get(program) ?? programs.get(program.split(".")[0] ?? "") ?? [];
    });
  for (const type of votes) add(evidence, type, COMMANDS / votes.length);
}

function add(evidence: Evidence, type: string, weight: number): void {
  evidence.set(type, (evidence.get(type) ?? 0) + weight);
}
