import { indexed } from "../table.ts";
import { FILES } from "./files.ts";
import type { Entry } from "./program.ts";

const named = indexed<Entry>(FILES, { "cat echo grep head tail ps free uptime sort cd ss": "reads" });

/** `mkfs.ext4` is rated as `mkfs`, and `python3.12` as `python`. */
export function programNamed(name: string): Entry | undefined {
  return named(name) ?? named(/^(mkfs|fsck|python|pip|php|perl|ruby)[.\d]/.exec(name)?.[1] ?? "");
}
