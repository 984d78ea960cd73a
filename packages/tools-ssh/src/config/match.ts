import { spawn } from "node:child_process";
import { once } from "node:events";
import { BlockList, isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { type HostConfig, localUser } from "./host-config.ts";
import { configError, type Directive } from "./parse.ts";
import { matchesList } from "./patterns.ts";

type Criterion = (value: string, settings: HostConfig, place: string) => boolean | Promise<boolean>;

const EXEC_LIMIT_MS = 60_000;
const among = (text: string, list: string): boolean => matchesList(text, list.split(","));

const CRITERIA: Record<string, Criterion> = {
  host: (list, settings) => among(settings.hostName, list.toLowerCase()),
  originalhost: (list, settings) => among(settings.destination.host.toLowerCase(), list.toLowerCase()),
  user: (list, settings) => among(settings.user, list),
  localuser: (list) => among(localUser(), list),
  tagged: (list, settings) => among(settings.word("tag") ?? "", list),
  sessiontype: (list) => among("exec", list),
  // These apply only to the `ssh` program itself, so they never match here.
  command: () => false,
  version: () => false,
  localnetwork: (list, _, place) => list.split(",").some((network) => isLocalNetwork(network, place)),
  async exec(command, settings, place) {
    const child = spawn(settings.expand(command, place), { shell: true, stdio: "ignore", timeout: EXEC_LIMIT_MS });
    return (await once(child, "exit"))[0] === 0;
  },
};

/** Whether a Match line holds. Its criteria are tried in order, so an `exec` runs only if those before it held. */
export async function matchLineApplies({ args, place }: Directive, settings: HostConfig): Promise<boolean> {
  const words = args.values();
  let all = true;
  for (const word of words) {
    const [, not, written = "", attached] = /^(!?)([^=]*)(?:=(.*))?$/.exec(word) ?? [];
    const name = written.toLowerCase();
    if (name === "all") all &&= !not;
    else if (name === "final" || name === "canonical") all &&= (settings.finalName !== undefined) === !not;
    else {
      const criterion = Object.hasOwn(CRITERIA, name) ? CRITERIA[name] : undefined;
      const value = attached ?? words.next().value;
      if (!criterion) throw configError(place, `Match has no criterion "${written}" (put commas between patterns)`);
      if (value === undefined) throw configError(place, `Match ${written} has no value`);
      all &&= (await criterion(value, settings, place)) === !not;
    }
  }
  return all;
}

function isLocalNetwork(network: string, place: string): boolean {
  const [address = "", bits] = network.split("/");
  const family = isIP(address) === 6 ? "ipv6" : "ipv4";
  const subnet = new BlockList();
  try {
    subnet.addSubnet(address, Number(bits ?? (family === "ipv6" ? 128 : 32)), family);
  } catch {
    throw configError(place, `"${network}" is not a network`);
  }
  return Object.values(networkInterfaces()).some((list) => list?.some((own) => subnet.check(own.address, family)));
}
