import * as z from "zod";

/** Names under which a client may try to choose a scope. Only the token does that. */
const SCOPE_FIELD = /^(?:scope|tenant)(?:s|[-_]?(?:id|name))?$/i;

/**
 * For input whose unknown fields are ignored. One that names a scope is refused instead: the client would believe that
 * it had reached that scope.
 */
export function withoutScope<T extends z.ZodType>(schema: T): z.ZodType<z.output<T>, z.input<T>> {
  return z.preprocess((input: z.input<T>, context) => {
    const fields = typeof input === "object" && input !== null ? Object.entries(input) : [];
    for (const [field, value] of fields) {
      if (!SCOPE_FIELD.test(field) || value === null || value === "") continue;
      const message = "a request cannot choose its scope. Leave this out, and connect to that scope instead";
      context.addIssue({ code: "custom", path: [field], message });
    }
    return input;
  }, schema);
}

/** For a query or a body that a route does not read. */
export const ignoredInput = withoutScope(z.unknown());
