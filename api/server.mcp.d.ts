import { Evolver } from "@evolver/learn";
import { Labels, WarningEvent } from "@evolver/core";
import { Readable, Writable } from "node:stream";
declare function serveMcp(evolver: Evolver, options?: McpOptions): Promise<void>;
interface McpOptions {
    input?: Readable;
    output?: Writable;
    labels?: Labels;
    signal?: AbortSignal;
    onWarning?(warning: WarningEvent): void;
}
export {
    McpOptions,
    serveMcp,
};
