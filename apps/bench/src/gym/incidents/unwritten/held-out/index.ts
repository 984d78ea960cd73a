// Do not read this folder while you change what Evolver learns or shows.
import type { Incident } from "../../incident.ts";
import { harbor } from "./harbor.ts";
import { orchard } from "./orchard.ts";
import { summit } from "./summit.ts";

export const heldOut: Incident[] = [harbor, orchard, summit].flat().map((incident) => ({ ...incident, heldOut: true }));
