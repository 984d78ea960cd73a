import { dirname, join, relative, resolve } from "node:path";
import { marked, type Tokens } from "marked";
import ts from "typescript";
import { expect, test } from "vitest";
import { libraries, ROOT, read } from "./workspace.ts";

const table = marked
  .lexer(read(ROOT, "docs/architecture.md"))
  .find((token): token is Tokens.Table => token.type === "table" && token.header[0].text === "Package");
const names = (cell?: Tokens.TableCell): string[] => cell?.text.match(/(?<=`)[\w-]+(?=`)/g) ?? [];
const allowed = new Map(table?.rows.map(([name, , imports]) => [names(name)[0], names(imports).sort()]));

const evolverIds = (specifiers: string[]): string[] =>
  [...new Set(specifiers.flatMap((specifier) => /(?<=^@evolver\/)[^/]+/.exec(specifier) ?? []))].sort();

test("the architecture page lists every package", () => {
  expect([...allowed.keys()].sort()).toEqual(libraries.map(({ id }) => id).sort());
});

test.for(libraries)("$id imports what the architecture page says", ({ id, folder, ...manifest }) => {
  const imports = ts.sys
    .readDirectory(join(folder, "src"), [".ts"])
    .flatMap((file) => ts.preProcessFile(read(file)).importedFiles.map(({ fileName }) => ({ file, to: fileName })));
  const escapes = imports.filter(
    ({ file, to }) => to.startsWith(".") && relative(folder, resolve(dirname(file), to)).startsWith(".."),
  );
  expect(escapes).toEqual([]);
  expect(evolverIds(imports.map(({ to }) => to))).toEqual(allowed.get(id));
  expect(evolverIds(Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }))).toEqual(allowed.get(id));
});
