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

  test("signing out signs out every tab, also one that was elsewhere at the time", async () => {
    const { page, server, signIn, button } = await openConsole();
    const [open, away] = [await page.context().newPage(), await page.context().newPage()];
    await signIn();
    await button("Sign out").waitFor();
    for (const tab of [open, away]) {
      await tab.goto(`${server.url}/#token=${TOKEN}`);
      await button("Sign out", tab).waitFor();
    }
    await away.goto("about:blank");
    await button("Sign out").click();
    await button("Sign in", open).waitFor();
    await signIn();
    await button("Sign out").waitFor();
    await away.goBack();
    await button("Sign in", away).waitFor();
    for (const tab of [open, away]) expect(await tab.evaluate(() => sessionStorage.length)).toBe(0);
  });

  test.each([true, false])("a link with an old token leaves a good one (kept: %s)", async (kept) => {
    const { page, signIn, visit, button } = await openConsole();
    await visit("/memory");
    await page.getByLabel("Token").fill(TOKEN);
    await page.getByLabel("Keep me signed in").setChecked(kept);
    await button("Sign in").click();
    await button("Sign out").waitFor();
    await signIn("an-old-token");
    await shows(page, "signed in with the one that was saved before");
    await page.reload();
    await shows(page, "default · operate");
    expect(await page.evaluate(() => localStorage.getItem("evolver.token"))).toBe(kept ? TOKEN : null);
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
    await shows(page, "Starting one needs an operate token");
  });

  test("a missing record and a server that is gone each get a message", async () => {
    const { page, server, signIn, visit } = await openConsole();
    await signIn();
    await visit("/memory/records/lesson-000000");
    await shows(page, "There is no such record");
    await server.close();
    await page.getByRole("link", { name: "Proposals" }).click();
    await shows(page.getByRole("alert"), "cannot be reached");
  });
});
