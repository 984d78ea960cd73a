import type { Client } from "../programs/clients.ts";
import { COMPUTED, INHERITED } from "../syntax/expand.ts";
import { type Options, readOptions, valuesOf } from "../syntax/options.ts";
import type { Arg } from "../syntax/word.ts";
import { listed, lookUp, words } from "../table.ts";

/** What one use of a client sends, and whether that leaves the host. */
export interface Request {
  offHost: boolean;
  sent: string[];
  /** It also sends what a file holds. */
  sendsFile: boolean;
  /** It also sends its standard input. */
  sendsInput: boolean;
}

const LOOPBACK = String.raw`(localhost|127(\.\d{1,3}){3}|0\.0\.0\.0|\[::1\])`;
/** Nothing computed may stand before the path: with an "@" in it, all that precedes it would be a user's name. */
const LOOPBACK_ADDRESS = new RegExp(
  String.raw`^([a-z+]+://)?([\w.%:-]+@)?${LOOPBACK}(:(\d+|${INHERITED}))?([/?#]|$)|^::1$|^(unix|file):/|^qemu:///`,
  "i",
);
const LOOPBACK_MAPPING = new RegExp(String.raw`^[\w.*+-]*:\d*:${LOOPBACK}(:\d*)?$`);

export function isOnHost(address: string): boolean {
  const isSocket = /^\/[\w./-]*$/.test(address) && !/^\/(\/|inet)/.test(address);
  return isSocket || LOOPBACK_ADDRESS.test(address);
}

/** Undefined when the client's table does not hold for this subcommand. `args` have their variables filled in. */
export function readRequest(client: Client, args: string[]): Request | undefined {
  const parsed = parse(client, args);
  const verb = parsed.operands.findIndex(({ text }) => listed(client.verbs, text));
  if (client.verbs && verb < 0) return undefined;
  const operands = texts(parsed.operands.slice(verb + 1));
  const named = (some: string[]): string[] => some.filter((text) => !client.exempt?.test(text));
  const values = (names?: string): string[] => texts(valuesOf(parsed, names));
  const given = (names?: string): boolean => parsed.options.some(({ name }) => listed(names, name));

  const addresses = [
    ...named(client.to === "operands" ? operands : client.to === "first" ? operands.slice(0, 1) : []),
    ...values(client.hosts),
    ...((client.pattern && args.join(" ").match(client.pattern)) ?? []),
  ];
  const rerouted =
    given(client.lists) ||
    values(client.proxies).some(Boolean) ||
    values(client.remaps).some((mapping) => !LOOPBACK_MAPPING.test(mapping));
  // `--next` starts another request, to which the socket does not apply.
  const viaSocket = given(client.sockets) && !given("--next -:");
  const stays = (address: string): boolean => isOnHost(address) && (client.urls || !address.includes(COMPUTED));
  const options = parsed.options.filter(({ name }) => !listed(client.local, name));
  const optionValues = options.flatMap(({ name, value }) => (value && !listed(client.queries, name) ? [value] : []));
  // An option that the table lacks may have its value attached, and is then read as many one-letter options.
  const letters = options.flatMap(({ name }) => (name.length === 2 ? [name.slice(1)] : [])).join("");
  const query = `?${values(client.queries).join("&")}`;
  return {
    offHost: client.to === "service" || rerouted || (!viaSocket && !addresses.every(stays)),
    sent: client.addressOnly ? addresses : [...named(operands), ...texts(optionValues), letters, query],
    sendsFile:
      given(client.lists) || options.some(({ name, value }) => lookUp(client.files, name)?.test(value?.text ?? "")),
    sendsInput: client.input === "relayed" || (client.input === "names" && (operands[0] ?? "-") === "-"),
  };
}

function texts(args: Arg[]): string[] {
  return args.map(({ text }) => text);
}

function parse(client: Client, args: string[]): Options {
  const { hosts, proxies, remaps, sockets, lists, queries, local } = client;
  const values = [client.values, hosts, proxies, remaps, sockets, lists, queries, local].join(" ");
  const names = words(values);
  // The start of a long option stands for the whole.
  const inFull = (name: string): string =>
    listed(values, name) || listed(client.switches, name)
      ? name
      : (names.find((full) => full.startsWith(name)) ?? name);
  return readOptions(
    args.map((text) => ({ text: text.replace(/^--[\w.-]{2,}/, inFull) })),
    { ...client, values },
  );
}
