import { ACTIVATION } from "@evolver/memory/text";
import type { Move } from "../api/reader.ts";
import { has, sameCall } from "./statements.ts";

const CANNOT_WRITE = /no space|quota|read-only|denied/i;

/** Whether a failure tells of the host's state, and not of a badly written command. */
export function isSymptom(failed: Move, later: Move[]): boolean {
  if (later.some((other) => other.ok && (sameCall(other, failed) || startsTheSame(other, failed)))) return true;
  // `touch` is how one asks whether a folder can be written to.
  const asks =
    failed.effect === "look" ? has(failed, "probe") : failed.action === "touch" && CANNOT_WRITE.test(failed.output);
  return asks && !has(failed, "misused");
}

/** A restart that failed was no mistake when a start of the same thing works after the fix. */
function startsTheSame(later: Move, failed: Move): boolean {
  const target = ({ key }: Move): string => key.replace(ACTIVATION, "");
  return (
    has(later, "activates") && has(failed, "activates") && target(later) === target(failed) && !has(failed, "misused")
  );
}
