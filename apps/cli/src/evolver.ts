#!/usr/bin/env node
import { promisify } from "node:util";
import { main } from "./program/main.ts";

const code = await main(process.argv.slice(2));
// A configuration module may hold sockets or timers that would keep the process alive.
await Promise.allSettled(
  [process.stdout, process.stderr].map((stream) => promisify(stream.write.bind(stream) as (text: string) => void)("")),
);
process.exit(code);
