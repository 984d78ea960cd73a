import { setTimeout as sleep } from "node:timers/promises";

/** Prints "pid state parent group [session]" for each process. Where there is /proc, it needs no other program. */
const LIST_PROCESSES = `if [ -r /proc/self/stat ]; then
  for dir in /proc/[0-9]*; do read -r stat <"$dir/stat" && echo "\${dir#/proc/} \${stat##*) }"; done 2>/dev/null
else ps -A -o pid= -o state= -o ppid= -o pgid=; fi`;

/** A signal, and how long to wait after it. TERM comes first, so that programs can clean up. */
const ROUNDS: [signal: string | undefined, waitMs: number][] = [
  ["TERM", 20],
  [undefined, 200],
  [undefined, 500],
  [undefined, 1_000],
  ["KILL", 50],
  ["KILL", 500],
];

/**
 * Ends a shell and all that it started: its group, its session and their descendants. Closing the channel would leave
 * them running, and sshd passes on no signal for root. Resolves to whether all are gone.
 */
export async function terminate(
  leader: number,
  run: (command: string) => Promise<string>,
  sudo: boolean,
): Promise<boolean> {
  // To kill, the group -1 means every process.
  if (leader <= 1) return false;
  const descendants = new Set([leader]);
  const survivors = async (): Promise<number[] | undefined> =>
    livingMembers(await run(LIST_PROCESSES), leader, descendants);

  let living = await survivors();
  for (const [signal, waitMs] of ROUNDS) {
    if (living?.length === 0) break;
    if (signal) {
      const kill = `kill -s ${signal} -- -${leader}; kill -s ${signal} ${(living ?? [leader]).join(" ")}`;
      await run(sudo ? `sudo sh -c '${kill}'; ${kill}` : kill);
    }
    await sleep(waitMs);
    living = await survivors();
  }
  return living?.length === 0;
}

/** Remembers `descendants`, so that a child is still found after its parent dies. undefined: unreadable list. */
function livingMembers(list: string, leader: number, descendants: Set<number>): number[] | undefined {
  const processes = [...list.matchAll(/^ *(\d+) +(\S+) +(\d+) +(\d+)(?: (\d+))?/gm)].map(
    ([, pid, state = "", parent, group, session]) => ({
      pid: Number(pid),
      parent: Number(parent),
      inGroupOrSession: Number(group) === leader || Number(session) === leader,
      dead: /^[ZX]/.test(state),
    }),
  );
  if (processes.length === 0) return undefined;
  for (let known = 0; known < descendants.size; ) {
    known = descendants.size;
    for (const { pid, parent, inGroupOrSession } of processes)
      if (inGroupOrSession || descendants.has(parent)) descendants.add(pid);
  }
  return processes.filter(({ pid, dead }) => descendants.has(pid) && !dead).map(({ pid }) => pid);
}
