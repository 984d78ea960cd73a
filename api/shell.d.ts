import { Reason, Risk } from "@evolver/core";
declare function canonicalCommand(command: string): string;
type Filled = {
    command: string;
} | {
    problem: Reason;
    slot: string;
};
declare function fillCommand(template: string, values: Record<string, string>): Filled;
interface RiskRules {
    allow?: string[];
    ask?: string[];
    deny?: string[];
}
type RuleKind = keyof RiskRules;
declare function parseRiskRules(input: unknown): RiskRules;
interface UnknownCommand {
    command: string;
    pattern: string;
}
interface Rating {
    risk: Risk;
    reasons: string[];
    reasonCodes?: Reason[];
}
interface CommandRating extends Rating {
    rule?: RuleKind;
    actions: string[];
    unknownCommands?: UnknownCommand[];
}
declare function rateCommand(command: string, options?: {
    codes?: boolean;
    rules?: RiskRules;
}): CommandRating;
declare function ratePath(path: string, access: "read" | "write", options?: {
    codes?: boolean;
}): Rating;
declare function actionOf(command: string): string;
declare function mayRepeat(ruledOut: string, command: string): boolean;
interface Invocation {
    program: string;
    args: string[];
}
interface CommandReading {
    understood: boolean;
    programs: string[];
    invocations: Invocation[];
}
declare function readCommand(command: string): CommandReading;
declare function splitCommand(command: string): string[];
interface ShellStatement {
    text: string;
    joint: "&&" | ";" | "\n";
}
declare function statementsIn(command: string): ShellStatement[];
declare function pipelinesIn(command: string): string[];
export {
    type CommandRating,
    type CommandReading,
    type Filled,
    type Invocation,
    type Rating,
    type RiskRules,
    type ShellStatement,
    type UnknownCommand,
    actionOf,
    canonicalCommand,
    fillCommand,
    mayRepeat,
    parseRiskRules,
    pipelinesIn,
    rateCommand,
    ratePath,
    readCommand,
    splitCommand,
    statementsIn,
};
