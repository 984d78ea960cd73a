import { Readable } from "node:stream";
import { readEpisodes } from "../../src/files/index.ts";

export const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** Text or bytes as a stream, in pieces of the given size. */
export function streamOf(content, size = 65_536) {
  const bytes = Buffer.from(content);
  return Readable.from(
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) => bytes.subarray(i * size, (i + 1) * size)),
  );
}

export async function read(source, options = {}) {
  const episodes = [];
  const problems = [];
  for await (const reading of readEpisodes(source, options)) {
    if ("episode" in reading) episodes.push(reading.episode);
    else problems.push(reading.problem);
  }
  return { episodes, problems, queries: episodes.map((episode) => episode.query) };
}
