/** A typed array's bytes, as every driver takes a blob. */
export function toBytes(values: ArrayBufferView): Buffer {
  return Buffer.from(values.buffer, values.byteOffset, values.byteLength);
}

/** A blob's bytes, for a typed array. They are copied only if the driver gave a part of a larger buffer. */
export function bufferOf(bytes: Uint8Array): ArrayBufferLike {
  return (bytes.byteLength === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes)).buffer;
}

export const toFloats = (bytes: Uint8Array): Float32Array => new Float32Array(bufferOf(bytes));
