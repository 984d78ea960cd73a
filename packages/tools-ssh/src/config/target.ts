import { parseDestination } from "./destination.ts";
import { type ConfigSource, evaluateConfig } from "./evaluate.ts";
import { expandHome } from "./files.ts";
import type { HostConfig } from "./host-config.ts";

const DEFAULT_KEYS = ["rsa", "ecdsa", "ecdsa_sk", "ed25519", "ed25519_sk"].map((type) => `~/.ssh/id_${type}`);
const MAX_SECONDS = 86_400;

/** All that is needed to reach one host. */
export type Target = Awaited<ReturnType<typeof resolveTarget>>;

export async function resolveTarget(name: string, source: ConfigSource) {
  const settings = await evaluateConfig(parseDestination(name), source);
  const isOn = (keyword: string): boolean => settings.choice(keyword, ["no", "yes"]) === "yes";
  const millis = (keyword: string, seconds: number): number =>
    Math.min(settings.number(keyword) || seconds, MAX_SECONDS) * 1000;
  const expand = (keyword: string, text: string): string =>
    settings.expand(text, settings.get(keyword)?.place ?? keyword);
  const jumps = settings.word("proxyjump")?.split(",") ?? [];
  const proxy = settings.word("proxycommand");
  const identityFiles = [...settings.identityFiles]
    .filter(([path]) => path !== "none")
    .map(([path, { place }]) => settings.expandPath(path, place));

  return {
    /** As it was given. */
    name,
    hostName: settings.hostName,
    port: settings.port,
    user: settings.user,
    family: ({ any: 0, inet: 4, inet6: 6 } as const)[settings.choice("addressfamily", ["any", "inet", "inet6"])],
    bindAddress: settings.word("bindaddress"),
    /** Nearest first. */
    jumps: jumps.map((jump) => expand("proxyjump", jump)),
    proxyCommand: proxy && expand("proxycommand", proxy),
    connectTimeoutMs: millis("connecttimeout", 20),
    keepalive: { intervalMs: millis("serveraliveinterval", 15), count: settings.number("serveralivecountmax") || 3 },
    /** BatchMode: never prompt for a password or a host key. */
    batch: isOn("batchmode"),
    /** In order of preference. */
    methods: methodsOf(settings),
    identityFiles: settings.identityFiles.size > 0 ? identityFiles : DEFAULT_KEYS.map(expandHome),
    identitiesOnly: isOn("identitiesonly"),
    agentSocket: agentOf(settings),
    /** Keywords that ask for a way to log in that ssh2 lacks. */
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
    /** As written, such as "+ssh-rsa". */
    algorithms: {
      kex: settings.word("kexalgorithms"),
      cipher: settings.word("ciphers"),
      hmac: settings.word("macs"),
      serverHostKey: settings.word("hostkeyalgorithms"),
    },
  };
}

function pathsOf(settings: HostConfig, keyword: string, defaults: string[]): string[] {
  const directive = settings.get(keyword);
  if (!directive) return defaults.map(expandHome);
  return settings.word(keyword) ? directive.args.map((path) => settings.expandPath(path, directive.place)) : [];
}

function methodsOf(settings: HostConfig): string[] {
  const enabled: Record<string, string> = {
    publickey: settings.choice("pubkeyauthentication", ["yes", "no", "unbound", "host-bound"]),
    "keyboard-interactive": settings.choice("kbdinteractiveauthentication", ["yes", "no"]),
    password: settings.choice("passwordauthentication", ["yes", "no"]),
  };
  const preferred = settings.word("preferredauthentications")?.split(",") ?? Object.keys(enabled);
  return preferred.filter((method) => Object.hasOwn(enabled, method) && enabled[method] !== "no");
}

function agentOf(settings: HostConfig): string | undefined {
  const value = settings.get("identityagent")?.args[0] ?? "SSH_AUTH_SOCK";
  const variable = value === "SSH_AUTH_SOCK" ? value : /^\$(\w+)$/.exec(value)?.[1];
  return variable ? process.env[variable] || undefined : pathsOf(settings, "identityagent", [])[0];
}
