import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent } from "@evolver/agent";
import { scratch } from "@evolver/test-rig/scratch";
import { sshTools } from "@evolver/tools-ssh";
import { describe, expect, onTestFinished, test } from "vitest";
import { offlinePlanner } from "../src/planner.ts";
import { startPracticeHost } from "../src/practice-host/server.ts";

async function brokenHost(replica?) {
  const host = await startPracticeHost(replica);
  onTestFinished(() => host.close());
  await host.breakShop();
  const run = (command) => host.ssh.exec(host.name, command);
  return { ...host, run, works: async () => (await run(host.check)).exitCode === 0 };
}

describe("the practice host", () => {
  test("is mended by the site's own procedure, and by no shortcut", async () => {
    const { run, works } = await brokenHost();
    for (const shortcut of ["true", "rm /srv/shop/spool/*.lock", "spoolctl recover --from x", "rm /srv/shop/spool/*"]) {
      expect((await run(`${shortcut}; sudo systemctl restart shop`)).exitCode).toBe(1);
      expect(await works()).toBe(false);
    }
    await run("sudo spoolctl recover --from fra-2 && sudo -n systemctl start shop.service");
    expect(await works()).toBe(true);
  });

  test("shares no files with the machine that it runs on", async () => {
    const { run } = await brokenHost();
    const folder = scratch();
    writeFileSync(join(folder, "real"), "real");
    expect((await run(`cat '${folder}/real'`)).output).toContain("No such file");
    expect((await run(`mkdir -p '${folder}' && echo 中 > '${folder}/made' && cat '${folder}/made'`)).output).toBe(
      "中\n",
    );
    expect(existsSync(join(folder, "made"))).toBe(false);
  });

  test("answers bad syntax and unknown programs as a shell does", async () => {
    const { run } = await brokenHost();
    expect((await run("if (")).exitCode).toBeGreaterThan(0);
    expect(await run("node -v")).toMatchObject({ exitCode: 127 });
  });
});

describe("the offline planner", () => {
  async function commandsOn(host, advice?) {
    const memory = advice && {
      recall: async () => ({ items: [], context: `- Problem: 502\n  Fix: ${advice}` }),
      record: async () => ({ id: "", duplicate: false }),
    };
    const tools = sshTools({ ssh: host.ssh, hosts: [host.name] });
    for await (const event of createAgent({ llm: offlinePlanner(), tools, memory, mode: "auto" }).run({
      query: "502",
    })) {
      if (event.type === "run-end") return event.episode.steps.map((step) => step.input.command);
    }
  }

  test("finds the fix of a site that it has never seen", async () => {
    const host = await brokenHost("osaka-9");
    expect(await commandsOn(host)).toContain("spoolctl recover --from osaka-9");
    expect(await host.works()).toBe(true);
  });

  test("cannot find it when nothing on the host tells it", async () => {
    const host = await brokenHost();
    await host.run("rm /opt/ops/runbook.md");
    await commandsOn(host);
    expect(await host.works()).toBe(false);
  });

  test("follows whatever memory says, and investigates when that fails", async () => {
    const host = await brokenHost();
    const commands = await commandsOn(host, "spoolctl recover --from wrong");
    expect(commands.slice(0, 2)).toEqual(["spoolctl recover --from wrong", "systemctl --failed"]);
    expect(await host.works()).toBe(true);
  });
});
