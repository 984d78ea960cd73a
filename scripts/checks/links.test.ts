import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { marked, type Token } from "marked";
import { expect, test } from "vitest";
import { ROOT, read, run } from "./workspace.ts";

const listed = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.md");
const pages = listed.split("\0").filter((page) => page && !page.includes("/fixtures/"));

function tokensOf(file: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(read(file)), (token) => void tokens.push(token));
  return tokens;
}

function anchorsOf(file: string): string[] {
  const slugger = new Slugger();
  return tokensOf(file).flatMap((token) => (token.type === "heading" ? slugger.slug(token.text) : []));
}

function targetsOf(token: Token): string[] {
  if (token.type === "html") return token.raw.match(/(?<=\b(?:src|srcset|href)=")[^"]+/g) ?? [];
  return token.type === "link" || token.type === "image" ? [token.href] : [];
}

function resolves(target: string, page: string): boolean {
  const [path, anchor] = target.split("#").map(decodeURIComponent);
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (!anchor || !file.endsWith(".md") || anchorsOf(file).includes(anchor));
}

test("every link from a Markdown page into the repository resolves", () => {
  const links = pages.flatMap((page) =>
    tokensOf(join(ROOT, page))
      .flatMap(targetsOf)
      .filter((target) => !URL.canParse(target))
      .map((target) => ({ page, target })),
  );
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ page, target }) => !resolves(target, join(ROOT, page)))).toEqual([]);
});
