import type { Classifier } from "@evolver/core";
import { readCommand } from "@evolver/shell";
import { operations } from "./operations/taxonomy.ts";
import { checkTaxonomy, INPUT_LIMITS, rankLabels, type Taxonomy } from "./taxonomy.ts";
import { tokenize } from "./tokens.ts";

/** A trie of phrases, by token. */
interface PhraseNode {
  next?: Map<string, PhraseNode>;
  /** By type, if a phrase ends here. */
  weights?: Map<string, number>;
}

interface Lexicon {
  phrases: PhraseNode;
  programs: Map<string, string[]>;
}

type Evidence = Map<string, number>;

const KEYWORD_WEIGHT = 3;
const HINT_WEIGHT = 1;
/** A phrase weighs more than a word. In Chinese, over two characters count as a phrase. */
const PHRASE_BONUS = 1.25;
/** All the commands together weigh less than one keyword: a run looks at many things besides its subject. */
const COMMANDS_WEIGHT = 2.5;
/** The weight of "none of these types". With it, one hint alone scores 0.4, and one keyword alone 0.67. */
const NO_MATCH_WEIGHT = 1.5;
/** In "the disk is fine but the site is slow", the problem comes after "but", so earlier words weigh less. */
const CONTRAST_WORD = /\b(but|however)\b|但|可是|不过/i;
const BEFORE_CONTRAST_WEIGHT = 0.7;

/** Scores types by whole words of the task and by the programs that its commands run. It needs no model. */
export function ruleClassifier(taxonomy: Taxonomy = operations): Classifier {
  checkTaxonomy(taxonomy);
  let lexicon: Lexicon | undefined;
  return {
    async classify({ query, commands = [] }) {
      lexicon ??= compile(taxonomy);
      const evidence: Evidence = new Map();
      const text = query.slice(0, INPUT_LIMITS.query);
      const contrastAt = Math.max(text.search(CONTRAST_WORD), 0);
      weighWords(tokenize(text.slice(contrastAt)), lexicon.phrases, evidence, 1);
      weighWords(tokenize(text.slice(0, contrastAt)), lexicon.phrases, evidence, BEFORE_CONTRAST_WEIGHT);
      weighCommands(commands.slice(0, INPUT_LIMITS.commands), lexicon.programs, evidence);
      const total = [...evidence.values()].reduce((sum, weight) => sum + weight, NO_MATCH_WEIGHT);
      const labels = [...evidence].map(([type, weight]) => ({ type, score: weight / total }));
      return rankLabels(labels, taxonomy.fallback);
    },
  };
}

function compile({ types, neutral = [] }: Taxonomy): Lexicon {
  const lexicon: Lexicon = { phrases: {}, programs: new Map() };
  for (const phrase of neutral) insert(lexicon.phrases, phrase);
  for (const [type, { keywords = [], hints = [], programs = [] }] of Object.entries(types)) {
    for (const phrase of hints) insert(lexicon.phrases, phrase).set(type, weightOf(phrase, HINT_WEIGHT));
    for (const phrase of keywords) insert(lexicon.phrases, phrase).set(type, weightOf(phrase, KEYWORD_WEIGHT));
    for (const program of programs) lexicon.programs.set(program, [...(lexicon.programs.get(program) ?? []), type]);
  }
  return lexicon;
}

function weightOf(phrase: string, weight: number): number {
  return phrase.includes(" ") || tokenize(phrase).length > 2 ? weight * PHRASE_BONUS : weight;
}

function insert(root: PhraseNode, phrase: string): Map<string, number> {
  let node = root;
  for (const token of tokenize(phrase)) {
    node.next ??= new Map();
    const child = node.next.get(token) ?? {};
    node.next.set(token, child);
    node = child;
  }
  node.weights ??= new Map();
  return node.weights;
}

/** The longest phrase at each place wins, so "swap space" is not also "space". A repeat counts once. */
function weighWords(tokens: string[], root: PhraseNode, evidence: Evidence, share: number): void {
  const seen = new Set<PhraseNode>();
  for (let start = 0; start < tokens.length; ) {
    let [match, end]: [PhraseNode | undefined, number] = [undefined, start + 1];
    let node: PhraseNode | undefined = root;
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
  for (const type of votes) add(evidence, type, COMMANDS_WEIGHT / votes.length);
}

function add(evidence: Evidence, type: string, weight: number): void {
  evidence.set(type, (evidence.get(type) ?? 0) + weight);
}
