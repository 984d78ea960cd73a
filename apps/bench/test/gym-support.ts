import { messageOf } from "@evolver/core";
import { skipped } from "@evolver/test-rig/needs";
import { imagePackages } from "../src/gym/sandbox/image.ts";

/** Whether this machine can run hosts. If not, a line says what it lacks. */
export function canRunGym(): boolean {
  try {
    imagePackages();
    return true;
  } catch (error) {
    skipped("the gym cannot run here", messageOf(error));
    return false;
  }
}
