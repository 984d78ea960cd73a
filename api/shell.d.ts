import { Reason, Risk } from "@evolver/core";
declare function actionOf(command: string): string;
declare function canonicalCommand(command: string): string;
declare function fillCommand(template: string, values: Record<string, string>): Filled;
declare function mayRepeat(ruledOut: string, command: string): boolean;
declare function parseRiskRules(input: unknown): RiskRules;
declare function pipelinesIn(command: string): string[];
declare function rateCommand(command: string, options?: {
    codes?: boolean;
    rules?: RiskRules;
}): CommandRating;
declare function ratePath(path: string, access: "read" | "write", options?: {
    codes?: boolean;
}): Rating;
declare function readCommand(command: string): CommandReading;
declare function splitCommand(command: string): string[];
declare function statementsIn(command: string): ShellStatement[];
interface CommandRating extends Rating {
    rule?: RuleKind;
    actions: string[];
    unknownCommands?: UnknownCommand[];
}
interface CommandReading {
    understood: boolean;
    programs: string[];
    invocations: Invocation[];
}
interface Invocation {
    program: string;
    args: string[];
}
interface Rating {
    risk: Risk;
    reasons: string[];
    reasonCodes?: Reason[];
}
interface RiskRules {
    allow?: string[];
    ask?: string[];
    deny?: string[];
}
interface ShellStatement {
    text: string;
    joint: "&&" | ";" | "\n";
}
interface UnknownCommand {
    command: string;
    pattern: string;
}
type Filled = {
    command: string;
} | {
    problem: Reason;
    slot: string;
};
type RuleKind = keyof RiskRules;
export {
    CommandRating,
    CommandReading,
    Filled,
    Invocation,
    Rating,
    RiskRules,
    ShellStatement,
    UnknownCommand,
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
