import type { Outcome } from "@evolver/core";
import { dim, green, red, type Text, yellow } from "../terminal/text.ts";

const COLOUR = { success: green, failure: red, unknown: yellow };

export function outcomeLabel({ status, source }: Outcome): Text {
  return [COLOUR[status](status), status !== "unknown" && dim(` (${source})`)];
}
