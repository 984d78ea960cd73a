import { Labels, WarningEvent } from "@evolver/core";
import { Evolver } from "@evolver/learn";
import { Readable, Writable } from "node:stream";
interface McpOptions {
    input?: Readable;
    output?: Writable;
    labels?: Labels;
    signal?: AbortSignal;
    onWarning?(warning: WarningEvent): void;
}
declare function serveMcp(evolver: Evolver, options?: McpOptions): Promise<void>;
export {
    type McpOptions,
    serveMcp,
};
