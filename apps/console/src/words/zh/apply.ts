import type { applyWords as english } from "../en/apply.ts";

export const applyWords: typeof english = {
  apply: {
    title: (host) => `在 ${host} 上应用经验`,
    hint: "打开此页不会执行任何命令。只有确认步骤的输出符合预期，才会执行修复。",
    needsValues: "填好每一项后，即可看到将要执行的命令。",
    start: "批准并应用",
    openLesson: "查看这条经验及其依据",
  },
};
