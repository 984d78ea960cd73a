import { coded, type Reason } from "@evolver/core";

/** Writes a value so that it stays one piece of data where it stands, or says what that place takes. */
export type Encoder = (value: string) => string | Reason;

export type Quoting = "bare" | "single" | "double";

const LETTERS = String.raw`\p{L}\p{M}\p{N}_`;
const NAME = new RegExp(`^[${LETTERS}.-]+$`, "u");
const PATH_MARKS = "/:@+";

export const numberOnly: Encoder = (value) =>
  /^\d+$/.test(value) ? value : coded("value_number")`stands in a place that takes a whole number`;

export const nothing: Encoder = () => coded("value_unquotable")`stands in a place that takes no value safely`;

const takesOnly = (marks: string): Reason =>
  coded("value_plain")`stands in a place that takes only letters, digits and ${marks}`;

/** `--` opens a comment in SQL. */
export const nameOnly: Encoder = (value) => (NAME.test(value) && !value.includes("--") ? value : takesOnly(". _ -"));

/** Characters that mean nothing to a shell, however often it reads them. Those in `reserved` are left out. */
export function plainOnly(reserved = ""): Encoder {
  const marks = [...PATH_MARKS].filter((mark) => !reserved.includes(mark));
  const plain = new RegExp(`^[${LETTERS}.${marks.join("")}-]+$`, "u");
  const takes = takesOnly([".", "_", "-", ...marks].join(" "));
  return (value) => (plain.test(value) && !value.includes("--") ? value : takes);
}

/** Any value but one with a character of `reserved`. */
export function anyBut(reserved: string): Encoder {
  const takes = coded("value_reserved")`stands in a place that takes none of ${[...reserved].join(" ")}`;
  return (value) => ([...reserved].some((mark) => value.includes(mark)) ? takes : value);
}

/** What `inner` writes, in the form that the shell reads back as exactly that. */
export function quoted(quoting: Quoting, inner: Encoder): Encoder {
  return (value) => {
    const text = inner(value);
    if (typeof text !== "string" || typeof plainOnly()(text) === "string") return text;
    if (quoting === "double") return text.replace(/[\\$`"]/g, "\\$&");
    const escaped = text.replaceAll("'", "'\\''");
    return quoting === "single" ? escaped : `'${escaped}'`;
  };
}
