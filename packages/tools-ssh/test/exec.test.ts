import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd } from "@evolver/test-rig/sshd";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { quote } from "../src/exec/script.ts";
import { createSsh } from "../src/index.ts";
import { abortAt, client, isRunning, suiteServer, testServer } from "./support.ts";

describe.skipIf(!findSshd())("a command", () => {
  const server = suiteServer();
  const exec = (command: string, options = {}) => client(server).exec(server.host, command, options);

  test("succeeds or fails by its exit code, whatever it writes to standard error", async () => {
    expect(await exec("echo a; echo w >&2; echo b; exit 0")).toMatchObject({ output: "a\nw\nb\n", exitCode: 0 });
    expect(await exec("exit 3")).toMatchObject({ output: "", exitCode: 3, disconnected: false });
    expect(await exec("kill -9 $$")).toMatchObject({ signal: "SIGKILL", disconnected: false });
  });

  test("is ended at its deadline, and the next one works", async () => {
    const ssh = client(server);
    const result = await ssh.exec(server.host, "echo $$; sleep 999", { timeoutMs: 1_000 });
    expect(result).toMatchObject({ timedOut: true, mayBeRunning: false });
    expect(result.exitCode).toBeUndefined();
    expect(isRunning(result.output.split("\n")[0] ?? "")).toBe(false);
    expect((await ssh.exec(server.host, "echo next")).output).toBe("next\n");
  });

  test("is ended on abort, with children that ignore TERM or have left its group", async () => {
    const command = `trap '' TERM; sleep 999 & echo $!; set -m; sleep 999 & echo $!; echo ready; wait`;
    const result = await exec(command, abortAt("ready"));
    expect(result).toMatchObject({ aborted: true, mayBeRunning: false });
    expect(result.output.split("\n").slice(0, 2).map(isRunning)).toEqual([false, false]);
  });

  test("is ended when the client is closed", async () => {
    const ssh = client(server);
    const result = await ssh.exec(server.host, "echo $$; sleep 999", { onOutput: () => void ssh.close() });
    expect(result.aborted).toBe(true);
    expect(isRunning(result.output.split("\n")[0] ?? "")).toBe(false);
    await expect(ssh.exec(server.host, "true")).rejects.toMatchObject({ code: "aborted" });
  });

  test("never starts once aborted", async () => {
    const file = join(scratch(), "ran");
    const controller = new AbortController();
    const running = exec(`touch ${file}`, { signal: controller.signal });
    controller.abort();
    await expect(running).rejects.toMatchObject({ code: "aborted" });
    expect(existsSync(file)).toBe(false);
  });

  test("waits for neither input nor a pager", async () => {
    expect(await exec("cat; read x; echo text | $PAGER | $GIT_PAGER")).toMatchObject({ output: "text\n", exitCode: 0 });
  });

  test("returns although a background process holds its output", async () => {
    const result = await exec("sleep 999 & echo $!");
    const pid = result.output.trim();
    expect(result).toMatchObject({ exitCode: 0, background: true });
    expect(isRunning(pid)).toBe(true);
    process.kill(Number(pid));
  });

  test("is in no process's arguments, so a search for its words does not find itself", async () => {
    expect((await exec("ps -A -o args=; : needle-7f3a")).output).not.toContain("needle-7f3a");
  });

  test("keeps the start and the end of 100 MB on one line", async () => {
    const result = await exec("printf start; head -c 100000000 /dev/zero | tr '\\0' x; printf end");
    const note = `\n[… ${result.dropped} characters dropped …]\n`;
    expect(result.output.length - note.length + result.dropped).toBe(100_000_008);
    expect(result.output.length).toBeLessThan(4_000_000);
    expect(result.output.replace(/x+/g, "x")).toBe(`startx${note}xend`);
  });

  test("shows no part of a secret that lies across a cut", async () => {
    const fill = (count: number) => `head -c ${count} /dev/zero | tr '\\0' x`;
    const command = `${fill(1_999_995)}; printf KEY-ABCDEFGH; ${fill(100_000)}; printf KEY-ABCDEFGH; ${fill(1_999_995)}`;
    const { output } = await exec(command, { redact: (text: string) => text.replaceAll("KEY-ABCDEFGH", "#") });
    expect(output.match(/[A-Z]+/g)).toBeNull();
  });

  test("reports whole lines as they come, so that a secret in two writes is redacted", async () => {
    const go = join(scratch(), "go");
    const seen: string[] = [];
    const ssh = client(server);
    await ssh.exec(server.host, `printf 'a\\nKEY-'; until [ -e ${go} ]; do sleep 0.05; done; printf 'AB\\nz'`, {
      redact: (text) => text.replaceAll("KEY-AB", "#"),
      onOutput: (text) => seen.push(text) === 1 && void ssh.exec(server.host, `touch ${go}`).catch(() => {}),
    });
    expect(seen).toEqual(["a\n", "#\n", "z"]);
  });

  test("joins a character that is sent byte by byte", async () => {
    expect((await exec("for b in 344 270 255; do printf \\\\$b; sleep 0.05; done")).output).toBe("中");
  });

  test("speaks GBK to a host that is set to it", async () => {
    const ssh = client(server, { hosts: { [server.host]: { encoding: "gbk" } } });
    expect((await ssh.exec(server.host, "printf '\\326\\320\\316\\304'")).output).toBe("中文");
    expect((await ssh.exec(server.host, "printf 中 | od -An -tx1")).output).toMatch(/^\s*d6\s+d0\s*$/);
    await expect(ssh.exec(server.host, "ls 😀")).rejects.toThrow(/gbk/);
  });

  test("labels binary output, and keeps text that has NULs or colours", async () => {
    expect(await exec("head -c 5000 /bin/sh")).toMatchObject({ binary: true, output: "[binary output, 5000 bytes]" });
    expect((await exec("printf 'a\\0b\\0\\033[31mred\\033[0m\\033]0;title\\007'")).output).toBe("a\nb\nred");
  });

  test("passes any text through as an argument and as input", async () => {
    const ssh = client(server);
    const piece = fc.oneof(
      fc.constantFrom("'", '"', "\\", "\n", "$(", "`", "!", "}", "%s"),
      fc.string({ unit: "grapheme" }),
    );
    const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
      const text = pieces.join("");
      const { output } = await ssh.exec(server.host, `printf %s ${quote(text)}; cat`, { input: text, raw: true });
      expect(output).toBe(text + text);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  test("is refused when it cannot be sent", async () => {
    await expect(exec("echo \0")).rejects.toMatchObject({ code: "invalid_input" });
    await expect(exec("x".repeat(4_000_001))).rejects.toMatchObject({ code: "limit_exceeded" });
    expect(() => createSsh({ hosts: { a: { encoding: "utf-16" } } })).toThrow(/a\.encoding/);
  });

  test.each([10, 1])("succeeds 25 times at once on one connection, with MaxSessions %i", async (sessions) => {
    const own = await testServer({ settings: [`MaxSessions ${sessions}`] });
    const ssh = client(own);
    const numbers = Array.from({ length: 25 }, (_, n) => `${n}\n`);
    const results = await Promise.all(numbers.map((n) => ssh.exec(own.host, `echo ${n}`)));
    expect(results.map((result) => result.output)).toEqual(numbers);
    expect(own.log().match(/Accepted publickey/g)).toHaveLength(1);
    const stopped = await ssh.exec(own.host, "echo ready; sleep 999", abortAt("ready"));
    expect(stopped).toMatchObject({ aborted: true, mayBeRunning: false });
  });

  test("is not repeated when the connection breaks, and the next one reconnects", async () => {
    const own = await testServer();
    const ssh = client(own);
    const file = join(scratch(), "runs");
    const result = await ssh.exec(own.host, `echo run >>${file}; echo a; sleep 999`, { onOutput: own.dropConnections });
    expect(result).toMatchObject({ output: "a\n", disconnected: true });
    expect(result.exitCode).toBeUndefined();
    expect((await ssh.exec(own.host, "echo back")).output).toBe("back\n");
    expect(readFileSync(file, "utf8")).toBe("run\n");
  });

  test("leaves out what the login prints, and explains a forced command", async () => {
    const noisy = await testServer({
      settings: ['ForceCommand echo hi; echo oh >&2; exec sh -c "$SSH_ORIGINAL_COMMAND"'],
    });
    expect((await client(noisy).exec(noisy.host, "echo a")).output).toBe("a\n");
    const forced = await testServer({ settings: ["ForceCommand echo backups only"] });
    await expect(client(forced).exec(forced.host, "true")).rejects.toThrow(/forced command.*backups only/);
  });
});
