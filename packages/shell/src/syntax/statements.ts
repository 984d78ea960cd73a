import { forEachChild, type HereDoc, parse, type SyntaxNode } from "unbash";
import { exceededSizeLimit } from "./limits.ts";

export interface ShellStatement {
  /** As it was written, with the bodies of its here-documents. */
  text: string;
  /** What stood between it and the statement before. */
  joint: "&&" | ";" | "\n";
}

/**
 * The statements of a list joined by `;`, `&&` or new lines. A loop, a branch, a list with `||` and a background job
 * each stay whole, and so does a command that cannot be parsed.
 */
export function statementsIn(command: string): ShellStatement[] {
  const statements = parsed(command)?.commands ?? [];
  const found = statements.flatMap((statement, at): ShellStatement[] => {
    const list = statement.command;
    const joint = command.slice(statements[at - 1]?.command.end ?? 0, list.pos).includes("\n") ? "\n" : ";";
    const whole = list.type !== "AndOr" || list.operators.includes("||") || hereDocsIn(list).length > 0;
    if (whole || statement.background) return [{ text: textOf(list, command, statement.background), joint }];
    return list.commands.map((node, i) => ({ text: textOf(node, command), joint: i > 0 ? "&&" : joint }));
  });
  return found.length > 1 ? found : [{ text: command, joint: ";" }];
}

/** Every pipeline and assignment in a command, however deep in loops and branches. A loop's list is an assignment. */
export function pipelinesIn(command: string): string[] {
  const found: string[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === "For")
      found.push(`${node.name.value}=(${node.wordlist?.map(({ text }) => text).join(" ") ?? ""})`);
    if (["Command", "Pipeline", "Redirected"].includes(node.type)) found.push(textOf(node, command));
    else forEachChild(node, visit);
  };
  const script = parsed(command);
  if (script) visit(script);
  return script ? found : [command];
}

function parsed(command: string): ReturnType<typeof parse> | undefined {
  if (exceededSizeLimit(command)) return undefined;
  try {
    const script = parse(command);
    return script.errors?.length ? undefined : script;
  } catch {
    return undefined;
  }
}

/** A here-document's body may lie past the end of the command that reads it. */
function textOf(node: SyntaxNode, source: string, background = false): string {
  const bodies = hereDocsIn(node)
    .filter(({ body }) => body.pos >= node.end)
    .map(({ body, closing }) => source.slice(body.pos, closing?.end ?? body.end));
  return [source.slice(node.pos, node.end) + (background ? " &" : ""), ...bodies].join("\n");
}

function hereDocsIn(root: SyntaxNode): HereDoc[] {
  const found: HereDoc[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === "HereDoc") found.push(node);
    else if (node.type !== "Word") forEachChild(node, visit);
  };
  visit(root);
  return found;
}
