/** Drops a byte-order mark. Bytes of another encoding are an error, and not a text with holes in it. */
export const utf8 = (bytes: Uint8Array): string => new TextDecoder("utf-8", { fatal: true }).decode(bytes);
