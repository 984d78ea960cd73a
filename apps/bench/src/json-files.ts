import { readFileSync } from "node:fs";
import { EvolverError, messageOf } from "@evolver/core";

/** Reads a data set whole. `toRow` is given each value and its place, as `file:line`. */
export function readJsonLines<Row>(path: string, toRow = (value: unknown, _where: string) => value as Row): Row[] {
  const text = orInvalid(`Cannot read ${path}`, () => new TextDecoder().decode(readFileSync(path)));
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (line.trim() === "") return [];
    const where = `${path}:${index + 1}`;
    const value = orInvalid(`${where} is not a line of JSON in UTF-8`, () => JSON.parse(line));
    return [toRow(value, where)];
  });
}

export function readJsonFile(path: string): unknown {
  return orInvalid(`Cannot read ${path}`, () => JSON.parse(new TextDecoder().decode(readFileSync(path))));
}

function orInvalid<T>(problem: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new EvolverError("invalid_input", `${problem}: ${messageOf(cause)}`, { cause });
  }
}
