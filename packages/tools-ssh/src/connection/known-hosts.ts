import { createHash, createHmac, randomBytes } from "node:crypto";
import { appendFile } from "node:fs/promises";
import { dirname } from "node:path";
import { makeFolder } from "@evolver/core/folder";
import { readSshFile } from "../config/files.ts";
import { matchesList } from "../config/patterns.ts";

export interface KnownKey {
  marker?: "@revoked" | "@cert-authority";
  type: string;
  key: Buffer;
  file: string;
  line: number;
}

/** The entries for `address`, which is `host` or `[host]:port`. Lines that are not valid are passed over. */
export async function knownKeys(files: string[], address: string): Promise<KnownKey[]> {
  const found: KnownKey[] = [];
  for (const file of files) {
    for (const [index, line] of ((await readSshFile(file)) ?? "").split(/\r\n?|\n/).entries()) {
      const fields = line.trim().split(/\s+/);
      const marker = fields[0] === "@revoked" || fields[0] === "@cert-authority" ? fields[0] : undefined;
      const [hosts = "", type = "", encoded = ""] = marker ? fields.slice(1) : fields;
      if (/^[#@]/.test(hosts) || !namesHost(hosts, address)) continue;
      const key = Buffer.from(encoded, "base64");
      if (type && typeOfKey(key) === type) found.push({ marker, type, key, file, line: index + 1 });
    }
  }
  return found;
}

export async function rememberKey(file: string, address: string, key: Buffer, hashed: boolean): Promise<void> {
  const salt = randomBytes(20).toString("base64");
  const hosts = hashed ? `|1|${salt}|${hash(address, salt)}` : address;
  const unfinished = /[^\n]/.test(((await readSshFile(file)) ?? "").slice(-1));
  makeFolder(dirname(file));
  await appendFile(file, `${unfinished ? "\n" : ""}${hosts} ${typeOfKey(key)} ${key.toString("base64")}\n`);
}

/** The name that a public key starts with, or "" when it is cut short. */
export function typeOfKey(key: Buffer): string {
  const end = key.length > 4 ? 4 + key.readUInt32BE(0) : key.length;
  return end < key.length ? key.toString("latin1", 4, end) : "";
}

export function fingerprintOf(key: Buffer): string {
  return `SHA256:${createHash("sha256").update(key).digest("base64").replaceAll("=", "")}`;
}

function namesHost(hosts: string, address: string): boolean {
  if (!hosts.startsWith("|1|")) return matchesList(address, hosts.toLowerCase().split(","));
  const [salt = "", digest] = hosts.slice(3).split("|");
  return hash(address, salt) === digest;
}

function hash(address: string, salt: string): string {
  return createHmac("sha1", Buffer.from(salt, "base64")).update(address).digest("base64");
}
