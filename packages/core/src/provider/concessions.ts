import { isEvolverError } from "../error.ts";

/**
 * Servers differ in the optional fields that they accept. When one refuses a request in words that match a sign, `work`
 * runs again with that concession, each at most once. Those that led to success are added to `known`.
 */
export async function withConcessions<Name extends string, T>(
  signs: Record<Name, RegExp>,
  known: Set<Name>,
  work: (made: ReadonlySet<Name>) => Promise<T>,
): Promise<T> {
  const made = new Set(known);
  for (;;) {
    try {
      const result = await work(made);
      for (const name of made) known.add(name);
      return result;
    } catch (error) {
      if (!isEvolverError(error, "model_bad_request")) throw error;
      const next = (Object.keys(signs) as Name[]).find((name) => !made.has(name) && signs[name].test(error.message));
      if (!next) throw error;
      made.add(next);
    }
  }
}
