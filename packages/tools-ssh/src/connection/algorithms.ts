import { EvolverError, matchesWildcard } from "@evolver/core";
import type { Algorithms } from "ssh2";
// @ts-expect-error ssh2 publishes its algorithm lists only here, without types.
import untyped from "ssh2/lib/protocol/constants.js";
import { matchesList } from "../config/patterns.ts";
import type { Target } from "../config/target.ts";

const constants: Record<`${"DEFAULT" | "SUPPORTED"}_${"KEX" | "CIPHER" | "MAC" | "SERVER_HOST_KEY"}`, string[]> =
  untyped;

/** What to offer: the lists of ssh_config, less what ssh2 lacks. */
export function algorithmsFor({ algorithms, name }: Target, knownKeyTypes: string[]): Algorithms {
  function choose(keyword: string, list: string | undefined, defaults: string[], supported: string[]): string[] {
    if (!list) return defaults;
    const patterns = list.replace(/^[-+^]/, "").split(",");
    const named = patterns.flatMap((pattern) => supported.filter((known) => matchesWildcard(pattern, known)));
    const edits: Record<string, string[]> = {
      "+": [...defaults, ...named],
      "^": [...named, ...defaults],
      "-": defaults.filter((known) => !matchesList(known, patterns)),
    };
    const chosen = [...new Set(edits[list.charAt(0)] ?? named)];
    if (chosen.length > 0) return chosen;
    throw new EvolverError(
      "unsupported",
      `${keyword} for ${name} leaves no supported algorithm. Add one of: ${defaults.join(", ")}.`,
    );
  }

  const { kex, cipher, hmac, serverHostKey } = algorithms;
  const { DEFAULT_SERVER_HOST_KEY, SUPPORTED_SERVER_HOST_KEY } = constants;
  const keys = choose("HostKeyAlgorithms", serverHostKey, DEFAULT_SERVER_HOST_KEY, SUPPORTED_SERVER_HOST_KEY);
  const isKnown = (algorithm: string): boolean => knownKeyTypes.includes(algorithm.replace(/^rsa-sha2-.*/, "ssh-rsa"));
  return {
    kex: choose("KexAlgorithms", kex, constants.DEFAULT_KEX, constants.SUPPORTED_KEX),
    cipher: choose("Ciphers", cipher, constants.DEFAULT_CIPHER, constants.SUPPORTED_CIPHER),
    hmac: choose("MACs", hmac, constants.DEFAULT_MAC, constants.SUPPORTED_MAC),
    serverHostKey: [...keys.filter(isKnown), ...keys.filter((algorithm) => !isKnown(algorithm))],
  } as Algorithms;
}
