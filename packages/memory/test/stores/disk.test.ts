import { execFile } from "node:child_process";
import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { needs } from "@evolver/test-rig/needs";
import { scratch } from "@evolver/test-rig/scratch";
import { describe, expect, test } from "vitest";

const TSX = pathToFileURL(createRequire(import.meta.resolve("@evolver/test-rig/script")).resolve("tsx")).href;

/** Runs one of the scripts in `processes` under another program, and resolves to its output. */
async function under([program, ...options], script, ...args) {
  const file = fileURLToPath(new URL(`processes/${script}`, import.meta.url));
  const node = [process.execPath, "--conditions=@evolver/source", "--import", TSX];
  return (await promisify(execFile)(program, [...options, ...node, file, ...args])).stdout;
}

/** Follows a trace of system calls. For each acknowledgement, gives the files and folders that a power cut would harm. */
function unsyncedAtEach(trace, root) {
  const unsynced = new Set();
  const acknowledgements = [];
  for (const line of trace.split("\n")) {
    const [, call, handle = ""] = /^(\w+)\((?:\d+<([^>]*)>)?/.exec(line) ?? [];
    const named = [...line.matchAll(/"([^"]*)"/g)].at(-1)?.[1] ?? "";
    if (/^write\(1<.*"(committed|compacted)/.test(line)) acknowledgements.push([...unsynced]);
    else if (/ = -1 /.test(line)) continue;
    else if (/sync$/.test(call)) unsynced.delete(handle);
    // SQLite's index of its log is rebuilt after a crash.
    else if (/write/.test(call) && handle.startsWith(root) && !handle.endsWith("-shm")) unsynced.add(handle);
    else if (named.startsWith(root) && !named.endsWith("-shm") && /^(mkdir|link|unlink)|O_CREAT/.test(line))
      unsynced.add(dirname(named));
  }
  return acknowledgements;
}

describe.each(["jsonl", "sqlite"])("on %s", (kind) => {
  test.skipIf(!needs("strace", "apt-get install strace"))(
    "all that was written is on disk at each acknowledgement, with the names of new files and folders",
    async () => {
      const [root, trace] = [realpathSync(scratch()), join(scratch(), "trace")];
      const calls = "trace=/^(p?write(v|64)?|f(data)?sync|(open|mkdir|link|unlink)(at)?)$";
      await under(["strace", "-y", "-o", trace, "-e", calls], "acknowledge.ts", `${kind}:${root}/new/folder/memory`);
      expect(unsyncedAtEach(readFileSync(trace, "utf8"), root)).toEqual([[], [], [], []]);
    },
  );

  test.skipIf(!needs("bwrap", "apt-get install bubblewrap"))(
    "compacting on a full disk either erases or throws, and succeeds once there is room",
    async () => {
      const disk = scratch();
      const sandbox = ["bwrap", "--dev-bind", "/", "/", "--size", `${4 * 1024 * 1024}`, "--tmpfs", disk];
      const output = await under(sandbox, "full-disk.ts", kind, disk);
      const tries = output.trim().split("\n").map(JSON.parse);
      expect(new Set(tries.map(({ first }) => first))).toEqual(new Set(["store_unavailable", "erased"]));
      expect(tries).toMatchObject(tries.map(() => ({ remains: false, docs: 100 })));
    },
  );
});
