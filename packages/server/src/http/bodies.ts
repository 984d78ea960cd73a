import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { EvolverError, messageOf } from "@evolver/core";

/** Streams a request's body, and throws once it is known to be too large. */
export function limitedBody(request: IncomingMessage, maxBytes: number): AsyncIterable<Uint8Array> {
  const tooLarge = (): EvolverError =>
    new EvolverError("limit_exceeded", `The body is larger than the limit of ${maxBytes} bytes.`);
  if (Number(request.headers["content-length"]) > maxBytes) throw tooLarge();
  return (async function* (): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    // Destroying it would close the connection before the refusal is sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw tooLarge();
      yield chunk;
    }
  })();
}

/** An empty body counts as `{}`. The content type is not checked: another site's form cannot send the token anyway. */
export async function jsonBody(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  const bytes = await buffer(limitedBody(request, maxBytes));
  return bytes.length === 0 ? {} : parseJson(bytes, "body");
}

export function parseJson(bytes: Uint8Array, what: string): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new EvolverError("invalid_input", `The ${what} is not JSON in UTF-8: ${messageOf(error)}`);
  }
}

/** Reads the first value before it answers, so that a store that cannot be opened gives an error and not a 200. */
export async function jsonLines(values: AsyncIterable<unknown>): Promise<ReadableStream<Uint8Array>> {
  const iterator = values[Symbol.asyncIterator]();
  let next = await iterator.next();
  return new ReadableStream({
    async pull(controller) {
      if (next.done) return controller.close();
      controller.enqueue(Buffer.from(`${JSON.stringify(next.value)}\n`));
      next = await iterator.next();
    },
    cancel: async () => void (await iterator.return?.()),
  });
}
