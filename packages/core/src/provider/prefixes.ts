import { createHash } from "node:crypto";

/** What an embedding model expects in front of a text. */
export interface Prefixes {
  query: string;
  document: string;
}

const FAMILIES: [RegExp, Prefixes][] = [
  [/\be5-(small|base|large)(?!-instruct)/i, { query: "query: ", document: "passage: " }],
  [/nomic-embed-text/i, { query: "search_query: ", document: "search_document: " }],
  [/\bbge-(small|base|large)-zh/i, { query: "为这个句子生成表示以用于检索相关文章：", document: "" }],
  [/snowflake-arctic-embed(2|-\w+-v2)/i, { query: "query: ", document: "" }],
  [
    /\bbge-(small|base|large)|mxbai-embed-large|snowflake-arctic-embed/i,
    { query: "Represent this sentence for searching relevant passages: ", document: "" },
  ],
];

/** The prefixes that a model was trained with, by its name. Most have none. */
export function prefixesFor(model: string): Prefixes {
  return { query: "", document: "", ...FAMILIES.find(([family]) => family.test(model))?.[1] };
}

/** An embedder's `space`. It includes a hash of the prefixes, since other prefixes give other vectors. */
export function spaceOf(name: string, { query, document }: Prefixes): string {
  if (!query && !document) return name;
  return `${name}:${createHash("sha256").update(`${query}\0${document}`).digest("hex").slice(0, 8)}`;
}
