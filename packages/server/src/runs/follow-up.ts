import { type Conversation, conversationFrom, type PastRun } from "@evolver/agent";
import { type AgentEvent, coded, EvolverError, type Labels, languageOf } from "@evolver/core";
import { type Evolver, takeBack } from "@evolver/learn";
import type { Run } from "../contract/runs.ts";
import { LEASE_MS } from "./kept/owner.ts";
import type { KeptRun, RunStore } from "./kept/run-store.ts";

const LONGEST_THREAD = 100;

const stillGoing = (): EvolverError =>
  new EvolverError("conflict", coded("run_going")`The run is still going. Wait for it to end, or cancel it.`);
const followedUp = (): EvolverError =>
  new EvolverError(
    "conflict",
    coded("run_followed_up")`The run has a follow-up already. Continue the latest run of its thread.`,
  );

/**
 * A follow-up keeps every host and the `user` of the run before it, since its model is shown what that run saw. So
 * whoever may see a follow-up may see all that went before.
 */
export function carriedOn(
  { run, request }: KeptRun,
  given: { host?: string; hosts?: string[]; labels?: Labels },
): { host: string; hosts: string[]; labels?: Labels } {
  const { user = request.labels?.user } = given.labels ?? {};
  if (user !== request.labels?.user) {
    throw new EvolverError(
      "invalid_input",
      'A follow-up cannot change the label "user". Start a new run for that user.',
    );
  }
  const labels = (request.labels ?? given.labels) && { ...request.labels, ...given.labels };
  return { host: given.host ?? run.host, hosts: [...run.hosts, ...(given.hosts ?? [])], labels };
}

/**
 * Starts a follow-up with the runs of the thread, oldest first. A thread has one line, so of two follow-ups at once,
 * on whichever servers, one is a conflict.
 */
export async function asOnlyFollowUp<T>(
  store: RunStore,
  run: Run,
  start: (thread: KeptRun[]) => Promise<T>,
): Promise<T> {
  await store.update(run.id, (stored) => {
    if (!stored || stored.owner) throw stillGoing();
    if ((stored.claimedUntil ?? 0) > Date.now()) throw followedUp();
    return { kept: { ...stored, claimedUntil: Date.now() + LEASE_MS } };
  });
  try {
    const { items } = await store.list({ thread: run.thread }, { limit: LONGEST_THREAD });
    if (items[0]?.run.id !== run.id) throw followedUp();
    if (items.length === LONGEST_THREAD) {
      throw new EvolverError(
        "limit_exceeded",
        coded("run_thread_full")`A thread has at most ${LONGEST_THREAD} runs. Start a new one.`,
      );
    }
    return await start(items.reverse());
  } finally {
    // A claim that cannot be given up runs out by itself.
    await store.update(run.id, (stored) => stored && { kept: { ...stored, claimedUntil: undefined } }).catch(() => {});
  }
}

/** What the model is shown of a thread. Memory for its first task is recalled anew, as it may have changed since. */
export async function conversationOf(
  thread: KeptRun[],
  { host, channel, labels }: Pick<Run, "host" | "channel" | "labels">,
  { store, evolver }: { store: RunStore; evolver: Evolver },
): Promise<Conversation> {
  const past: PastRun[] = [];
  for (const { run, request } of thread) {
    past.push({ ...request, events: (await store.entries(run.id)).map(({ event }) => event as AgentEvent) });
  }
  const {
    run: { query },
    request,
  } = thread[0] as KeptRun;
  const language = thread.at(-1)?.request.language ?? request.language ?? languageOf(query);
  const conversation = { ...conversationFrom(past, language), host, labels };
  const { items, context } = await evolver.recall({ query, host, channel, labels, language });
  const slots = items.flatMap((item) => item.slots ?? []).map(({ name }) => name);
  if (items.length > 0)
    conversation.entries.unshift({ role: "memory", content: context, ids: items.map(({ id }) => id), slots });
  return conversation;
}

/** Takes back all that a run's corrections kept. Doing so again changes nothing. */
export async function takeBackCorrections(
  { run, owner, corrections = [] }: KeptRun,
  store: RunStore,
  evolver: Evolver,
): Promise<void> {
  const { kept } = run;
  if (owner) throw stillGoing();
  if (!kept) throw new EvolverError("not_found", "This run kept no correction.");
  for (const changes of corrections.toReversed()) await takeBack(evolver, changes);
  await store.update(
    run.id,
    (stored) =>
      stored && { kept: { ...stored, corrections: [], run: { ...stored.run, kept: { ...kept, takenBack: true } } } },
  );
}
