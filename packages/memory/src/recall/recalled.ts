import type { Recall, RecallRequest } from "@evolver/core";
import { storedSteps } from "../commands/steps.ts";
import { suitsHost } from "../kinds/host/platform.ts";
import type { RecallLimits } from "../limits.ts";
import { type Extras, type Found, renderRecall } from "./prompt-block.ts";
import { type Hit, warningsOf } from "./select.ts";

/** The records that were found for a request, before they are written into the prompt. */
export interface Recalled {
  /** Whether an action such as "systemctl restart" can run on the host, and nothing that was found warns against it. */
  allows(action: string): boolean;
  /** With `refusalsOnly`, all that was learned is left out but what an operator refused. */
  render(options?: Extras & { refusalsOnly?: boolean }): Recall;
}

export function recalled(found: Found, request: RecallRequest, limits: RecallLimits): Recalled {
  const { hits, profile } = found;
  const warningsIn = (hit: Hit): string[] =>
    hit.record.kind === "preference" ? [hit.record.command] : warningsOf(hit);
  let warned: string[] | undefined;
  return {
    allows(action) {
      warned ??= hits.flatMap(warningsIn).map(storedSteps.action);
      return suitsHost([action], profile) && !warned.includes(action);
    },
    render({ refusalsOnly, ...extras } = {}) {
      const refusals = { hits: hits.filter(({ record }) => record.kind === "preference"), aboutHost: false };
      return renderRecall({ ...(refusalsOnly ? refusals : found), ...extras }, request, limits);
    },
  };
}
