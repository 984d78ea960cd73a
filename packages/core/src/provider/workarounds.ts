import { isEvolverError } from "../error.ts";

/**
 * Servers differ in the optional fields that they accept. When one rejects a request with a message that matches a
 * trigger, `work` runs again with that workaround applied, each at most once. On success they are added to `known`.
 */
export async function withWorkarounds<Name extends string, T>(
  triggers: Record<Name, RegExp>,
  known: Set<Name>,
  work: (applied: ReadonlySet<Name>) => Promise<T>,
): Promise<T> {
  const applied = new Set(known);
  for (;;) {
    try {
      const result = await work(applied);
      for (const name of applied) known.add(name);
      return result;
    } catch (error) {
      if (!isEvolverError(error, "model_bad_request")) throw error;
      const next = (Object.keys(triggers) as Name[]).find(
        (name) => !applied.has(name) && triggers[name].test(error.message),
      );
      if (!next) throw error;
      applied.add(next);
    }
  }
}
