import { setTimeout as sleep } from "node:timers/promises";
import { EvolverError, isEvolverError, messageOf, unlessAborted } from "@evolver/core";
import type { Client } from "ssh2";
import type { Target } from "../config/target.ts";
import type { Hop } from "./handshake.ts";
import { openShell, type Shell } from "./shell.ts";

/** sshd allows ten sessions by default, and frees one a little after it ends. */
const COMMANDS_AT_ONCE = 5;
const REFUSAL_WAITS_MS = [10, 50, 200, 500];
const SHELL_START_MS = 60_000;
/** A spare shell is dropped after this long: its connection may have died unnoticed, which opening one detects. */
const SPARE_LIFE_MS = 60_000;

/** One logged-in connection. It keeps a shell started ahead, so that a command costs one round trip. */
export class Connection {
  readonly target: Target;
  closed = false;
  readonly #hops: Hop[];
  readonly #client: Client;
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  #spare: { shell: Promise<Shell | undefined>; expiry: NodeJS.Timeout } | undefined;

  constructor(target: Target, hops: Hop[]) {
    this.target = target;
    this.#hops = hops;
    this.#client = (hops.at(-1) as Hop).client;
    for (const { client } of hops) {
      for (const event of ["error", "end", "close"] as const) client.on(event as "close", () => this.close());
    }
  }

  /** Waits until fewer than five commands are running. Call the result when the command has ended. */
  async acquireSlot(signal: AbortSignal): Promise<() => void> {
    const releaseSlot = (): void => {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    };
    if (this.#running < COMMANDS_AT_ONCE) this.#running++;
    else {
      const admitted = new Promise<void>((resolve) => this.#waiting.push(resolve));
      await unlessAborted(() => admitted, signal).catch((error: unknown) => {
        void admitted.then(releaseSlot);
        throw error;
      });
    }
    return releaseSlot;
  }

  /** Throws `host_unreachable`, or `limit_exceeded` when the server allows no further session. */
  async shell(): Promise<Shell> {
    const spare = await this.#takeSpare();
    if (spare && !spare.ended && !this.closed) return spare;
    const { name } = this.target;
    for (let refusals = 0; ; refusals++) {
      try {
        return await openShell(this.#client, name, SHELL_START_MS);
      } catch (error) {
        if (isEvolverError(error)) throw error;
        if (this.closed || typeof (error as { reason?: unknown }).reason !== "number") {
          this.close();
          throw new EvolverError("host_unreachable", `Cannot start a shell on ${name}: ${messageOf(error)}.`);
        }
        const wait = REFUSAL_WAITS_MS[refusals];
        if (!wait) throw new EvolverError("limit_exceeded", `${name} allows no further session (see MaxSessions).`);
        await sleep(wait);
      }
    }
  }

  /** Whether another command or the spare shell holds a session, so that one will become free. */
  get hasOtherSessions(): boolean {
    return this.#running > 1 || this.#spare !== undefined;
  }

  startSpare(): void {
    if (this.#spare || this.closed) return;
    const shell = openShell(this.#client, this.target.name, SHELL_START_MS).catch(() => undefined);
    const expire = async (): Promise<void> => void (await this.#takeSpare())?.channel.destroy();
    this.#spare = { shell, expiry: setTimeout(expire, SPARE_LIFE_MS).unref() };
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.#spare?.expiry);
    for (const { client, destroy } of this.#hops.toReversed()) {
      client.end();
      destroy();
    }
  }

  #takeSpare(): Promise<Shell | undefined> | undefined {
    const spare = this.#spare;
    this.#spare = undefined;
    clearTimeout(spare?.expiry);
    return spare?.shell;
  }
}
