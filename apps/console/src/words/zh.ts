import type { Words } from "./en.ts";
import { applyWords } from "./zh/apply.ts";
import { commonWords } from "./zh/common.ts";
import { dashboardWords } from "./zh/dashboard.ts";
import { memoryWords } from "./zh/memory.ts";
import { runWords } from "./zh/run.ts";
import { server } from "./zh/server.ts";

export const zh: Words = {
  locale: "zh-CN",
  language: "zh",
  server,
  ...commonWords,
  ...runWords,
  ...applyWords,
  ...memoryWords,
  ...dashboardWords,
};
