import { findPostgres, startPostgres } from "@evolver/test-rig/postgres";
import { runScript } from "@evolver/test-rig/script";
import { expect, onTestFinished, test } from "vitest";

const programs = findPostgres();

test.skipIf(!programs)("one agent is told what a worker learned from another", { timeout: 180_000 }, async () => {
  const server = await startPostgres(programs);
  onTestFinished(() => server.stop());
  const url = await server.createDatabase();
  const agent = async (host) => {
    const script = runScript(new URL("../src/agent.ts", import.meta.url), url, host);
    expect(await script.ended).toBe(0);
    return script.lines.join("\n");
  };

  expect(await agent("web-1")).toBe("Nothing is known about this yet.");
  await runScript(new URL("../src/worker.ts", import.meta.url), url).printed(1);
  expect(await agent("web-2")).toContain("rm /run/nginx.pid");
});
