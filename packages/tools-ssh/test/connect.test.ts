import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { findSshd, freePort, makeKey } from "@evolver/test-rig/sshd";
import ssh2 from "ssh2";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { client, fileOf, isRunning, suiteServer, testServer } from "./support.ts";

async function listener(onSocket: (socket: Socket) => void) {
  const server = createServer((socket) => onSocket(socket.on("error", () => {}))).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

describe.skipIf(!findSshd())("logging in", () => {
  const server = suiteServer();

  /** Makes a key, and the only one that the server accepts. */
  function authorised(...options: string[]) {
    const file = join(scratch(), "key");
    writeFileSync(server.authorizedKeysFile, makeKey(file, ...options));
    return file;
  }

  test.each([
    ["RSA", ["-t", "rsa", "-b", "2048"]],
    ["ECDSA", ["-t", "ecdsa"]],
    ["PKCS #8", ["-t", "ecdsa", "-m", "PKCS8"]],
    ["encrypted PKCS #8", ["-t", "ecdsa", "-m", "PKCS8", "-N", "open sesame"]],
    ["encrypted PEM", ["-t", "ecdsa", "-m", "PEM", "-N", "open sesame"]],
  ])("works with a key in %s", async (_, options) => {
    const hosts = { [server.host]: { passphrase: "open sesame" } };
    const ssh = client(server, { config: [`IdentityFile ${authorised(...options)}`], hosts });
    expect((await ssh.exec(server.host, "echo in")).output).toBe("in\n");
  });

  test("asks for the passphrase of the accepted key only, again if wrong, and not on reconnecting", async () => {
    const unused = join(scratch(), "unused");
    makeKey(unused, "-N", "other words", "-a", "1");
    const file = authorised("-N", "open sesame", "-a", "1");
    const config = [`IdentityFile ${unused}`, `IdentityFile ${file}`];
    await expect(client(server, { config }).connect(server.host)).rejects.toThrow(`${file} is encrypted`);
    const passphrase = vi.fn().mockReturnValueOnce("wrong").mockReturnValue("open sesame");
    const ssh = client(server, { config, prompts: { passphrase } });
    await ssh.exec(server.host, "echo a; sleep 999", { onOutput: server.dropConnections });
    expect((await ssh.exec(server.host, "echo open sesame")).output).toBe("[REDACTED]\n");
    expect(passphrase.mock.calls.map(([question]) => question.file)).toEqual([file, file]);
  });

  test("uses the agent's keys, and with IdentitiesOnly just those that are named", async () => {
    const socket = join(scratch(), "agent");
    const agent = spawn("ssh-agent", ["-D", "-a", socket], { stdio: "ignore" });
    onTestFinished(() => void agent.kill());
    await vi.waitFor(() => expect(existsSync(socket)).toBe(true), 20_000);
    const file = authorised("-t", "ecdsa");
    execFileSync("ssh-add", [file], { env: { PATH: process.env.PATH, SSH_AUTH_SOCK: socket }, stdio: "ignore" });
    const attempt = (...lines: string[]) =>
      client(server, { config: [`IdentityAgent ${socket}`, ...lines] }).connect(server.host);
    await attempt("IdentitiesOnly no");
    await attempt(`IdentityFile ${file}.pub`);
    await expect(attempt()).rejects.toMatchObject({ code: "host_auth" });
  });

  test("gets past an agent that is gone", async () => {
    const config = [`IdentityAgent ${scratch()}/gone`, `IdentityFile ${authorised()}`];
    await client(server, { config }).connect(server.host);
  });

  test("says what is not supported", async () => {
    authorised();
    const key = join(scratch(), "key");
    makeKey(key);
    writeFileSync(`${key}-cert.pub`, "");
    const attempt = (line: string) => client(server, { config: [line] }).connect(server.host);
    await expect(attempt(`IdentityFile ${key}`)).rejects.toThrow(/refused the login.*certificates are not supported/);
    await expect(attempt("PKCS11Provider /none.so")).rejects.toThrow(/PKCS11Provider is not supported/);
    await expect(attempt("KexAlgorithms sntrup761x25519-sha512")).rejects.toThrow(/KexAlgorithms.*no supported/);
  });

  test("answers a password question from its settings, and a one-time code from a person", async () => {
    const hostKey = join(scratch(), "host");
    const known = fileOf(`* ${makeKey(hostKey)}`);
    const twoFactor = new ssh2.Server({ hostKeys: [readFileSync(hostKey)] }, (peer) => {
      peer.on("error", () => {});
      peer.on("authentication", (login) => {
        if (login.method !== "keyboard-interactive") return login.reject(["keyboard-interactive"]);
        login.prompt([{ prompt: "Password: " }, { prompt: "\x1b[2JCode: " }], (answers) =>
          answers.join() === "sesame,123456" ? login.accept() : login.reject(),
        );
      });
    });
    const port = await listener((socket) => twoFactor.injectSocket(socket));
    const password = vi.fn(() => "123456");
    await client(server, {
      config: [`Port ${port}`, `UserKnownHostsFile ${known}`],
      hosts: { [server.host]: { password: "sesame" } },
      prompts: { password },
    }).connect(server.host);
    expect(password).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ message: expect.stringMatching(/\) Code:$/) }),
    );
  });
});

describe.skipIf(!findSshd())("the way to a host", () => {
  const server = suiteServer();
  const jump = suiteServer({ host: "bastion" });
  const throughJump = (...lines: string[]) =>
    client(server, {
      config: [...lines, `Host ${server.host}`, "ProxyJump bastion", readFileSync(jump.configFile, "utf8")],
    });

  test("leads through one jump host or several", async () => {
    for (const ssh of [throughJump(), throughJump(`Host ${server.host}`, "ProxyJump bastion,bastion")]) {
      expect((await ssh.exec(server.host, "echo $HOME")).output).toBe(`${server.home}\n`);
    }
    await vi.waitFor(() => expect(jump.log().match(/Accepted publickey/g)).toHaveLength(3), 10_000);
  });

  test("checks the key of each hop, and names the one that fails", async () => {
    const unknown = (host: string) => throughJump(`Host ${host}`, "UserKnownHostsFile /dev/null").connect(server.host);
    await expect(unknown("bastion")).rejects.toThrow(/host key of the jump host bastion /);
    await expect(unknown(server.host)).rejects.toThrow(/host key of test-host .*through bastion/);
    const closed = async (host: string) => throughJump(`Host ${host}`, `Port ${await freePort()}`).connect(server.host);
    await expect(closed("bastion")).rejects.toThrow(/Cannot reach the jump host bastion .*refused/);
    await expect(closed(server.host)).rejects.toThrow(/Cannot reach test-host .*through bastion.*refused/);
  });

  test("is found again after the jump host drops it", async () => {
    const ssh = throughJump();
    const command = "while echo a; do sleep 0.2; done";
    const result = await ssh.exec(server.host, command, { onOutput: jump.dropConnections });
    expect(result.disconnected).toBe(true);
    expect((await ssh.exec(server.host, "echo back")).output).toBe("back\n");
  });

  test("leads through a ProxyCommand, whose complaint is passed on", async () => {
    const ssh = client(server, { config: [`ProxyCommand ssh -F ${jump.configFile} -W %h:%p bastion`] });
    expect((await ssh.exec(server.host, "echo $HOME")).output).toBe(`${server.home}\n`);
    const broken = client(server, { config: ["ProxyCommand sh -c 'echo token expired >&2'"] });
    await expect(broken.connect(server.host)).rejects.toThrow(/ProxyCommand said: token expired/);
  });

  test("gives one error for a server that accepts and then resets", async () => {
    let accepted = 0;
    const port = await listener((socket) => {
      accepted++;
      socket.resetAndDestroy();
    });
    const ssh = client(server, { config: [`Port ${port}`] });
    const results = await Promise.allSettled([1, 2, 3].map(() => ssh.exec(server.host, "true")));
    expect(results).toMatchObject(Array(3).fill({ reason: { code: "host_unreachable" } }));
    expect(accepted).toBe(1);
  });

  test("gives up on a silent server, or sooner when aborted", async () => {
    const port = await listener((socket) => socket.resume());
    const hasty = client(server, { config: [`Port ${port}`, "ConnectTimeout 1"] });
    await expect(hasty.connect(server.host)).rejects.toThrow(/no answer in 1 s/);
    const patient = client(server, { config: [`Port ${port}`, "ConnectTimeout 1h"] });
    await expect(patient.connect(server.host, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      code: "aborted",
    });
  });

  test("is known to be dead when keepalives go unanswered, and the command is left running", async () => {
    const own = await testServer();
    let freeze = () => {};
    const port = await listener((near) => {
      const far = connect(own.port, "127.0.0.1").on("error", () => {});
      near.pipe(far).pipe(near);
      freeze = () => void far.unpipe(near);
    });
    const known = `UserKnownHostsFile ${fileOf(`* ${own.hostKey}`)}`;
    const ssh = client(own, { config: [`Port ${port}`, known, "ServerAliveInterval 1", "ServerAliveCountMax 2"] });
    const result = await ssh.exec(own.host, "echo $$; exec sleep 999", { onOutput: () => freeze() });
    const pid = result.output.trim();
    expect(isRunning(pid)).toBe(true);
    process.kill(Number(pid));
    expect(result).toMatchObject({ disconnected: true, timedOut: false });
    expect((await ssh.exec(own.host, "echo back")).output).toBe("back\n");
  });
});
