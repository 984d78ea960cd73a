import type { Risk } from "@evolver/core";
import { bold, green, red, type Text, yellow } from "../terminal/text.ts";

const COLOUR = { read: green, write: yellow, high: red, forbidden: (text: Text): Text => bold(red(text)) };

export const riskLabel = (risk: Risk): Text => COLOUR[risk](risk);
