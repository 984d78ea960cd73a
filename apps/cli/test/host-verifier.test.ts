import { existsSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { findSshd, startSshd } from "@evolver/test-rig/sshd";
import { createSsh } from "@evolver/tools-ssh";
import { expect, onTestFinished, test, vi } from "vitest";
import { hostVerifier } from "../src/tasks/host-verifier.ts";

test.skipIf(!findSshd())("a check that takes longer than a command may is not a failed check", async () => {
  const sshd = await startSshd();
  const ssh = createSsh({ configFile: sshd.configFile });
  onTestFinished(async () => {
    vi.useRealTimers();
    await ssh.close();
    await sshd.stop();
  });
  const [started, ready] = [`${sshd.home}/started`, `${sshd.home}/ready`];
  const check = hostVerifier(ssh, sshd.host, `touch ${started}; until test -e ${ready}; do sleep 0.1; done`);

  await ssh.exec(sshd.host, "true");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const verdict = check.run(new AbortController().signal);
  while (!existsSync(started)) await sleep(20);
  await vi.advanceTimersByTimeAsync(3 * 60_000);
  vi.useRealTimers();
  await sleep(500);
  writeFileSync(ready, "");

  expect(await verdict).toMatchObject({ ok: true, exitCode: 0 });
});
