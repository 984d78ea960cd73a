import { Language, ToolResult, ToolSpec } from "@evolver/core";
interface Notices {
    automatic(text: string): string;
    denied(why: string): string;
    refused(reason: string | undefined): string;
    nobody: string;
    placeholder(found: string): string;
    edited(input: string): string;
    skipped: string;
    interrupted: string;
    unfinished: string;
    repeated: string;
    cutOff: string;
    empty: string;
    stopped: Record<"loop" | "steps" | "time" | "tokens", string>;
    summarise: string;
    stepsSoFar: string;
    noSteps: string;
    notRun: string;
    earlier: string;
    omitted(count: number): string;
}
declare function noticesOf(language: Language): Notices;
declare function languageOf(text: string): Language;
interface PromptInput {
    language?: Language;
    role?: string;
    tools?: Pick<ToolSpec, "description" | "name">[];
    host?: string;
    hosts?: string[];
    readOnly?: boolean;
    notes?: string[];
    memory?: string;
    maxTokens?: number;
}
interface Prompt {
    system: string;
    context: string;
}
declare function buildPrompt(input?: PromptInput): Prompt;
declare function escapeMemoryTags(text: string): string;
declare function memoryBlock(memory: string, maxTokens?: number): string;
declare function laterMemory(memory: string, language?: Language): string;
declare function renderToolResult({ output, ok, exitCode }: ToolResult, language?: Language): string;
export {
    type Notices,
    type Prompt,
    type PromptInput,
    buildPrompt,
    escapeMemoryTags,
    languageOf,
    laterMemory,
    memoryBlock,
    noticesOf,
    renderToolResult,
};
