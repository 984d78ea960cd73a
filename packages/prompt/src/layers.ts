import { clip, estimateTokens, type Language, type ToolSpec } from "@evolver/core";
import { wordingOf } from "./language.ts";
import { entriesWithin, escapeMemoryTags, memoryBlock } from "./memory-block.ts";

export interface PromptInput {
  /** English by default. */
  language?: Language;
  /** Replaces the first layer, for an agent whose work is not operations. */
  role?: string;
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
  /** Depends on the language, the role and the tools alone, so a provider can cache it. */
  system: string;
  /** The hosts, the notes and the memory. */
  context: string;
}

export function buildPrompt(input: PromptInput = {}): Prompt {
  const system = stableLayers(input);
  const setting = describeSetting(input);
  const room = (input.maxTokens ?? 10_000) - estimateTokens(`${system}${setting}\n\n\n\n`);
  const notes = describeNotes(input, room - Math.min(room / 2, estimateTokens(memoryBlock(input.memory ?? ""))));
  const memory = memoryBlock(input.memory ?? "", room - estimateTokens(notes));
  return { system, context: [setting, notes, memory].filter(Boolean).join("\n\n") };
}

function stableLayers({ language, role, tools = [] }: PromptInput): string {
  const wording = wordingOf(language);
  const listed = tools.map(({ name, description }) => `- ${name}: ${firstSentence(description)}`);
  const toolLayer = listed.length > 0 ? [wording.tools, ...listed].join("\n") : "";
  const layers = [role ?? wording.role, wording.safety, toolLayer, wording.method, wording.memory];
  return escapeMemoryTags(layers.filter(Boolean).join("\n\n"));
}

/** The request carries each tool's whole description already. */
function firstSentence(description: string): string {
  return clip(description.trim().split(/(?<=\.)\s+(?=[A-Z])|(?<=。)|\n/, 1)[0] ?? "", 200);
}

function describeSetting({ language, host, hosts = [], readOnly }: PromptInput): string {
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
  const body = entriesWithin(escapeMemoryTags(notes.join("\n").trim()), maxTokens - estimateTokens(heading));
  return body && heading + body;
}
