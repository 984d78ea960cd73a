import { join } from "node:path";
import type { Store } from "@evolver/core";
import type { Context } from "../program/context.ts";
import { dataFolder } from "../settings/folders.ts";
import { hidePasswords } from "../settings/passwords.ts";
import type { Settings } from "../settings/schema.ts";

const chosen = (settings: Settings): string | Store => settings.store ?? `sqlite:${join(dataFolder(), "memory.db")}`;

/** Safe to print. */
export function storeName(settings: Settings): string {
  const store = chosen(settings);
  return typeof store === "string" ? hidePasswords(store) : "the configuration's own store";
}

/** The store connects on its first call, and is closed when the command ends. */
export async function openStore(context: Context): Promise<Store> {
  const given = chosen(context.settings);
  const store = typeof given === "string" ? await builtIn(given) : given;
  context.defer(() => store.close?.());
  return store;
}

async function builtIn(location: string): Promise<Store> {
  const path = location.slice(location.indexOf(":") + 1);
  if (location.startsWith("sqlite:")) return (await import("@evolver/store-sqlite")).sqliteStore(path);
  if (location.startsWith("jsonl:")) return (await import("@evolver/memory")).jsonlStore(path);
  return (await import("@evolver/store-postgres")).postgresStore(location);
}
