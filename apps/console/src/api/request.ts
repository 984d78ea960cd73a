import type { Api, Failure } from "@evolver/server/protocol";

/** `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly reasonCodes: Failure["error"]["reasonCodes"];
  readonly fields: Failure["error"]["fields"];

  constructor(status: number, { code, message, reasonCodes, fields }: Failure["error"]) {
    super(message);
    this.status = status;
    this.code = code;
    this.reasonCodes = reasonCodes;
    this.fields = fields;
  }
}

export const isConflict = (error: unknown): boolean => error instanceof ApiError && error.code === "conflict";

export const isNotFound = (error: unknown): boolean => error instanceof ApiError && error.code === "not_found";

/** What a form throws for a fault that it finds itself, so that it is shown as one from the server would be. */
export const invalidField = (field: string, code: string): ApiError =>
  new ApiError(400, { code: "invalid_input", message: field, fields: [{ field, code, message: code }] });

/** `file` is sent as it is, in place of a JSON body. */
export type RequestParts<Name extends keyof Api> = { id?: string; file?: Blob } & Partial<
  Pick<Api[Name], "query" | "body">
>;
export type Reply<Name extends keyof Api> = Name extends "GET /api/export" ? Blob : Api[Name]["reply"];
export type Request = <Name extends keyof Api>(route: Name, parts?: RequestParts<Name>) => Promise<Reply<Name>>;

export function requester(token: string, onRefused: () => void): Request {
  return async (route, { id = "", query, body, file } = {}) => {
    const [method, path = ""] = route.split(" ");
    const url = new URL(`.${path.replace(":id", encodeURIComponent(id))}`, document.baseURI);
    for (const [name, value] of Object.entries(query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const headers = { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }) };
    const response = await fetch(url, { method, headers, body: file ?? JSON.stringify(body) }).catch((error: Error) => {
      throw new ApiError(0, { code: "unreachable", message: error.message });
    });
    if (response.ok) return route === "GET /api/export" ? response.blob() : response.json();
    if (response.status === 401) onRefused();
    // A proxy in front of the server answers in its own format.
    const failure: Partial<Failure> = await response.json().catch(() => ({}));
    throw new ApiError(response.status, failure.error ?? { code: "http", message: `HTTP ${response.status}` });
  };
}
