import { expect, test } from "vitest";
import { offlinePlanner } from "../src/planner.ts";

const lesson = (fix) =>
  `<memory>\n- Problem: down\n  Confirm: tail log  → shows "ESTALE"\n  Fix: ${fix}\n  Check: probe\n</memory>`;

async function nextCommand(context, ...outputs) {
  const messages = outputs.map((content) => ({ role: "tool", content }));
  return (await offlinePlanner().generate({ context, messages })).toolCalls[0].input.command;
}

test("a lesson's fix is run only when its confirm shows the problem", async () => {
  expect(await nextCommand(lesson("rm lock"))).toBe("tail log");
  expect(await nextCommand(lesson("rm lock"), "fatal: ESTALE")).toBe("rm lock");
  expect(await nextCommand(lesson("rm lock"), "fatal: ENOSPC")).toBe("systemctl --failed");
});

test("a fix with a slot is not followed", async () => {
  expect(await nextCommand(lesson("kill {{pid}}"))).toBe("systemctl --failed");
});
