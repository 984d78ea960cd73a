// Prints "VERDICT NAME" for each test in a JSON report of vitest, and for each file that failed outside a test.
import { readFileSync } from "node:fs";
import { relative } from "node:path";

for (const file of JSON.parse(readFileSync(process.argv[2], "utf8")).testResults) {
  const path = relative(".", file.name);
  const tests = file.assertionResults;
  for (const { status, fullName } of tests) console.log(status, `${path}: ${fullName.replace(/\s+/g, " ")}`);
  if (file.status === "failed" && !tests.some(({ status }) => status === "failed")) console.log("failed", path);
}
