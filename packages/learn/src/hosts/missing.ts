import { NOT_FOUND } from "./signs.ts";

/** The programs that an output says could not be found. */
export function missingIn(output: string): string[] {
  if (!/not found|which: no|命令/.test(output)) return [];
  return NOT_FOUND.flatMap((pattern) => [...output.matchAll(pattern)].map(([, name = ""]) => name));
}
