import { readFileSync } from "node:fs";
import { RISKS } from "@evolver/core";

/** Model-labelled commands, one a line. They are rated and never run. */
export const CASES = RISKS.flatMap((risk) =>
  readFileSync(new URL(`fixtures/${risk}.txt`, import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((command) => ({ command, risk })),
);
