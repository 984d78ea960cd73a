import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@evolver/core";
import { createSsh, type Ssh } from "@evolver/tools-ssh";
import ssh2, { type Connection, type ServerChannel } from "ssh2";
import { createMachine, type Machine } from "./machine.ts";
import { HOST } from "./site.ts";

export interface PracticeHost {
  name: string;
  port: number;
  /** A client that knows this host's key and password, and reads none of the user's SSH files. */
  ssh: Ssh;
  /** Exits 0 when the shop works. */
  check: string;
  breakShop(): Promise<void>;
  close(): Promise<void>;
}

/** A real SSH server on loopback, in front of a simulated machine. Its key and password are new each time. */
export async function startPracticeHost(replica = "fra-2"): Promise<PracticeHost> {
  const machine = createMachine(replica);
  const password = randomUUID();
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const hostKey = privateKey.export({ type: "sec1", format: "pem" });
  const clients = new Set<Connection>();
  const server = new ssh2.Server({ hostKeys: [hostKey] }, (client) => {
    clients.add(client.on("close", () => clients.delete(client)));
    serve(client, password, machine);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  const folder = await mkdtemp(join(tmpdir(), "evolver-demo-"));
  const ssh = createSsh({ configFile: await writeConfig(folder, port, hostKey), hosts: { [HOST]: { password } } });
  return {
    name: HOST,
    port,
    ssh,
    check: "curl -fsS http://localhost/health",
    breakShop: machine.breakShop,
    async close(): Promise<void> {
      await ssh.close();
      for (const client of clients) client.end();
      server.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

function serve(client: Connection, password: string, machine: Machine): void {
  client.on("error", () => client.end());
  client.on("authentication", (login) =>
    login.method === "password" && login.password === password ? login.accept() : login.reject(["password"]),
  );
  client.on("session", (openSession) => openSession().on("exec", (accept) => answer(accept(), machine)));
}

/** The SSH tools start a shell, wait for it to give its process id, and then send it one script. */
function answer(channel: ServerChannel, machine: Machine): void {
  let script = "";
  channel.write("evolver-shell 4242\n");
  channel.setEncoding("utf8").on("data", (chunk: string) => {
    script += chunk;
  });
  channel.on("error", () => channel.close());
  channel.on("end", async () => {
    const { output, exitCode } = await machine
      .run(script)
      .catch((error: unknown) => ({ output: `bash: ${messageOf(error)}\n`, exitCode: 1 }));
    channel.write(output, () => {
      channel.exit(exitCode);
      channel.end();
    });
  });
}

async function writeConfig(folder: string, port: number, hostKey: string | Buffer): Promise<string> {
  const key = ssh2.utils.parseKey(hostKey);
  if (key instanceof Error) throw key;
  const [configFile, knownHosts] = [join(folder, "config"), join(folder, "known_hosts")];
  await writeFile(knownHosts, `[127.0.0.1]:${port} ${key.type} ${key.getPublicSSH().toString("base64")}\n`);
  await writeFile(
    configFile,
    `Host ${HOST}
  HostName 127.0.0.1
  Port ${port}
  User root
  UserKnownHostsFile "${knownHosts}"
  GlobalKnownHostsFile none
  StrictHostKeyChecking yes
  PubkeyAuthentication no
  IdentityAgent none
  IdentityFile none
`,
  );
  return configFile;
}
