import { inspect } from "node:util";
import type { EpisodeInput } from "@evolver/core";
import type { Api } from "@evolver/server/protocol";

const TIMEOUT_MS = 30_000;
/** One episode in this many is sent again, as by a client that lost the reply. */
const RESEND_EVERY = 10;
const SERVICES = 100;

/** With the services, 300 lessons that all clients keep adding to, so that their writes collide. */
const FAULTS: ((service: string) => [query: string, check: string, fix: string])[] = [
  (name) => [`${name} has stopped answering`, `systemctl is-active ${name}`, `systemctl restart ${name}`],
  (name) => [`${name} cannot write its uploads`, `test -w /srv/${name}/up`, `chown -R ${name} /srv/${name}/up`],
  (name) => [
    `the log of ${name} fills the disk`,
    `test ! -s /var/log/${name}.log`,
    `truncate -s 0 /var/log/${name}.log`,
  ],
];

export interface LoadCounts {
  acknowledged: number;
  resent: number;
  /** Recalls that found the fix. The first for each task cannot. */
  hits: number;
  errors: string[];
  recordMs: number[];
  recallMs: number[];
}

export type Request = <Name extends keyof Api>(
  route: Name,
  parts?: { body?: Api[Name]["body"]; query?: Record<string, string> },
) => Promise<Api[Name]["reply"]>;

export function clientOf(url: string, token: string): Request {
  return async (route, { body, query } = {}) => {
    const [method, path] = route.split(" ");
    const response = await fetch(`${url}${path}?${new URLSearchParams(query)}`, {
      method,
      headers: { authorization: `Bearer ${token}` },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`${route}: ${response.status} ${await response.text()}`);
    return (await response.json()) as never;
  };
}

/** Recalls for a task, then records it, with no pause, until `until`. It stops at its first error. */
export async function runClient(request: Request, client: number, until: number, counts: LoadCounts): Promise<void> {
  async function timed<T>(times: number[], work: () => Promise<T>): Promise<T> {
    const started = performance.now();
    const result = await work();
    times.push(performance.now() - started);
    return result;
  }

  try {
    for (let turn = 0; performance.now() < until; turn++) {
      const pick = client * 37 + turn;
      const [query, check, fix] = (FAULTS[pick % FAULTS.length] as (typeof FAULTS)[0])(`app${pick % SERVICES}`);
      const host = `web-${client % 10}`;
      const { items } = await timed(counts.recallMs, () => request("POST /api/recall", { body: { query, host } }));
      if (items.some(({ commands }) => commands.includes(fix))) counts.hits++;

      const body: EpisodeInput = {
        id: `${client}-${turn}`,
        query,
        host,
        steps: [
          { input: check, exitCode: 1 },
          { input: fix, exitCode: 0 },
          { input: check, exitCode: 0 },
        ],
        outcome: { status: "success", source: "verifier" },
      };
      const { duplicate } = await timed(counts.recordMs, () => request("POST /api/episodes", { body }));
      if (duplicate) throw new Error(`The new episode ${body.id} was taken for a duplicate.`);
      counts.acknowledged++;
      if (turn % RESEND_EVERY > 0) continue;
      const again = await request("POST /api/episodes", { body });
      if (!again.duplicate) throw new Error(`The episode ${body.id} was taken twice.`);
      counts.resent++;
    }
  } catch (error) {
    counts.errors.push(inspect(error, { depth: 1 }));
  }
}
