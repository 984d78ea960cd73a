import { chmodSync, chownSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findSshd } from "@evolver/test-rig/sshd";
import { ACCOUNT, canMakeAccounts } from "@evolver/test-rig/sshd-account";
import { describe, expect, test, vi } from "vitest";
import { abortAt, client, isRunning, suiteServer, testServer, toolbox } from "./support.ts";

const { password, name } = ACCOUNT;

describe.skipIf(!findSshd() || !canMakeAccounts())("an ordinary account", () => {
  const server = suiteServer({
    account: { sudoers: [`${name} ALL=(ALL) ALL`] },
    settings: ["PasswordAuthentication yes"],
  });
  const hosts = { "test-host": { password } };

  test("logs in with a password that is set or typed, and is told of a wrong one", async () => {
    const config = ["PubkeyAuthentication no"];
    expect((await client(server, { config, hosts }).exec(server.host, "id -un")).output).toBe(`${name}\n`);
    const ask = vi.fn().mockReturnValueOnce("wrong").mockReturnValue(password);
    await client(server, { config, prompts: { password: ask } }).connect(server.host);
    expect(ask).toHaveBeenCalledTimes(2);
    const wrong = client(server, { config, hosts: { [server.host]: { password: "wrong" } } });
    await expect(wrong.connect(server.host)).rejects.toThrow(/refused the login.*password was not accepted/);
  });

  test("logs in where a key and a password are both required", async () => {
    const settings = ["PasswordAuthentication yes", "AuthenticationMethods publickey,password"];
    const own = await testServer({ account: {}, settings });
    expect((await client(own, { hosts }).exec(own.host, "echo in")).output).toBe("in\n");
  });

  test("has its command ended at the deadline", async () => {
    const result = await client(server).exec(server.host, "echo $$; sleep 999", { timeoutMs: 1_000 });
    expect(result).toMatchObject({ timedOut: true, mayBeRunning: false });
    expect(isRunning(result.output.split("\n")[0] ?? "")).toBe(false);
  });

  test("is told at once that sudo wants a password", async () => {
    const { call } = toolbox({ ssh: client(server), hosts: [server.host] });
    const result = await call("ssh_execute", { command: "sudo id" });
    expect(result).toMatchObject({ exitCode: 1, output: expect.stringContaining("[sudo wants a password.") });
  });

  test("gives sudo its password, but not through arguments, input or output", async () => {
    const ssh = client(server, { hosts });
    const command = "sudo id -u; echo piped | sudo cat; echo $(sudo id -u); sudo ps -A -ww -o args=; sudo -E env";
    const { output } = await ssh.exec(server.host, command, { raw: true });
    expect(output).toMatch(/^0\npiped\n0\n/);
    expect(output).not.toContain("$ecret");
    expect((await ssh.exec(server.host, "set -x; sudo true; type sudo")).output).not.toContain("$ecret");
  });

  test("uses sudo where sudoers keeps no time stamp", async () => {
    const own = await testServer({ account: { sudoers: ["Defaults timestamp_timeout=0", `${name} ALL=(ALL) ALL`] } });
    const { output } = await client(own, { hosts }).exec(own.host, "echo piped | sudo cat; sudo id -u; sudo env", {
      raw: true,
    });
    expect(output).toMatch(/^piped\n0\n/);
    expect(output).not.toContain("$ecret");
  });

  test("is asked for sudo's password once, and only where sudo wants one", async () => {
    const ask = vi.fn().mockReturnValueOnce("wrong").mockReturnValue(password);
    const free = await testServer({
      account: { sudoers: [`%${name} ALL=(ALL) ALL`, `${name} ALL=(ALL) NOPASSWD: ALL`] },
    });
    expect((await client(free, { prompts: { password: ask } }).exec(free.host, "sudo id -u")).output).toBe("0\n");
    expect(ask).not.toHaveBeenCalled();
    const ssh = client(server, { prompts: { password: ask } });
    for (const _ of [1, 2]) expect((await ssh.exec(server.host, "sudo id -u")).output).toBe("0\n");
    expect(ask.mock.calls.map(([question]) => question.purpose)).toEqual(["sudo", "sudo"]);
  });

  test("ends root's processes too on abort", async () => {
    const command = `sudo sh -c 'trap "" TERM; echo $$; echo ready; sleep 999'`;
    const result = await client(server, { hosts }).exec(server.host, command, abortAt("ready"));
    expect(result).toMatchObject({ aborted: true, mayBeRunning: false });
    expect(isRunning(result.output.split("\n")[0] ?? "")).toBe(false);
  });

  test("reads, edits and creates files in a closed folder with sudo, which the assessment says", async () => {
    const folder = join(server.home, "closed");
    const path = join(folder, "app.conf");
    mkdirSync(folder, { mode: 0o700 });
    writeFileSync(path, "port=1\n");
    chownSync(path, 1234, 5678);
    chmodSync(path, 0o640);
    const { prepare, call } = toolbox({ ssh: client(server, { hosts }), hosts: [server.host] });
    expect((await call("read_file", { path })).output).toContain("port=1");
    const { assessment, run } = await prepare("edit_file", { path, old_text: "1", new_text: "2" });
    expect(assessment).toMatchObject({ command: `edit ${path} with sudo`, diff: expect.stringContaining("+port=2") });
    await run();
    expect(readFileSync(path, "utf8")).toBe("port=2\n");
    expect(statSync(path)).toMatchObject({ uid: 1234, gid: 5678, mode: 0o100640 });
    await call("write_file", { path: join(folder, "new"), content: "a" });
    expect(statSync(join(folder, "new"))).toMatchObject({ uid: 0, size: 1 });
  });

  test("gets its old text back when a write fills the disk", async () => {
    const ssh = client(server, { hosts });
    const { call } = toolbox({ ssh, hosts: [server.host] });
    const setUp = "mkdir small && sudo mount -t tmpfs -o size=64k tmpfs small && echo old >small/a";
    expect(await ssh.exec(server.host, setUp)).toMatchObject({ exitCode: 0 });
    const content = "x".repeat(200_000);
    await expect(call("write_file", { path: "small/a", content })).rejects.toThrow(/No space.*put back/s);
    await expect(call("write_file", { path: "small/b", content })).rejects.toThrow(/No space/);
    expect((await ssh.exec(server.host, "ls small; cat small/a")).output).toBe("a\nold\n");
  });
});
