import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import { failure } from "../contract/replies.ts";
import { type Route, routes } from "../contract/routes.ts";

type Schema = z.core.JSONSchema.JSONSchema;

const JSON_LINES = "application/x-ndjson";

/** OpenAPI 3.1, whose schemas are plain JSON Schema, from the route table. */
export function describeApi(): object {
  const table: [string, Route][] = Object.entries(routes);
  // One conversion for all, so that each named schema is defined once.
  const everything = z.object({
    failure,
    ...Object.fromEntries(
      table.flatMap(([name, route]) =>
        (["query", "body", "reply"] as const).flatMap((part) =>
          route[part] ? [[`${name} ${part}`, route[part]]] : [],
        ),
      ),
    ),
  });
  const converted = JSON.stringify(z.toJSONSchema(everything, { io: "input" }));
  const { properties, $defs }: { properties: Record<string, Schema>; $defs: object } = JSON.parse(
    converted.replaceAll("#/$defs/", "#/components/schemas/"),
  );
  const content = (key: string, lines = false): object => ({
    [lines ? JSON_LINES : "application/json"]: { schema: properties[key] },
  });

  const paths: Record<string, object> = {};
  for (const [name, { role, summary, body, lines }] of table) {
    const [method, path] = name.split(" ") as [string, string];
    const template = path.replace(":id", "{id}");
    const { properties: fields = {}, required = [] } = properties[`${name} query`] ?? {};
    const operation = {
      operationId:
        method.toLowerCase() + path.slice("/api".length).replace(/\/:?(.)/g, (_, first) => first.toUpperCase()),
      summary,
      security: [{ token: [role] }],
      parameters: [
        ...(template === path ? [] : [{ name: "id", in: "path", required: true, schema: { type: "string" } }]),
        ...Object.entries(fields).map(([field, schema]) => ({
          name: field,
          in: "query",
          required: required.includes(field),
          schema,
        })),
      ],
      requestBody: body && { required: true, content: content(`${name} body`, lines === "body") },
      responses: {
        200: { description: "Done", content: content(`${name} reply`, lines === "reply") },
        default: { description: "Refused or failed", content: content("failure") },
      },
    };
    paths[template] = { ...paths[template], [method.toLowerCase()]: operation };
  }

  return {
    openapi: "3.1.0",
    info: { title: "Evolver", version: manifest.version },
    paths,
    components: { schemas: $defs, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
