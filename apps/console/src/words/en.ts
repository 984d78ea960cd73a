import type { Reason } from "@evolver/core";
import type { Takeaway } from "../run/takeaway.ts";
import { applyWords } from "./en/apply.ts";
import { commonWords } from "./en/common.ts";
import { dashboardWords } from "./en/dashboard.ts";
import { memoryWords } from "./en/memory.ts";
import { runWords } from "./en/run.ts";

export const en = {
  locale: "en",
  /** What the agent is asked to answer in. From the English page, it answers in the language of the task. */
  language: undefined as "zh" | undefined,
  /** The server writes English. Other languages translate it from the codes and data that come with it. */
  server: {
    reason: (text: string, _codes?: Reason[]): string => text,
    title: ({ title }: { kind: string; title: string }): string => title,
    principle: (text: string): string => text,
    learned: ({ summary }: Takeaway): string => summary,
    error: ({ message }: { code: string; message: string; reasonCodes?: Reason[] }): string => message,
  },
  ...commonWords,
  ...runWords,
  ...applyWords,
  ...memoryWords,
  ...dashboardWords,
};

export type Words = typeof en;
