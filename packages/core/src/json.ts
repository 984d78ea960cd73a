export type Json = string | number | boolean | null | Json[] | JsonObject;

/** A key whose value is `undefined` is absent once stored, as with `JSON.stringify`. */
export type JsonObject = { [key: string]: Json | undefined };
