import { memoryStore } from "@evolver/memory";
import { describe, expect, test } from "vitest";
import { chromiumPath, episode, MARKUP, shows, useConsole } from "./rig.ts";

describe.skipIf(!chromiumPath)("forgetting in the console", () => {
  const openConsole = useConsole();

  async function atLesson(options) {
    const rig = await openConsole(options);
    const { evolver } = rig;
    await evolver.recordAll([
      episode("e1", "the quokka queue is stuck", "quokkactl flush"),
      episode("e2", "free the disk", "apt-get clean", { answer: "There was no need for quokkactl flush." }),
    ]);
    await evolver.drain();
    const [{ id }] = await evolver.memory.search({ text: "quokka", kind: "lesson" });
    const other = await evolver.memory.add({ kind: "lesson", tasks: [`mail ${MARKUP}`], note: "no quokkactl flush" });
    await rig.signIn();
    await rig.visit(`/memory/records/${id}`);
    return { ...rig, id, other, dialog: rig.page.getByRole("dialog") };
  }

  test.each([
    ["en-US", "Forget", "Will be erased", "Will stay", "1 record and 1 episode"],
    ["zh-CN", "遗忘", "将被清除", "将会保留", "1 条记录、1 段经历"],
  ])("the dialog shows what goes, and links to what stays (%s)", async (locale, forget, erased, kept, counts) => {
    const { page, evolver, visit, button, region, dialog, id, other } = await atLesson({ context: { locale } });
    await button(forget).click();
    await shows(region(erased), counts);
    await region(erased).locator("summary").click();
    await shows(region(erased).locator("details"), "the quokka queue is stuck");
    await shows(region(kept), "free the disk");
    await region(kept).getByRole("link", { name: MARKUP }).click();
    await shows(page.getByRole("article"), other.id);
    expect([await dialog.count(), await evolver.memory.isForgotten(id)]).toEqual([0, false]);

    await visit(`/memory/records/${id}`);
    await shows(page.getByRole("article"), id);
    await button(forget).click();
    await button(forget, dialog).click();
    await dialog.waitFor({ state: "detached" });
    expect(await evolver.memory.isForgotten(id)).toBe(true);
  });

  test("nothing can be confirmed before the preview is there", async () => {
    const { page, evolver, button, dialog, id } = await atLesson();
    await page.route("**/forget-preview", (route) => route.abort());
    await button("Forget").click();
    await button("Forget", dialog).press("Enter");
    await dialog.getByRole("alert").waitFor();
    expect(await evolver.memory.isForgotten(id)).toBe(false);
  });

  test("an unfinished erasure is shown, and can be finished", async () => {
    let full = true;
    async function compact() {
      if (full) throw new Error("no space left");
    }
    const { button, dialog } = await atLesson({ learning: { store: { ...memoryStore(), compact } } });
    await button("Forget").click();
    await button("Forget", dialog).click();
    await shows(dialog, "not yet erased");
    full = false;
    await button("Forget", dialog).click();
    await dialog.waitFor({ state: "detached" });
  });
});
