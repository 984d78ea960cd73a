import { Document, isScalar, parseDocument, visit } from "yaml";
import { asLoose, isLoose, type Loose } from "../../transcripts/loose.ts";
import { Unquoted } from "./front-matter.ts";

/*
 * A skill's front matter is stored as JSON, in which `true`, `3` and `null` keep their types. JSON would change others,
 * such as `1.10`, `yes` and `2025-01-31`, so those are stored as text, and whether they had quotes says what they are.
 */

/** The stored key that says, by path, where a text's quoting is not the usual one for its place. */
const QUOTES = "evolver-quotes";

/**
 * Under these keys the specification has text, so there `1.10` is usually in quotes. Elsewhere it usually is not, which
 * also gives their types back to skills that were stored with every value as text.
 */
const TEXT_KEYS = ["license", "compatibility", "allowed-tools", "metadata"];

/** A scalar of the file, as it was typed. */
class Typed {
  readonly text: string;
  readonly quoted: boolean;

  constructor(text: string, quoted: boolean) {
    this.text = text;
    this.quoted = quoted;
  }
}

/** The front matter to store, less the keys that `keep` leaves out. */
export function readFrontMatter(yaml: string, keep: (front: Loose) => Loose): Loose {
  const document = parseDocument(yaml, { schema: "failsafe", logLevel: "error" });
  visit(document, (place, node, ancestors) => {
    const inKey = place === "key" || ancestors.some((each, at) => "key" in each && each.key === ancestors[at + 1]);
    if (!isScalar(node) || inKey) return;
    const quoted = node.tag ? !/:(bool|int|float|null|timestamp)$/.test(node.tag) : node.type !== "PLAIN";
    node.value = new Typed(String(node.value ?? ""), quoted);
  });
  const quotes: Loose = {};
  const front = mapScalars(keep(withNamedMetadata(asLoose(document.toJS()))), [], (scalar, path) => {
    if (!(scalar instanceof Typed)) return scalar;
    const value = scalar.quoted ? scalar.text : asJson(scalar.text);
    if (isAmbiguous(value) && scalar.quoted !== isUsuallyQuoted(path)) quotes[path.join("/")] = scalar.quoted;
    return value;
  });
  return { ...asLoose(front), ...(Object.keys(quotes).length > 0 && { [QUOTES]: quotes }) };
}

/** Stored front matter as `renderPage` takes it. */
export function restoreFrontMatter({ [QUOTES]: quotes, ...stored }: Loose): Loose {
  const restored = mapScalars(stored, [], (scalar, path) => {
    const quoted = asLoose(quotes)[path.join("/")] ?? isUsuallyQuoted(path);
    return isAmbiguous(scalar) && !quoted ? new Unquoted(scalar) : scalar;
  });
  return asLoose(restored);
}

/** Evolver's fields join `metadata`, so one that is no map is kept under the name `value`. */
function withNamedMetadata({ metadata, ...others }: Loose): Loose {
  if (metadata instanceof Typed && asJson(metadata.text) === null) return others;
  const unnamed = metadata instanceof Typed || Array.isArray(metadata);
  return { ...others, metadata: unnamed ? { value: metadata } : metadata };
}

function mapScalars(value: unknown, path: string[], change: (scalar: unknown, path: string[]) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item, at) => mapScalars(item, [...path, `${at}`], change));
  if (!isLoose(value) || value instanceof Typed) return change(value, path);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapScalars(item, [...path, key], change)]),
  );
}

function isUsuallyQuoted([key = ""]: string[]): boolean {
  return TEXT_KEYS.includes(key);
}

/** The value of an unquoted scalar, where JSON can hold it exactly. Otherwise its text. */
function asJson(text: string): unknown {
  if (/^(true|True|TRUE|false|False|FALSE)$/.test(text)) return /^t/i.test(text);
  if (/^(null|Null|NULL|~|)$/.test(text)) return null;
  return /^-?[\d.]+$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

/** Text that a reader of YAML 1.1 or 1.2 takes for something else when it has no quotes. */
function isAmbiguous(value: unknown): value is string {
  if (typeof value !== "string" || !/^[\w.+~-][\w.+: -]{0,63}$/.test(value) || value === "-") return false;
  return (["1.1", "1.2"] as const).some((version) =>
    new Document(null, { version }).schema.tags.some((tag) => tag.default && "test" in tag && tag.test?.test(value)),
  );
}
