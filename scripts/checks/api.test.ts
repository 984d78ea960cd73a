import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsdown";
import ts from "typescript";
import { expect, test } from "vitest";
import { libraries, outside, ROOT, read } from "./workspace.ts";

const outDir = outside();
const entries = libraries.flatMap(({ id, folder, exports = {} }) =>
  Object.entries(exports)
    .filter(([subpath]) => subpath !== "./internal")
    .map(([subpath, { types = "" }]) => ({ report: id + subpath.slice(1).replaceAll("/", "."), folder, types })),
);

const printer = ts.createPrinter({ removeComments: true });

/** The compiler lists an inferred type's members, and the bundler its declarations, in an order that differs by build. */
function inOneOrder(source: ts.SourceFile): ts.SourceFile {
  const sorted = <T extends ts.Node>(nodes: readonly T[]): ts.NodeArray<T> => {
    const texts = new Map(nodes.map((node) => [node, printer.printNode(ts.EmitHint.Unspecified, node, source)]));
    return ts.factory.createNodeArray(nodes.toSorted((a, b) => ((texts.get(a) ?? "") < (texts.get(b) ?? "") ? -1 : 1)));
  };
  const visit = (original: ts.Node): ts.Node => {
    const node = ts.visitEachChild(original, visit, undefined);
    if (ts.isSourceFile(node)) {
      const imports = node.statements.filter(ts.isImportDeclaration);
      const exports = node.statements.filter(ts.isExportDeclaration);
      const rest = node.statements.filter((each) => !ts.isImportDeclaration(each) && !ts.isExportDeclaration(each));
      return ts.factory.updateSourceFile(node, [...sorted(imports), ...sorted(rest), ...exports]);
    }
    if (ts.isTypeLiteralNode(node)) return ts.factory.updateTypeLiteralNode(node, sorted(node.members));
    return ts.isUnionTypeNode(node) ? ts.factory.updateUnionTypeNode(node, sorted(node.types)) : node;
  };
  return visit(source) as ts.SourceFile;
}

test.for(entries)("the report of $report is current (`pnpm api` updates it)", async ({ report, folder, types }) => {
  // Entries share chunks with hashed names. Bundled again, each is one file of all that it can reach.
  await build({
    config: false,
    cwd: folder,
    entry: { [`${report}.d`]: types },
    outDir,
    clean: false,
    dts: { dtsInput: true },
    fixedExtension: false,
    logLevel: "error",
  });
  const source = ts.createSourceFile("api.d.ts", read(outDir, `${report}.d.ts`), ts.ScriptTarget.Latest);
  const declarations = printer.printFile(inOneOrder(source));
  // Whether an exported type is marked as one depends on the chunk that the bundler put it in.
  const oneExportALine = declarations.replace(
    /^export \{ (.+) \};$/m,
    (_, names: string) => `export {\n${names.replace(/(?:^|, )(?:type )?([^,]+)/g, "    $1,\n")}};`,
  );
  await expect(oneExportALine).toMatchFileSnapshot(join(ROOT, "api", `${report}.d.ts`));
});

test("no report outlives its entry", () => {
  const reports = entries.map(({ report }) => `${report}.d.ts`);
  expect(readdirSync(join(ROOT, "api")).filter((file) => !reports.includes(file))).toEqual([]);
});
