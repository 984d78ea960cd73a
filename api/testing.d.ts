import { Classifier, ClassifyInput, Embedder, GenerateOptions, Json, Llm, LlmReply, LlmRequest, Store } from "@evolver/core";
declare function classifierKit(create: () => Classifier | Promise<Classifier>, { types, examples }?: ClassifierKitOptions): Check[];
declare function embedderKit(create: () => Embedder | Promise<Embedder>): Check[];
declare function llmKit(stage: (scene: LlmScene) => Promise<StagedLlm> | StagedLlm): Check[];
declare function scriptedLlm(steps: readonly ScriptStep[]): ScriptedLlm;
declare function storeKit(open: (place: string) => Promise<Store> | Store): Check[];
interface Check {
    name: string;
    needs?: "compact" | "search";
    run(context?: {
        skip(reason: string): void;
    }): Promise<void>;
}
interface ClassifierKitOptions {
    types?: readonly string[];
    examples?: readonly (ClassifyInput & {
        type: string;
    })[];
}
interface ScriptedLlm extends Llm {
    readonly requests: readonly LlmRequest[];
    assertDone(): void;
}
interface StagedLlm {
    llm: Llm;
    sent(): string[];
    close?(): Promise<void> | void;
}
type LlmScene = {
    fault: "auth" | "overflow" | "rate-limit" | "server-error" | "silence";
} | {
    fault: "cut";
    reply: Pick<LlmReply, "stop" | "text" | "toolCalls" | "usage">;
} | {
    reply: Pick<LlmReply, "stop" | "text" | "toolCalls" | "usage">;
};
type ScriptStep = ((request: LlmRequest, options: GenerateOptions) => Promise<ScriptedReply> | ScriptedReply) | ScriptedReply;
type ScriptedReply = (Partial<Omit<LlmReply, "toolCalls">> & {
    toolCalls?: {
        id?: string;
        input: Json | object;
        name: string;
    }[];
}) | Error | string;
export {
    Check,
    ClassifierKitOptions,
    LlmScene,
    ScriptStep,
    ScriptedLlm,
    ScriptedReply,
    StagedLlm,
    classifierKit,
    embedderKit,
    llmKit,
    scriptedLlm,
    storeKit,
};
