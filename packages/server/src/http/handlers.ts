import { type ApprovalAnswer, clip, EvolverError } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import { renderSkill } from "@evolver/learn/files";
import type * as z from "zod";
import { type Caller, hasRole, identityOf } from "../access/callers.ts";
import { asRelayedFact, withoutUserSource } from "../access/relayed.ts";
import type { Alerts } from "../alerts/alerts.ts";
import { recordFilterOf } from "../contract/filters.ts";
import type { RouteName, Routes } from "../contract/routes.ts";
import { listGrants, revokeGrant } from "../grants/standing-approvals.ts";
import type { ServerAgent } from "../options.ts";
import { groupsFor } from "../runs/groups.ts";
import { runWithEvents } from "../runs/run-events.ts";
import type { Runs } from "../runs/runs.ts";
import type { Undos } from "../runs/undo.ts";
import { forgetRecord } from "./forget.ts";
import { importBody, importFile } from "./import.ts";
import { recordBody } from "./record.ts";

/** A request that has passed its route's role and schemas. */
export interface Call<Query = unknown, Body = unknown> {
  caller: Caller;
  evolver: Evolver;
  runs: Runs;
  alerts: Alerts;
  undos: Undos;
  agent: ServerAgent | undefined;
  /** From the path. */
  id: string;
  query: Query;
  body: Body;
}

type Parsed<R, Part extends string> = R extends Record<Part, infer Schema> ? z.output<Schema> : undefined;
type Handler<R> = (
  call: Call<Parsed<R, "query">, R extends { lines: "body" } ? AsyncIterable<Uint8Array> : Parsed<R, "body">>,
) => Promise<R extends { lines: "reply" } ? AsyncIterable<unknown> : Parsed<R, "reply">>;

const items = async <T>(list: Promise<T[]> | T[]): Promise<{ items: T[] }> => ({ items: await list });
const done = async (work: Promise<void> | void): Promise<{ ok: true }> => {
  await work;
  return { ok: true };
};

async function found<T>(lookup: Promise<T | undefined>, what: string, id: string): Promise<T> {
  const value = await lookup;
  if (value === undefined) throw new EvolverError("not_found", `There is no ${what} ${clip(id, 80)}.`);
  return value;
}

export const handlers: { [Name in RouteName]: Handler<Routes[Name]> } = {
  "GET /api/whoami": async ({ caller }) => identityOf(caller),

  "POST /api/recall": ({ evolver, body }) => evolver.recall(body),
  "POST /api/episodes": ({ caller, evolver, body }) => recordBody(evolver, caller, body),
  "GET /api/episodes": ({ evolver, query }) => evolver.episodes.list(query),
  "POST /api/episodes/retry": async ({ evolver }) => ({ queued: await evolver.episodes.retry() }),
  "GET /api/episodes/:id": ({ evolver, id }) => found(evolver.episodes.get(id), "episode", id),
  "POST /api/episodes/:id/feedback": async ({ caller, evolver, runs, id, body }) => {
    const claim = hasRole(caller, "operate") ? body : { ...body, source: withoutUserSource(body.source) };
    const result = await evolver.feedback(id, claim);
    await runs.refresh(caller, id);
    return result;
  },

  "GET /api/memory": ({ evolver, query }) => evolver.memory.list(recordFilterOf(query)),
  "GET /api/memory/search": ({ evolver, query: { text, ...query } }) =>
    evolver.memory.list({ ...recordFilterOf(query), search: text, limit: query.limit ?? 20 }),
  "POST /api/memory": ({ evolver, query, body }) => evolver.memory.add(body, { replace: query.replace === "true" }),
  "POST /api/remember": ({ evolver, body }) => evolver.memory.add(asRelayedFact(body)),
  "GET /api/memory/:id": ({ evolver, id }) => found(evolver.memory.get(id), "record", id),
  "PATCH /api/memory/:id": ({ evolver, id, body: { patch, version } }) => evolver.memory.edit(id, patch, { version }),
  "GET /api/memory/:id/skill": async ({ evolver, id }) => {
    const lookup = evolver.memory.get(id).then((record) => (record?.kind === "skill" ? record : undefined));
    const skill = await found(lookup, "skill", id);
    return { name: skill.name, text: renderSkill(skill) };
  },
  "GET /api/memory/:id/forget-preview": ({ evolver, id }) => evolver.memory.previewForget(id),
  "DELETE /api/memory/:id": async ({ evolver, id }) => ({ ok: true, ...(await forgetRecord(evolver, id)) }),
  "POST /api/memory/:id/pin": ({ evolver, id, body }) => evolver.memory.pin(id, body.pinned),
  "GET /api/memory/:id/history": ({ evolver, id }) => items(evolver.memory.history(id)),
  "POST /api/memory/:id/rollback": ({ evolver, id, body }) =>
    evolver.memory.rollback(id, body.version, { from: body.from }),
  "GET /api/proposals": ({ evolver }) => items(evolver.memory.proposals()),
  "POST /api/proposals/:id/review": ({ evolver, id, body }) => done(evolver.memory.review(id, body.decision)),

  "GET /api/stats": ({ evolver }) => evolver.stats(),
  "GET /api/dashboard": ({ evolver, query }) => evolver.dashboard(query),
  "GET /api/evomap": ({ evolver, query }) => items(evolver.evomap.all(query)),
  "GET /api/evomap/decision": ({ evolver, query }) => evolver.evomap.decision(query.situation),
  "GET /api/evomap/recommend": ({ evolver, query }) => evolver.evomap.recommend(query.task),
  "GET /api/evomap/sources": ({ evolver, query }) => evolver.evomap.sources(query),
  "GET /api/evomap/tools/sources": ({ evolver, query }) => evolver.evomap.sources(query),
  "GET /api/evomap/tools": ({ evolver }) => items(evolver.evomap.tools()),
  "GET /api/evomap/patterns": ({ evolver }) => items(evolver.evomap.patterns()),
  "GET /api/soul": ({ evolver }) => evolver.soul.get(),
  "GET /api/soul/stats": async ({ evolver }) => {
    const { proficiency, totals, byChannel } = await evolver.soul.get();
    return { proficiency, totals, byChannel };
  },
  "PATCH /api/soul": ({ evolver, body: { version, ...patch } }) => evolver.soul.edit(patch, { version }),
  "GET /api/soul/history": ({ evolver }) => items(evolver.soul.history()),
  "POST /api/soul/rollback": ({ evolver, body }) => evolver.soul.rollback(body.version, { from: body.from }),
  "POST /api/reflect": ({ evolver }) => evolver.reflect(),

  "GET /api/export": async ({ evolver }) => evolver.export(),
  "POST /api/import": ({ evolver, query, body }) => importBody(evolver, body, query.replace === "true"),
  "POST /api/import/file": ({ evolver, query, body }) =>
    importFile(evolver, body, query.name, query.replace === "true"),
  "POST /api/reset": async ({ evolver, body }) => {
    if (body.scope !== evolver.scope) {
      throw new EvolverError("invalid_input", `"scope" must be this token's own: ${JSON.stringify(evolver.scope)}.`);
    }
    return done(evolver.reset());
  },

  "POST /api/runs": ({ caller, runs, body }) => runs.start(caller, body),
  "POST /api/runs/plan": ({ caller, runs, body }) => runs.plan(caller, body),
  "POST /api/runs/apply": ({ caller, runs, body }) => runs.apply(caller, body),
  "GET /api/runs": ({ caller, runs, query }) => runs.seenBy(caller).list(query),
  "GET /api/runs/:id": ({ caller, runs, id }) => runs.seenBy(caller).summary(id),
  "GET /api/runs/:id/events": ({ caller, runs, id, query }) => items(runs.seenBy(caller).entries(id, query.after)),
  "POST /api/runs/:id/answer": ({ caller, runs, id, body }) =>
    done(runs.answer(caller, id, body.approvalId, body.answer as ApprovalAnswer)),
  "POST /api/runs/:id/cancel": ({ caller, runs, id }) => done(runs.cancel(caller, id)),
  "POST /api/runs/:id/take-back": ({ caller, runs, id }) => done(runs.takeBack(caller, id)),

  "GET /api/runs/:id/offer": async ({ caller, runs, alerts, id }) => ({
    lesson: await alerts.offer(caller, await runWithEvents(runs, caller, id)),
  }),
  "GET /api/runs/:id/undo": ({ caller, undos, id }) => undos.plan(caller, id),
  "POST /api/runs/:id/undo": async ({ caller, undos, id, body }) => ({
    files: await undos.apply(caller, id, body.digest),
  }),
  "GET /api/groups": ({ caller, agent }) => items(groupsFor(caller, agent)),
  "GET /api/grants": ({ caller, agent }) => listGrants(caller, agent),
  "DELETE /api/grants/:id": ({ caller, agent, id }) => done(revokeGrant(caller, agent, id)),

  "POST /api/alerts": ({ caller, alerts, body }) => items(alerts.receive(caller, body)),
};
