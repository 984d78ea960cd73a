import { diffLines } from "diff";
import { type ReactNode, useMemo } from "react";
import type { Tone } from "./marks.tsx";

const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Spells out the characters that would hide or reorder part of a command. */
export function escapeInvisible(text: string): string {
  return text.replace(INVISIBLE, (char) => `⟨U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}⟩`);
}

export function Command({ text, tone = "plain" }: { text: string; tone?: Tone }): ReactNode {
  return (
    <code className={`command ${tone}`}>
      <Slotted text={escapeInvisible(text)} />
    </code>
  );
}

/** Text with each `{{slot}}` marked. `{{end}}` and `{{else}}` belong to the templates of `docker` and `kubectl`. */
export function Slotted({ text, code = false }: { text: string; code?: boolean }): ReactNode {
  const parts = (code ? escapeInvisible(text) : text)
    .split(/(\{\{(?!(?:end|else)\}\})[a-z_]\w{0,39}\}\})/i)
    .map((part, at) => (at % 2 ? <var key={at}>{part}</var> : part));
  return code ? <code>{parts}</code> : parts;
}

/** Lines that start with +, - or a space, as in a unified diff. */
export function Patch({ lines }: { lines: string[] }): ReactNode {
  return (
    <pre className="patch">
      {lines.map((line, at) => {
        const Line = ({ "+": "ins", "-": "del" } as const)[line.charAt(0)] ?? "span";
        return <Line key={at}>{escapeInvisible(line)}</Line>;
      })}
    </pre>
  );
}

export function Diff({ before, after }: { before: string; after: string }): ReactNode {
  const lines = useMemo(() => {
    // Past the limit, where a diff's time grows with the square, all of it is shown as replaced.
    const parts = diffLines(before && `${before}\n`, after && `${after}\n`, { maxEditLength: 1_000 }) ?? [
      { value: `${before}\n`, added: false, removed: true },
      { value: `${after}\n`, added: true, removed: false },
    ];
    return parts.flatMap(({ value, added, removed }) => {
      const sign = (added && "+") || (removed && "-") || " ";
      return value
        .slice(0, -1)
        .split("\n")
        .map((line) => `${sign} ${line}`);
    });
  }, [before, after]);
  return <Patch lines={lines} />;
}

/** Sentences in which `this` is code. Nothing else in them is markup, and slots are marked. */
export function Prose({ text }: { text: string }): ReactNode {
  return (
    <span className="prose">
      {text.split(/(?<!`)`([^`\n]+)`(?!`)/).map((part, at) => (
        <Slotted key={at} text={part} code={at % 2 === 1} />
      ))}
    </span>
  );
}
