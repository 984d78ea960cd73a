import { main } from "./main.ts";

const interrupt = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => interrupt.abort());
// A reader such as `head` may leave early.
process.stdout.on("error", () => interrupt.abort());
process.exitCode = await main(process.argv.slice(2), process, interrupt.signal);
