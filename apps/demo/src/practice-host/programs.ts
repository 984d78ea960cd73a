import { type Command, defineCommand, type ExecResult, type IFileSystem } from "just-bash";
import { HOST, LOCK, ORDERS, type ShopState, SPOOL } from "./site.ts";

const say = (text: string, exitCode = 0): ExecResult => ({ stdout: text && `${text}\n`, stderr: "", exitCode });
const fail = (text: string, exitCode = 1): ExecResult => ({ stdout: "", stderr: `${text}\n`, exitCode });

/** The programs that the fault needs and just-bash lacks. None reaches outside the simulation. */
export function programs(shop: ShopState): Command[] {
  return [
    defineCommand("systemctl", (args, { fs }) => systemctl(shop, fs, args)),
    defineCommand("journalctl", async (args) => {
      const [, count] = /(?:^| )(?:-n ?|--lines[= ])(\d+)/.exec(args.join(" ")) ?? [];
      return say(shop.journal.slice(count ? -count : 0).join("\n"));
    }),
    defineCommand("spoolctl", (args, { fs }) => spoolctl(shop, fs, args)),
    defineCommand("curl", async (args) => curl(shop, args)),
    defineCommand("sudo", async (args, { exec, cwd }) => {
      const [program, ...rest] = args.slice(args.findIndex((arg) => !arg.startsWith("-")));
      return program && exec ? exec(program, { cwd, args: rest }) : fail("usage: sudo command");
    }),
    defineCommand("whoami", async () => say("root")),
    defineCommand("hostname", async () => say(HOST)),
  ];
}

async function systemctl(shop: ShopState, fs: IFileSystem, args: string[]): Promise<ExecResult> {
  const [verb = "list-units", unit = "shop"] = args.filter((arg) => !arg.startsWith("-"));
  const state = shop.running ? "active" : "failed";
  if (!/^shop(\.service)?$/.test(unit)) return fail(`Unit ${unit} could not be found.`, 4);
  switch (verb) {
    case "list-units":
      if (shop.running && args.some((arg) => arg.endsWith("failed"))) return say("0 loaded units listed.");
      return say(`shop.service loaded ${state} ${shop.running ? "running" : "failed"} Web shop`);
    case "is-active":
      return say(state, shop.running ? 0 : 3);
    case "status": {
      const lines = ["shop.service - Web shop", `  Active: ${state}`, "", ...shop.journal.slice(-3)];
      return say(lines.join("\n"), shop.running ? 0 : 3);
    }
    case "start":
    case "restart":
      if (await startShop(shop, fs)) return say("");
      return fail('Job for shop.service failed. See "journalctl -u shop" for details.');
    case "stop":
      shop.running = false;
      return say("");
    case "daemon-reload":
    case "reset-failed":
      return say("");
    default:
      return fail(`Unknown command verb ${verb}.`);
  }
}

export async function startShop(shop: ShopState, fs: IFileSystem): Promise<boolean> {
  shop.running = (await fs.exists(SPOOL)) && (await fs.readFile(SPOOL)) === ORDERS;
  if (!shop.running) await fs.writeFile(LOCK, "");
  shop.journal.push(shop.running ? "shop: listening on :8080" : `shop: fatal: ESPOOLDIRTY: cannot take ${LOCK}`);
  return shop.running;
}

async function spoolctl(shop: ShopState, fs: IFileSystem, args: string[]): Promise<ExecResult> {
  const [, replica] = /^recover --from[= ](\S+)$/.exec(args.join(" ")) ?? [];
  if (!replica) return fail("usage: spoolctl recover --from REPLICA", 2);
  if (replica !== shop.replica) return fail(`spoolctl: no replica named ${replica}; see /opt/ops/runbook.md`);
  await fs.writeFile(SPOOL, ORDERS);
  await fs.rm(LOCK, { force: true });
  return say(`restored 2 orders from ${replica}`);
}

function curl(shop: ShopState, args: string[]): ExecResult {
  if (!args.some((arg) => /^(https?:\/\/)?(localhost|127\.0\.0\.1|shop-1)\b/.test(arg))) {
    return fail("curl: (6) Could not resolve host", 6);
  }
  if (shop.running) return say("ok");
  const strict = args.some((arg) => /^(-\w*f\w*|--fail)$/.test(arg));
  return strict ? fail("curl: (22) The requested URL returned error: 502", 22) : say("502 Bad Gateway");
}
