import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { digest } from "@evolver/memory";

export const LEASE_MS = 30_000;

/** The process that a run is going on in. It renews its lease for as long as the run lasts. */
export interface Owner {
  /** Processes with the same value have the same process ids. */
  machine: string;
  pid: number;
  leaseUntil: number;
}

export function thisOwner(): Owner {
  return { machine: thisMachine(), pid: process.pid, leaseUntil: Date.now() + LEASE_MS };
}

/** On its own machine, a process is known to be gone at once. From elsewhere, only when its lease has run out. */
export function isGone({ machine, pid, leaseUntil }: Owner): boolean {
  if (leaseUntil < Date.now()) return true;
  if (machine !== thisMachine()) return false;
  try {
    // Signal 0 only asks whether the process exists.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Containers may share a host name, so on Linux the kernel's boot and the namespace of process ids count too. */
function thisMachine(): string {
  try {
    return digest(
      hostname(),
      readFileSync("/proc/sys/kernel/random/boot_id", "utf8"),
      readlinkSync("/proc/self/ns/pid"),
    );
  } catch {
    return digest(hostname());
  }
}
