import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

/** A relative path is ignored, as the XDG specification asks: it would let the current folder supply settings. */
function xdg(variable: string, fallback: string): string {
  const value = process.env[variable];
  return join(value && isAbsolute(value) ? value : join(homedir(), fallback), "evolver");
}

export const configFolder = (): string => xdg("XDG_CONFIG_HOME", ".config");
export const dataFolder = (): string => xdg("XDG_DATA_HOME", ".local/share");

/** Also expands a leading "~", which no shell does in a file or after "sqlite:". */
export function resolvePath(base: string, path: string): string {
  return /^~(\/|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(base, path);
}
