import { parseDestination } from "./destination.ts";
import { type ConfigSource, evaluateConfig } from "./evaluate.ts";
import { expandHome } from "./files.ts";
import type { Settings } from "./settings.ts";

const DEFAULT_KEYS = ["rsa", "ecdsa", "ecdsa_sk", "ed25519", "ed25519_sk"].map((type) => `~/.ssh/id_${type}`);
const MAX_SECONDS = 86_400;

/** All that is needed to reach one host. */
export interface Target {
  /** As it was given. */
  name: string;
  hostName: string;
  port: number;
  user: string;
  family: 0 | 4 | 6;
  bindAddress?: string;
  /** Nearest first. */
  jumps: string[];
  proxyCommand?: string;
  connectTimeoutMs: number;
  keepalive: { intervalMs: number; count: number };
  /** Nobody may be asked. */
  batch: boolean;
  /** In order of preference. */
  methods: string[];
  identityFiles: string[];
  identitiesOnly: boolean;
  agentSocket?: string;
  /** Keywords that ask for a way to log in that ssh2 lacks. */
  unsupported: string[];
  hostKeyAlias?: string;
  strictHostKeys: "ask" | "yes" | "no" | "accept-new";
  trustLocalhost: boolean;
  userKnownHosts: string[];
  globalKnownHosts: string[];
  revokedHostKeys?: string;
  hashKnownHosts: boolean;
  /** As written, such as "+ssh-rsa". */
  algorithms: { kex?: string; cipher?: string; hmac?: string; serverHostKey?: string };
}

export async function resolveTarget(name: string, source: ConfigSource): Promise<Target> {
  const settings = await evaluateConfig(parseDestination(name), source);
  const isOn = (keyword: string): boolean => settings.choice(keyword, ["no", "yes"]) === "yes";
  const millis = (keyword: string, seconds: number): number =>
    Math.min(settings.number(keyword) || seconds, MAX_SECONDS) * 1000;
  const proxy = settings.get("proxycommand");
  const identityFiles = [...settings.identityFiles]
    .filter(([path]) => path !== "none")
    .map(([path, { place }]) => settings.expandPath(path, place));

  return {
    name,
    hostName: settings.hostName,
    port: settings.port,
    user: settings.user,
    family: ({ any: 0, inet: 4, inet6: 6 } as const)[settings.choice("addressfamily", ["any", "inet", "inet6"])],
    bindAddress: settings.word("bindaddress"),
    jumps: settings.word("proxyjump")?.split(",").map(expandIn(settings, "proxyjump")) ?? [],
    proxyCommand: proxy && settings.word("proxycommand") && settings.expand(proxy.text, proxy.place),
    connectTimeoutMs: millis("connecttimeout", 20),
    keepalive: { intervalMs: millis("serveraliveinterval", 15), count: settings.number("serveralivecountmax") || 3 },
    batch: isOn("batchmode"),
    methods: methodsOf(settings),
    identityFiles: settings.identityFiles.size > 0 ? identityFiles : DEFAULT_KEYS.map(expandHome),
    identitiesOnly: isOn("identitiesonly"),
    agentSocket: agentOf(settings),
    unsupported: ["CertificateFile", "PKCS11Provider"].filter((keyword) => settings.word(keyword.toLowerCase())),
    hostKeyAlias: settings.word("hostkeyalias")?.toLowerCase(),
    strictHostKeys: settings.choice("stricthostkeychecking", ["ask", "yes", "no", "accept-new"]),
    trustLocalhost: isOn("nohostauthenticationforlocalhost"),
    userKnownHosts: pathsOf(settings, "userknownhostsfile", ["~/.ssh/known_hosts", "~/.ssh/known_hosts2"]),
    globalKnownHosts: pathsOf(settings, "globalknownhostsfile", [
      "/etc/ssh/ssh_known_hosts",
      "/etc/ssh/ssh_known_hosts2",
    ]),
    revokedHostKeys: pathsOf(settings, "revokedhostkeys", [])[0],
    hashKnownHosts: isOn("hashknownhosts"),
    algorithms: {
      kex: settings.word("kexalgorithms"),
      cipher: settings.word("ciphers"),
      hmac: settings.word("macs"),
      serverHostKey: settings.word("hostkeyalgorithms"),
    },
  };
}

function expandIn(settings: Settings, keyword: string): (text: string) => string {
  return (text) => settings.expand(text, settings.get(keyword)?.place ?? keyword);
}

function pathsOf(settings: Settings, keyword: string, defaults: string[]): string[] {
  const directive = settings.get(keyword);
  if (!directive) return defaults.map(expandHome);
  return settings.word(keyword) ? directive.args.map((path) => settings.expandPath(path, directive.place)) : [];
}

function methodsOf(settings: Settings): string[] {
  const enabled: Record<string, string> = {
    publickey: settings.choice("pubkeyauthentication", ["yes", "no", "unbound", "host-bound"]),
    "keyboard-interactive": settings.choice("kbdinteractiveauthentication", ["yes", "no"]),
    password: settings.choice("passwordauthentication", ["yes", "no"]),
  };
  const preferred = settings.word("preferredauthentications")?.split(",") ?? Object.keys(enabled);
  return preferred.filter((method) => Object.hasOwn(enabled, method) && enabled[method] !== "no");
}

function agentOf(settings: Settings): string | undefined {
  const value = settings.get("identityagent")?.args[0] ?? "SSH_AUTH_SOCK";
  const variable = value === "SSH_AUTH_SOCK" ? value : /^\$(\w+)$/.exec(value)?.[1];
  return variable ? process.env[variable] || undefined : pathsOf(settings, "identityagent", [])[0];
}
