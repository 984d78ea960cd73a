import { Language, ToolResult, ToolSpec, escapeMemoryTags, languageOf } from "@evolver/core";
declare const en: {
    escaped: string;
    exitCode: (code: number) => string;
    failed: string;
    host: (host: string) => string;
    memory: string;
    method: string;
    noOutput: string;
    notes: string;
    notices: {
        attached: (quoted: string) => string;
        automatic: (text: string) => string;
        cutOff: string;
        denied: (why: string) => string;
        earlier: string;
        edited: (input: string) => string;
        empty: string;
        interrupted: string;
        noSteps: string;
        nobody: string;
        notRun: string;
        omitted: (count: number) => string;
        placeholder: (found: string) => string;
        refused: (reason: string | undefined) => string;
        repeated: string;
        skipped: string;
        stepsSoFar: string;
        stopped: {
            loop: string;
            steps: string;
            time: string;
            tokens: string;
        };
        summarise: string;
        unfinished: string;
    };
    otherHosts: (hosts: string) => string;
    readOnly: string;
    recalled: string;
    role: string;
    safety: string;
    tools: string;
};
declare function buildPrompt(input?: PromptInput): Prompt;
declare function laterMemory(memory: string, language?: Language): string;
declare function memoryBlock(memory: string, maxTokens?: number): string;
declare function noticesOf(language: Language): Notices;
declare function renderToolResult({ output, ok, exitCode }: ToolResult, language?: Language): string;
interface Prompt {
    system: string;
    context: string;
}
interface PromptInput {
    language?: Language;
    role?: string;
    layers?: PromptLayers;
    tools?: Pick<ToolSpec, "description" | "name">[];
    host?: string;
    hosts?: string[];
    readOnly?: boolean;
    notes?: string[];
    memory?: string;
    maxTokens?: number;
}
type Notices = Wording["notices"];
type PromptLayers = Partial<Record<"memory" | "method" | "role" | "safety" | "tools", false | string>>;
type Wording = typeof en;
export {
    Notices,
    Prompt,
    PromptInput,
    PromptLayers,
    buildPrompt,
    escapeMemoryTags,
    languageOf,
    laterMemory,
    memoryBlock,
    noticesOf,
    renderToolResult,
};
