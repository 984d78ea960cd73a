import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { EvolverError } from "@evolver/core";

const COUNT = 65_536;
/** Far above the ranges that distributions give to accounts and containers. */
const SPARE_IDS = 0x7e00_0000;

export const isRoot = (): boolean => userInfo().uid === 0;

/** The user on this machine that a sandbox's root maps to, never the real root. undefined: the current user. */
export function hostOwner(): { uid: number; gid: number } | undefined {
  return isRoot() ? { uid: SPARE_IDS, gid: SPARE_IDS } : undefined;
}

/** The first of this user's subordinate ids. */
export function subordinateIds(kind: "uid" | "gid"): number {
  const { username, uid } = userInfo();
  const range = readFileSync(`/etc/sub${kind}`, "utf8")
    .split("\n")
    .map((line) => line.split(":"))
    .find(([user, , count]) => (user === username || user === String(uid)) && Number(count) >= COUNT);
  if (range) return Number(range[1]);
  throw new EvolverError(
    "unsupported",
    `The gym needs ${COUNT} subordinate ids for ${username} in /etc/sub${kind}. Add them with usermod --add-sub${kind}s.`,
  );
}

/** Gives the new user namespace of `pid` a full range of users and groups. */
export function mapIds(pid: number): void {
  for (const kind of ["uid", "gid"] as const) {
    if (isRoot()) writeFileSync(`/proc/${pid}/${kind}_map`, `0 ${SPARE_IDS} ${COUNT}`);
    else execFileSync(`new${kind}map`, [pid, 0, userInfo()[kind], 1, 1, subordinateIds(kind), COUNT - 1].map(String));
  }
}
