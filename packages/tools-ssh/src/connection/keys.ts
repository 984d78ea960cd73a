import { createPrivateKey } from "node:crypto";
import { existsSync } from "node:fs";
import { messageOf } from "@evolver/core";
import ssh2, { type BaseAgent, type ParsedKey } from "ssh2";
import { readSshFile } from "../config/files.ts";
import type { LoginAttempt } from "./attempt.ts";

const PASSPHRASE_TRIES = 3;
const AGENT_LIST_MS = 5_000;

interface KeyFile {
  path: string;
  text: string;
  /** The private key when it is not encrypted, else the public key beside it. */
  key?: ParsedKey;
  encrypted: boolean;
}

/**
 * The keys to offer, in OpenSSH's order. Each comes as an agent of one key, so that a passphrase is asked for only
 * once the server has accepted that key. What stands in the way is added to `notes`.
 */
export async function* offeredKeys(attempt: LoginAttempt, notes: Set<string>): AsyncGenerator<BaseAgent> {
  const { identityFiles, identitiesOnly, agentSocket } = attempt.target;
  const files: KeyFile[] = [];
  for (const path of identityFiles) {
    const file = await readKeyFile(path, notes).catch((error: unknown) => void notes.add(messageOf(error)));
    if (file) files.push(file);
  }
  const agent = agentSocket ? ssh2.createAgent(agentSocket) : undefined;
  const held = agent ? await listKeys(agent) : [];
  if (!held) notes.add(`The SSH agent at ${agentSocket} does not answer.`);
  const same = (file: KeyFile, key: ParsedKey): boolean => file.key?.getPublicSSH().equals(key.getPublicSSH()) ?? false;
  const named = held?.filter((key) => files.some((file) => same(file, key))) ?? [];
  const others = identitiesOnly ? [] : (held?.filter((key) => !named.includes(key)) ?? []);

  for (const key of [...named, ...others]) if (agent) yield agentOf(key, agent.sign.bind(agent));
  for (const file of files.filter((candidate) => !named.some((key) => same(candidate, key)))) {
    const key = file.key ?? (await unlock(file, attempt, notes));
    if (!key || !(key.isPrivateKey() || file.encrypted)) continue;
    yield agentOf(key, (_, data, options, done) => {
      (key.isPrivateKey() ? Promise.resolve(key) : unlock(file, attempt, notes))
        .then((unlocked) => {
          const signature = unlocked?.sign(data, "hash" in options ? options.hash : undefined);
          if (!Buffer.isBuffer(signature)) throw new Error(`Cannot sign with ${file.path}`);
          return signature;
        })
        .then((signature) => done?.(undefined, signature), done);
    });
  }
  if (files.length + others.length === 0) notes.add("No key was found: set IdentityFile, or add one to the SSH agent.");
}

type Sign = (key: ParsedKey, data: Buffer, options: ssh2.SigningRequestOptions, done?: ssh2.SignCallback) => void;

function agentOf(key: ParsedKey, sign: Sign): BaseAgent {
  const getIdentities = (done: ssh2.IdentityCallback): void => done(undefined, [key]);
  return Object.assign(Object.create(ssh2.BaseAgent.prototype), { getIdentities, sign });
}

function listKeys(agent: BaseAgent): Promise<ParsedKey[] | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, AGENT_LIST_MS, undefined);
    agent.getIdentities((error, keys) => {
      clearTimeout(timer);
      resolve(error ? undefined : (keys as ParsedKey[]));
    });
  });
}

async function readKeyFile(path: string, notes: Set<string>): Promise<KeyFile | undefined> {
  if (existsSync(`${path}-cert.pub`))
    notes.add(`${path}-cert.pub is a certificate, and certificates are not supported.`);
  const text = (await readSshFile(path)) ?? "";
  const publicText = (await readSshFile(`${path}.pub`)) ?? "";
  if (!text && !publicText) return undefined;
  const parsed = parse(text || publicText);
  if (!(parsed instanceof Error)) return { path, text, key: parsed, encrypted: false };
  if (publicText.startsWith("sk-") || parsed.message.includes("sk-")) {
    throw new Error(`${path} is a FIDO security key, and those are not supported.`);
  }
  if (!/encrypted/i.test(parsed.message) && !text.includes("ENCRYPTED")) {
    throw new Error(`${path} cannot be read as a key: ${parsed.message}.`);
  }
  const publicKey = parse(publicText);
  return { path, text, key: publicKey instanceof Error ? undefined : publicKey, encrypted: true };
}

async function unlock(file: KeyFile, attempt: LoginAttempt, notes: Set<string>): Promise<ParsedKey | undefined> {
  const { target, settings, prompts, secrets, signal } = attempt;
  const known = [secrets.accepted.get(file.path), settings.passphrase].filter((value) => value !== undefined);
  const question = { host: target.name, file: file.path, message: `Passphrase for ${file.path}:`, signal };
  let tried = false;
  for (let left = known.length + PASSPHRASE_TRIES; left > 0; left--) {
    const passphrase = known.shift() ?? (await prompts.passphrase?.(question));
    if (!passphrase) break;
    tried = true;
    const key = parse(file.text, passphrase);
    if (key instanceof Error) continue;
    secrets.add(passphrase);
    secrets.accepted.set(file.path, passphrase);
    return key;
  }
  notes.add(
    tried
      ? `The passphrase for ${file.path} is wrong.`
      : `${file.path} is encrypted: give its passphrase, or ssh-add it.`,
  );
  return undefined;
}

function parse(text: string, passphrase?: string): ParsedKey | Error {
  try {
    // ssh2 does not read PKCS #8, which OpenSSH does.
    const pkcs8 =
      /BEGIN (ENCRYPTED )?PRIVATE KEY/.test(text) && createPrivateKey({ key: text, passphrase: passphrase ?? "" });
    const source = pkcs8
      ? pkcs8.export({ format: "pem", type: pkcs8.asymmetricKeyType === "rsa" ? "pkcs1" : "sec1" })
      : text;
    return ssh2.utils.parseKey(source, passphrase) ?? new Error("it holds no key");
  } catch (error) {
    return new Error(messageOf(error));
  }
}
