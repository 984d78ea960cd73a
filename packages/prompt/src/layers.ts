import { clip, escapeMemoryTags, estimateTokens, type Language, type ToolSpec } from "@evolver/core";
import { wordingOf } from "./language.ts";
import { entriesThatFit, memoryBlock } from "./memory-block.ts";

/**
 * Your own text for a layer of the system prompt, or `false` to leave the layer out. The built-in text is written for
 * an agent that fixes Linux hosts. For `tools` the text is the heading above the list, and `false` drops the list too.
 */
export type PromptLayers = Partial<Record<"role" | "safety" | "tools" | "method" | "memory", string | false>>;

export interface PromptInput {
  /** English by default. */
  language?: Language;
  /** Short for `layers.role`, which wins if both are given. */
  role?: string;
  layers?: PromptLayers;
  tools?: Pick<ToolSpec, "name" | "description">[];
  host?: string;
  /** Every host that the task may use. */
  hosts?: string[];
  readOnly?: boolean;
  /** What plugins have to say about this run. */
  notes?: string[];
  /** A recall's `context`, or any other text. */
  memory?: string;
  /** For `system` and `context` together: 10,000 by default. Only notes and memory are cut to meet it. */
  maxTokens?: number;
}

export interface Prompt {
  /** Depends on the language, the layers and the tools alone, so a provider can cache it. */
  system: string;
  /** The hosts, the notes and the memory. */
  context: string;
}

export function buildPrompt(input: PromptInput = {}): Prompt {
  const system = buildSystemText(input);
  const hosts = describeHosts(input);
  const room = (input.maxTokens ?? 10_000) - estimateTokens(`${system}${hosts}\n\n\n\n`);
  const notes = describeNotes(input, room - Math.min(room / 2, estimateTokens(memoryBlock(input.memory ?? ""))));
  const memory = memoryBlock(input.memory ?? "", room - estimateTokens(notes));
  return { system, context: [hosts, notes, memory].filter(Boolean).join("\n\n") };
}

function buildSystemText({ language, role, layers = {}, tools = [] }: PromptInput): string {
  const wording = wordingOf(language);
  const listed = tools.map(({ name, description }) => `- ${name}: ${firstSentence(description)}`);
  const heading = layers.tools ?? wording.tools;
  const texts = [
    layers.role ?? role ?? wording.role,
    layers.safety ?? wording.safety,
    heading !== false && listed.length > 0 && [heading, ...listed].filter(Boolean).join("\n"),
    layers.method ?? wording.method,
    layers.memory ?? wording.memory,
  ];
  return escapeMemoryTags(texts.filter(Boolean).join("\n\n"));
}

/** The first sentence is enough here: the request's tool list has the whole description. */
function firstSentence(description: string): string {
  return clip(description.trim().split(/(?<=\.)\s+(?=[A-Z])|(?<=。)|\n/, 1)[0] ?? "", 200);
}

function describeHosts({ language, host, hosts = [], readOnly }: PromptInput): string {
  const wording = wordingOf(language);
  const [first, ...others] = [...new Set(host ? [host, ...hosts] : hosts)].map((name) => JSON.stringify(name));
  const lines = [
    first && wording.host(first),
    others.length > 0 && wording.otherHosts(others.join(", ")),
    readOnly && wording.readOnly,
  ];
  return escapeMemoryTags(lines.filter(Boolean).join("\n"));
}

function describeNotes({ language, notes = [] }: PromptInput, maxTokens: number): string {
  const heading = `${wordingOf(language).notes}\n`;
  const body = entriesThatFit(escapeMemoryTags(notes.join("\n").trim()), maxTokens - estimateTokens(heading));
  return body && heading + body;
}
