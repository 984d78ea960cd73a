import { unlessAborted } from "@evolver/core";
import type { Connection } from "./connection.ts";

type Dial = (host: string, signal: AbortSignal) => Promise<Connection>;

interface Dialling {
  connection: Promise<Connection>;
  cancel: AbortController;
  callers: number;
}

/** One connection a host. Callers share a login in progress, which ends when the last of them gives up. */
export class Pool {
  readonly dial: Dial;
  readonly #open = new Map<string, Connection>();
  readonly #dialling = new Map<string, Dialling>();

  constructor(dial: Dial) {
    this.dial = dial;
  }

  async get(host: string, signal: AbortSignal): Promise<Connection> {
    const open = this.#open.get(host);
    if (open && !open.closed) return open;
    const dialling = this.#dialling.get(host) ?? this.#start(host);
    dialling.callers++;
    try {
      return await unlessAborted(() => dialling.connection, signal);
    } finally {
      if (--dialling.callers === 0) {
        this.#dialling.delete(host);
        dialling.cancel.abort();
      }
    }
  }

  close(): void {
    for (const connection of this.#open.values()) connection.close();
    this.#open.clear();
  }

  #start(host: string): Dialling {
    const cancel = new AbortController();
    const connection = this.dial(host, cancel.signal).then((opened) => {
      if (cancel.signal.aborted) opened.close();
      else this.#open.set(host, opened);
      return opened;
    });
    // Every caller may have left by the time it fails.
    connection.catch(() => {});
    const dialling = { connection, cancel, callers: 0 };
    this.#dialling.set(host, dialling);
    return dialling;
  }
}
