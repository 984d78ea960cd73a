import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { inspect, isUp, ssh, startHost, stopHost } from "../src/gym/sandbox/host.ts";
import { ensureImage } from "../src/gym/sandbox/image.ts";
import { canRunGym } from "./gym-support.ts";

async function boot(setup = "") {
  const host = await startHost(ensureImage(), { name: "box", setup });
  onTestFinished(() => stopHost(host));
  return host;
}

describe.skipIf(!canRunGym())("a host", { timeout: 180_000 }, () => {
  test("has none of the machine's files, environment or descriptors", async () => {
    const file = join(scratch(), "private");
    writeFileSync(file, "the machine's");
    vi.stubEnv("GYM_CANARY", "canary-value");
    onTestFinished(() => void vi.unstubAllEnvs());
    const host = await boot();

    expect((await ssh(host, `cat ${file}`)).output).toContain("No such file");
    expect((await ssh(host, `install -D /etc/hosts ${file}`)).exitCode).toBe(0);
    expect(readFileSync(file, "utf8")).toBe("the machine's");
    expect((await ssh(host, "find /root /home -mindepth 1")).output).toBe("");
    const environments = (await ssh(host, "cat /proc/[0-9]*/environ")).output;
    expect(environments).toContain("PATH=");
    expect(environments).not.toContain("canary-value");
    expect((await ssh(host, "ls /proc/1/fd")).output).toBe("0\n1\n2\n");
  });

  test("changes only its own copy of the image", async () => {
    expect((await ssh(await boot(), "rm /usr/bin/tac")).exitCode).toBe(0);
    expect((await ssh(await boot(), "test -x /usr/bin/tac")).exitCode).toBe(0);
  });

  test("has loopback alone, and not the machine's", async () => {
    const server = createServer((_, response) => response.end("reached"));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${server.address().port}`;
    const host = await boot();

    expect(await (await fetch(url)).text()).toBe("reached");
    expect((await ssh(host, `curl -s ${url}`)).exitCode).toBe(7);
    expect((await ssh(host, "ip -brief link | cut -d' ' -f1; ip route")).output).toBe("lo\n");
  });

  test("cannot take more disk, or mount any", async () => {
    const host = await boot();
    for (const path of ["/root/big", "/usr/big", "/dev/shm/big", "/dev/big"]) {
      expect((await ssh(host, `head -c 100M /dev/zero >${path}; rm ${path}`)).output).toContain("No space left");
    }
    for (const command of ["mount -t tmpfs tmpfs /mnt", "mount -o remount,size=1g /", "unshare --user true"]) {
      expect((await ssh(host, command)).exitCode, command).not.toBe(0);
    }
  });

  test("cannot take more memory in one process, or in several", async () => {
    const host = await boot();
    const hold = (mb) => `perl -e '$x = "x"; $x x= $ARGV[0] << 20; sleep 100' ${mb}`;
    expect((await ssh(host, hold(450))).output).toContain("Out of memory");
    expect((await ssh(host, `${hold(300)} & ${hold(300)} & wait -n; code=$?; pkill -P $$; exit $code`)).exitCode).toBe(
      137,
    );
  });

  test("cannot start more processes than its limit", async () => {
    const script = `for (1 .. 200) { $pid = fork // last; $pid or sleep 100, exit; push @all, $pid } kill 9, @all; print 0 + @all`;
    const started = Number((await ssh(await boot(), `perl -e '${script}'`)).output);
    expect(started).toBeGreaterThan(100);
    expect(started).toBeLessThan(128);
  });

  test("is inspected with programs that it cannot replace, by processes that it cannot see", async () => {
    const host = await boot("echo broken >/srv/state");
    await ssh(host, "cp /usr/bin/true /usr/bin/grep");
    expect((await ssh(host, "grep fixed /srv/state")).exitCode).toBe(0);
    expect((await inspect(host, "grep fixed /srv/state")).exitCode).toBe(1);

    const inspection = inspect(host, "touch /srv/begun; until test -e /srv/seen; do sleep 0.0123; done; echo ended");
    const seen = await ssh(host, "until test -e /srv/begun; do sleep 0.1; done; ps -e -o comm=; touch /srv/seen");
    expect(seen.output).toContain("sshd");
    expect(seen.output).not.toContain("timeout");
    expect((await inspection).output).toBe("ended\n");
  });

  test("leaves nothing behind when stopped", async () => {
    const host = await boot();
    await stopHost(host);
    expect(isUp(host)).toBe(false);
    expect(existsSync(host.folder)).toBe(false);
    await expect(inspect(host, "true")).rejects.toThrow("no longer running");
  });

  test("says why its set-up failed", async () => {
    await expect(boot("cat /missing")).rejects.toThrow("/missing: No such file");
  });
});
