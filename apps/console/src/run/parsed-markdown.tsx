import MarkdownIt from "markdown-it";
import { createElement, Fragment, type ReactNode } from "react";
import { escapeInvisible } from "../ui/code.tsx";

// By default it takes HTML for text. Its tokens become elements, so no HTML is ever set.
const parser = new MarkdownIt();
type Token = ReturnType<typeof parser.parse>[number];

const DEEPEST = 40;
const MOST_TOKENS = 30_000;

/** `fallback` is shown for a text that would make more, or deeper, elements than a page can bear. */
export function ParsedMarkdown({ text, fallback }: { text: string; fallback: ReactNode }): ReactNode {
  const tokens = parser.parse(text, {});
  const all = tokens.flatMap((token) => token.children ?? token);
  if (all.length > MOST_TOKENS || all.some(({ level }) => level > DEEPEST)) return fallback;
  return <div className="markdown prose">{elementsOf(tokens)}</div>;
}

function elementsOf(tokens: Token[]): ReactNode {
  const outer: { opening: Token; siblings: ReactNode[] }[] = [];
  let nodes: ReactNode[] = [];
  for (const token of tokens) {
    const closed = token.nesting === -1 && outer.pop();
    if (closed) {
      closed.siblings.push(<Fragment key={closed.siblings.length}>{container(closed.opening, nodes)}</Fragment>);
      nodes = closed.siblings;
    } else if (token.nesting === 1) {
      outer.push({ opening: token, siblings: nodes });
      nodes = [];
    } else nodes.push(<Fragment key={nodes.length}>{leaf(token)}</Fragment>);
  }
  return nodes;
}

function container(token: Token, children: ReactNode[]): ReactNode {
  const { tag, hidden } = token;
  if (hidden) return children;
  if (tag === "a")
    return token.markup === "autolink" ? (
      addressOf(token)
    ) : (
      <>
        {children} {addressOf(token)}
      </>
    );
  if (tag === "ol") return <ol start={Number(token.attrGet("start") ?? 1)}>{children}</ol>;
  if (tag === "table")
    return (
      <div className="table">
        <table>{children}</table>
      </div>
    );
  return createElement(tag === "h1" || tag === "h2" ? "h3" : tag, undefined, children);
}

/** A host's output may have dictated a link, so where it leads is always written out. */
function addressOf(link: Token): ReactNode {
  const href = String(link.attrGet("href"));
  return /^https?:\/\//i.test(href) ? (
    <a href={href} target="_blank" rel="noreferrer">
      {href}
    </a>
  ) : (
    href
  );
}

function leaf(token: Token): ReactNode {
  const { type, tag, content, children } = token;
  if (type === "inline") return elementsOf(children ?? []);
  if (type === "image") return `${content} ${token.attrGet("src")}`;
  if (tag === "br" || tag === "hr") return createElement(tag);
  if (tag !== "code") return content;
  const code = <code>{escapeInvisible(content)}</code>;
  return type === "code_inline" ? code : <pre>{code}</pre>;
}
