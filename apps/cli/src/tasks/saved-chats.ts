import { readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Conversation, parseConversation, redactConversation } from "@evolver/agent";
import { clip, EvolverError, messageOf, parseInput } from "@evolver/core";
import { makeFolder } from "@evolver/core/folder";
import * as z from "zod";
import { dataFolder } from "../settings/folders.ts";
import { DEFAULT_SCOPE, type Settings } from "../settings/schema.ts";

const savedSchema = z.object({
  version: z.literal(1, "is not 1, so another version of Evolver wrote this"),
  id: z.string(),
  title: z.string(),
  updatedAt: z.iso.datetime(),
  scope: z.string(),
  host: z.array(z.string()),
  sshConfig: z.string().optional(),
  conversation: z.unknown(),
});

type SavedChat = z.output<typeof savedSchema>;

const folder = (): string => join(dataFolder(), "chats");

/**
 * Redacts secrets, and leaves out injected memory so that resuming cannot bring back a forgotten record. The model's
 * thinking is left out too, because providers reject it once the text before it has changed.
 */
export async function saveChat(
  { scope = DEFAULT_SCOPE, host = [], sshConfig }: Settings,
  conversation: Conversation,
  redact: (text: string) => string,
): Promise<void> {
  const redacted = redactConversation(conversation, redact);
  const entries = redacted.entries.filter((entry) => entry.role !== "memory");
  const title = clip(entries.find((entry) => entry.role === "user")?.content ?? "", 200);
  const { id } = conversation;
  const updatedAt = new Date().toISOString();
  const saved: SavedChat = {
    version: 1,
    id,
    title,
    updatedAt,
    scope,
    host,
    sshConfig,
    conversation: { ...redacted, entries },
  };
  const path = join(folder(), `${encodeURIComponent(id)}.json`);
  makeFolder(folder());
  await writeFile(`${path}.${process.pid}`, JSON.stringify(saved), { mode: 0o600 });
  await rename(`${path}.${process.pid}`, path);
}

/** This scope's conversations, the latest first. */
export async function listChats(
  { scope = DEFAULT_SCOPE }: Settings,
  warn: (message: string) => void,
): Promise<Omit<SavedChat, "conversation">[]> {
  const names = await readdir(folder()).catch((error) => (error.code === "ENOENT" ? [] : Promise.reject(error)));
  const chats = [];
  for (const name of names.filter((each) => each.endsWith(".json"))) {
    try {
      const { conversation: _conversation, ...chat } = await readChat(name);
      if (chat.scope === scope) chats.push(chat);
    } catch (error) {
      warn(`Cannot read ${join(folder(), name)}: ${messageOf(error)}`);
    }
  }
  return chats.sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
}

/** The latest conversation whose id starts with `prefix`. */
export async function loadChat(
  settings: Settings,
  prefix: string,
  warn: (message: string) => void,
): Promise<SavedChat & { conversation: Conversation }> {
  const found = (await listChats(settings, warn)).find(({ id }) => id.startsWith(prefix));
  if (!found) throw new EvolverError("not_found", 'There is no such conversation. "evolver chat --list" shows them.');
  const chat = await readChat(`${encodeURIComponent(found.id)}.json`);
  return { ...chat, conversation: parseConversation(chat.conversation) };
}

async function readChat(name: string): Promise<SavedChat> {
  return parseInput(savedSchema, JSON.parse(await readFile(join(folder(), name), "utf8")), "conversation");
}
