import type { ReactNode } from "react";
import ReactMarkdown, { type Components, type Options } from "react-markdown";
import remarkGfm from "remark-gfm";
import { escapeInvisible } from "../ui/code.tsx";

// One tilde is a home folder, or "about".
const PLUGINS: Options["remarkPlugins"] = [[remarkGfm, { singleTilde: false }]];

const COMPONENTS: Components = {
  h1: "h3",
  h2: "h3",
  img: ({ alt, src }) => [alt, src].filter(Boolean).join(" "),
  // A host's output may have dictated a link, so where it leads is always written out.
  a: ({ href = "", children }) =>
    /^https?:\/\//i.test(href) ? (
      <>
        {children !== href && <>{children} </>}
        <a href={href} target="_blank" rel="noreferrer">
          {href}
        </a>
      </>
    ) : (
      children
    ),
  code: ({ children = "" }) => <code>{escapeInvisible(String(children))}</code>,
  table: ({ children }) => (
    <div className="table">
      <table>{children}</table>
    </div>
  ),
};

export function ParsedMarkdown({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown prose">
      <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
