import { EvolverError, messageOf } from "@evolver/core";
import { readSshFile } from "../config/files.ts";
import type { LoginAttempt } from "./attempt.ts";
import { fingerprintOf, type KnownKey, knownKeys, rememberKey, typeOfKey } from "./known-hosts.ts";

/** `knownTypes` are the key types on record, which the server should be asked for first. */
export async function hostKeyCheck({ target, label, prompts, signal }: LoginAttempt) {
  const { hostName, port, hostKeyAlias, strictHostKeys } = target;
  const address = hostKeyAlias ?? (port === 22 ? hostName : `[${hostName}]:${port}`);
  const files = [...target.userKnownHosts, ...target.globalKnownHosts];
  const entries = await knownKeys(files, address);
  // Like OpenSSH, take a host's key on port 22 for a port that has none on record.
  const portless = hostKeyAlias || port === 22 ? [] : await knownKeys(files, hostName);
  const plain = (list: KnownKey[]): KnownKey[] => list.filter((entry) => !entry.marker);
  const own = plain(entries);
  const trusted = own.length > 0 ? own : plain(portless);

  /** Throws `host_key_refused` unless the key is to be trusted. */
  async function verify(key: Buffer): Promise<void> {
    const keyType = typeOfKey(key);
    const fingerprint = fingerprintOf(key);
    const refusal = (problem: string): EvolverError =>
      new EvolverError("host_key_refused", `The host key of ${label} (${keyType} ${fingerprint}) ${problem}`);

    const revoked = [...entries, ...portless].find((entry) => entry.marker === "@revoked" && entry.key.equals(key));
    if (revoked) throw refusal(`is revoked in ${revoked.file}, line ${revoked.line}.`);
    if (target.revokedHostKeys && (await isListed(key, target.revokedHostKeys))) {
      throw refusal(`is revoked in ${target.revokedHostKeys}.`);
    }
    if (trusted.some((entry) => entry.key.equals(key))) return;
    if (target.trustLocalhost && !target.proxyCommand && /^(localhost|127(\.\d+){3}|::1)$/.test(hostName)) return;
    const old = own.find((entry) => entry.type === keyType) ?? own[0];
    if (old) {
      throw refusal(
        `has changed from the one in ${old.file}, line ${old.line}. Someone may be intercepting the connection. ` +
          "If the host was reinstalled, remove that line and connect again.",
      );
    }

    const certified = entries.some((entry) => entry.marker === "@cert-authority")
      ? " A @cert-authority line names this host, but host certificates are not supported."
      : "";
    const [file] = target.userKnownHosts;
    if (strictHostKeys === "yes" || strictHostKeys === "ask") {
      if (strictHostKeys === "yes" || !prompts.hostKey) {
        const why = strictHostKeys === "yes" ? "StrictHostKeyChecking is on" : "there is nobody to ask";
        throw refusal(
          `is not known, and ${why}.${certified} Check the fingerprint, then connect once with ssh, ` +
            `or add this line to ${file ?? "known_hosts"}: ${address} ${keyType} ${key.toString("base64")}`,
        );
      }
      const message = `${label} is new.${certified} Its ${keyType} key is ${fingerprint}. Trust it?`;
      const answer = await prompts.hostKey({ host: target.name, address, keyType, fingerprint, message, signal });
      if (answer !== true) throw refusal("was not accepted.");
    }
    if (!file) return;
    await rememberKey(file, address, key, target.hashKnownHosts).catch((error: unknown) => {
      if (strictHostKeys === "accept-new") throw refusal(`cannot be saved in ${file}: ${messageOf(error)}`);
    });
  }

  return { knownTypes: trusted.map((entry) => entry.type), verify };
}

async function isListed(key: Buffer, file: string): Promise<boolean> {
  const text = await readSshFile(file).catch(() => undefined);
  if (text !== undefined) return text.split(/\s+/).includes(key.toString("base64"));
  throw new EvolverError(
    "unsupported",
    `RevokedHostKeys names ${file}, which cannot be read as a list of public keys. Binary revocation lists are not supported.`,
  );
}
