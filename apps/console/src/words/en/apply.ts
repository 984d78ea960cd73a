export const applyWords = {
  apply: {
    title: (host: string): string => `Apply a lesson on ${host}`,
    hint: "Opening this page runs nothing. The fix runs only if the confirm shows what is expected.",
    needsValues: "Give each slot a value to see what would run.",
    start: "Approve and apply",
    openLesson: "Open the lesson, with its evidence",
  },
};
