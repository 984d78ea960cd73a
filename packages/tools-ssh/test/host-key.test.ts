import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd, makeKey } from "@evolver/test-rig/sshd";
import { describe, expect, test, vi } from "vitest";
import { client, fileOf, suiteServer, testServer } from "./support.ts";

describe.skipIf(!findSshd())("a host's key", () => {
  const server = suiteServer();
  const address = () => `[127.0.0.1]:${server.port}`;
  const otherKey = () => makeKey(join(scratch(), "key"));
  const connect = (file: string, config: string[] = [], prompts = {}) =>
    client(server, { config: [`UserKnownHostsFile ${file}`, ...config], prompts }).connect(server.host);

  test("is found by port, wildcard, hash or alias, past lines that are not valid", async () => {
    const plain = fileOf(`\ufeff# note\r\n${address()} ssh-ed25519 AAAA\r\nx,${address()} ${server.hostKey} me\r\n`);
    const hashed = fileOf(`${address()} ${server.hostKey}\n`);
    execFileSync("ssh-keygen", ["-H", "-f", hashed], { stdio: "ignore" });
    expect(readFileSync(hashed, "utf8")).toMatch(/^\|1\|/);
    await connect(plain);
    await connect(hashed);
    await connect(fileOf(`[127.0.0.?]:* ${server.hostKey}`));
    await connect(fileOf(`shared ${server.hostKey}`), ["HostKeyAlias shared"]);
    await connect("/dev/null", [`GlobalKnownHostsFile ${plain}`]);
  });

  test("is refused before any login when changed, revoked, unknown or declined", async () => {
    const own = await testServer({ settings: ["LogLevel DEBUG1"] });
    const name = `[127.0.0.1]:${own.port}`;
    const cases = [
      [`\n${name} ${otherKey()}`, "no", /has changed from the one in .*line 2/],
      [`${name} ${own.hostKey}\n@revoked * ${own.hostKey}`, "no", /is revoked in .*line 2/],
      [`[127.0.0.1]:1 ${own.hostKey}`, "yes", /is not known, and StrictHostKeyChecking is on/],
      [`*,!${name} ${own.hostKey.replace("ssh-ed25519", "ssh-rsa")}`, "ask", /was not accepted/],
      [`@cert-authority * ${own.hostKey}`, "yes", /host certificates are not supported/],
    ] as const;
    for (const [known, strict, message] of cases) {
      const config = [`UserKnownHostsFile ${fileOf(known)}`, `StrictHostKeyChecking ${strict}`];
      const connecting = client(own, { config, prompts: { hostKey: async () => false } }).connect(own.host);
      await expect(connecting).rejects.toMatchObject({
        code: "host_key_refused",
        message: expect.stringMatching(message),
      });
    }
    expect(own.log()).not.toContain("userauth-request");
    await client(own).connect(own.host);
    await vi.waitFor(() => expect(own.log()).toContain("userauth-request"), 10_000);
  });

  test("is refused when RevokedHostKeys lists it", async () => {
    await expect(connect(server.knownHostsFile, [`RevokedHostKeys ${fileOf(server.hostKey)}`])).rejects.toThrow(
      /revoked/,
    );
  });

  test("is not trusted with nobody to ask, or in BatchMode", async () => {
    await expect(connect(fileOf(""))).rejects.toThrow(/nobody to ask/);
    await expect(connect(fileOf(""), ["BatchMode yes"], { hostKey: () => true })).rejects.toThrow(/nobody to ask/);
  });

  test.each(["no", "yes"])("is asked about once, and saved so that OpenSSH finds it (hashed: %s)", async (hashed) => {
    const file = fileOf("# no final newline");
    const hostKey = vi.fn(async () => true);
    await connect(file, [`HashKnownHosts ${hashed}`], { hostKey });
    await connect(file, [], { hostKey });
    const fingerprint = /SHA256:\S+/.exec(
      execFileSync("ssh-keygen", ["-l", "-F", address(), "-f", file]).toString(),
    )?.[0];
    expect(hostKey).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ host: server.host, fingerprint }));
    expect(readFileSync(file, "utf8").includes("127.0.0.1")).toBe(hashed === "no");
  });

  test("may be pondered for longer than ConnectTimeout", async () => {
    await connect(fileOf(""), ["ConnectTimeout 3"], { hostKey: () => sleep(3_100, true) });
  });

  test("is saved unasked with accept-new", async () => {
    const file = join(scratch(), "new/known_hosts");
    await connect(file, ["StrictHostKeyChecking accept-new"]);
    expect(readFileSync(file, "utf8")).toBe(`${address()} ${server.hostKey}\n`);
  });

  test("is asked for by the type on record, and is not asked about again on rekeying", async () => {
    const file = join(scratch(), "ecdsa");
    const key = makeKey(file, "-t", "ecdsa");
    const own = await testServer({ settings: [`HostKey ${file}`, "RekeyLimit 64K"] });
    await client(own, { config: [`UserKnownHostsFile ${fileOf(`* ${key}`)}`] }).connect(own.host);
    const hostKey = vi.fn(() => true);
    const ssh = client(own, { config: ["UserKnownHostsFile /dev/null"], prompts: { hostKey } });
    expect((await ssh.exec(own.host, "yes | head -c 500000")).output).toHaveLength(500_000);
    expect(hostKey).toHaveBeenCalledOnce();
  });
});
