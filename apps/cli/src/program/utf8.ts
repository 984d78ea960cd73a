/** Drops a byte-order mark, and throws on bytes that are not UTF-8. */
export const decodeUtf8 = (bytes: Uint8Array): string => new TextDecoder("utf-8", { fatal: true }).decode(bytes);
