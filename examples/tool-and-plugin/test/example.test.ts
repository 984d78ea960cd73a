import { expect, onTestFinished, test, vi } from "vitest";

test("the tool changes one flag, and the plugin protects the other", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import("../src/main.ts");
  const lines = log.mock.calls.flat();
  expect(lines).toContainEqual(expect.stringContaining("freeze: billing is frozen"));
  expect(JSON.parse(lines.at(-1))).toEqual({ "new-search": false, "new-billing": true });
});
