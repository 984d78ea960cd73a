import { Classifier, ClassifyInput, Embedder, GenerateOptions, Json, Llm, LlmReply, LlmRequest, Store } from "@evolver/core";
interface Check {
    name: string;
    run(): Promise<void>;
}
interface ClassifierKitOptions {
    types?: readonly string[];
    examples?: readonly (ClassifyInput & {
        type: string;
    })[];
}
declare function classifierKit(create: () => Classifier | Promise<Classifier>, { types, examples }?: ClassifierKitOptions): Check[];
declare function embedderKit(create: () => Embedder | Promise<Embedder>): Check[];
type LlmScene = {
    reply: Pick<LlmReply, "text" | "toolCalls" | "stop" | "usage">;
} | {
    fault: "cut";
    reply: Pick<LlmReply, "text" | "toolCalls" | "stop" | "usage">;
} | {
    fault: "auth" | "rate-limit" | "overflow" | "server-error" | "silence";
};
interface StagedLlm {
    llm: Llm;
    sent(): string[];
    close?(): void | Promise<void>;
}
declare function llmKit(stage: (scene: LlmScene) => StagedLlm | Promise<StagedLlm>): Check[];
type ScriptedReply = string | Error | (Partial<Omit<LlmReply, "toolCalls">> & {
    toolCalls?: {
        name: string;
        input: Json;
        id?: string;
    }[];
});
type ScriptStep = ScriptedReply | ((request: LlmRequest, options: GenerateOptions) => ScriptedReply | Promise<ScriptedReply>);
interface ScriptedLlm extends Llm {
    readonly requests: readonly LlmRequest[];
    assertDone(): void;
}
declare function scriptedLlm(steps: readonly ScriptStep[]): ScriptedLlm;
declare function storeKit(open: (place: string) => Store | Promise<Store>): Check[];
export {
    type Check,
    type ClassifierKitOptions,
    type LlmScene,
    type ScriptStep,
    type ScriptedLlm,
    type ScriptedReply,
    type StagedLlm,
    classifierKit,
    embedderKit,
    llmKit,
    scriptedLlm,
    storeKit,
};
