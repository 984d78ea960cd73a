import { describe, expect, test } from "vitest";
import { chromiumPath, shows, TOKEN, useConsole } from "./rig.ts";

describe.skipIf(!chromiumPath)("signing in", () => {
  const openConsole = useConsole();

  test("a wrong token is named, and signing out leaves none in the browser", async () => {
    const { page, visit, button } = await openConsole();
    await visit("/memory");
    await page.getByLabel("Token").fill("wrong");
    await button("Sign in").click();
    await shows(page, "refused that token");
    await page.getByLabel("Token").fill(` ${TOKEN} `);
    await page.getByLabel("Keep me signed in").check();
    await button("Sign in").click();
    await shows(page, "Nothing is remembered yet");
    await button("Sign out").click();
    await button("Sign in").waitFor();
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  });

  test("a link's token leaves the address, and its role decides the controls", async () => {
    const { page, evolver, signIn, visit, button } = await openConsole();
    const { id } = await evolver.memory.add({ kind: "fact", text: "the api port is 8080" });
    await evolver.memory.edit(id, { value: "9090" });
    const controls = async (role) => {
      await shows(page, `default · ${role}`);
      expect(page.url()).not.toContain("token");
      await visit(`/memory/records/${id}`);
      await shows(page, "Version 1");
      return Promise.all(["Add", "Edit", "Pin", "Forget", "Roll back to 1"].map((name) => button(name).count()));
    };
    await signIn(encodeURIComponent(TOKEN));
    expect(await controls("operate")).toEqual([1, 1, 1, 1, 1]);
    await signIn("read-token-of-the-tests");
    expect(await controls("read only")).toEqual([0, 0, 0, 0, 0]);
    await visit("/run");
    await shows(page, "Runs need an operate token");
  });

  test("a missing record and a server that is gone each get a message", async () => {
    const { page, server, signIn, visit } = await openConsole();
    await signIn();
    await visit("/memory/records/lesson-000000");
    await shows(page.getByRole("alert"), "lesson-000000");
    await server.close();
    await page.getByRole("link", { name: "Proposals" }).click();
    await shows(page.getByRole("alert"), "cannot be reached");
  });
});
