import { recordPatchSchema } from "@evolver/memory";
import * as z from "zod";
import { alertReceipt, lessonOffer, notification } from "./alerts.ts";
import { applyRequest, plan, planRequest } from "./apply.ts";
import { fileReport, skillFile } from "./files.ts";
import { episodeQuery, recordQuery } from "./filters.ts";
import { grantList } from "./grants.ts";
import { group } from "./groups.ts";
import { identity, type Role } from "./identity.ts";
import * as reply from "./replies.ts";
import { actionQuery, dashboardQuery, soulRevision, sources, toolQuery } from "./reports.ts";
import * as ask from "./requests.ts";
import { run, runEntry, runsQuery } from "./runs.ts";
import { withoutScope } from "./scope.ts";
import { undoPlan, undoReport, undoRequest } from "./undo.ts";

export interface Route {
  /** The weakest role that may call it. */
  role: Role;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  reply: z.ZodType;
  /** That side is JSON lines, each of its schema, and is streamed. */
  lines?: "body" | "reply";
}

const replacing = z.object({ replace: z.enum(["true", "false"]).optional() });
const line = z.record(z.string(), z.unknown());

/** The whole HTTP API. Routing, access control, validation, OpenAPI and the client's types all come from here. */
export const routes = {
  "GET /api/whoami": { role: "read", summary: "What this token may do", reply: identity },

  "POST /api/recall": {
    role: "read",
    summary: "What to put in the prompt for a task",
    body: ask.recallRequest,
    reply: reply.recall,
  },
  "POST /api/episodes": {
    role: "record",
    summary: "Record an episode, or a list of messages; learning follows",
    body: withoutScope(ask.recordRequest),
    reply: reply.recorded,
  },
  "GET /api/episodes": {
    role: "read",
    summary: "Episodes that pass the filters, newest first",
    query: episodeQuery,
    reply: reply.pageOf(reply.episodeView),
  },
  "POST /api/episodes/retry": {
    role: "operate",
    summary: "Queue what was set aside again",
    reply: z.object({ queued: z.int() }),
  },
  "GET /api/episodes/:id": {
    role: "read",
    summary: "An episode, and what was learned from it",
    reply: reply.episodeView,
  },
  "POST /api/episodes/:id/feedback": {
    role: "record",
    summary: "Correct an episode's outcome",
    body: ask.feedbackRequest,
    reply: z.object({ changed: z.boolean(), episode: reply.episodeView }),
  },

  "GET /api/memory": {
    role: "read",
    summary: "Records, most recently changed first",
    query: recordQuery,
    reply: reply.pageOf(reply.record),
  },
  "GET /api/memory/search": {
    role: "read",
    summary: "Search records, best match first",
    query: recordQuery.extend({ text: ask.words }),
    reply: reply.pageOf(reply.record),
  },
  "POST /api/memory": {
    role: "operate",
    summary: "Add a record as a person; without `replace`, overwriting something is a conflict",
    query: replacing,
    body: ask.newRecord,
    reply: reply.record,
  },
  "POST /api/remember": {
    role: "record",
    summary: "State a fact as a model",
    body: ask.rememberRequest,
    reply: reply.record,
  },
  "GET /api/memory/:id": { role: "read", summary: "A record with its evidence", reply: reply.record },
  "PATCH /api/memory/:id": {
    role: "operate",
    summary: "Edit a record; with `version`, one that has moved on is a conflict",
    body: z.strictObject({ patch: recordPatchSchema, version: z.int().optional() }),
    reply: reply.record,
  },
  "GET /api/memory/:id/skill": { role: "read", summary: "A skill as the text of its SKILL.md", reply: skillFile },
  "GET /api/memory/:id/forget-preview": {
    role: "read",
    summary: "What forgetting a record would erase, and what would stay",
    reply: reply.forgetting,
  },
  "DELETE /api/memory/:id": {
    role: "operate",
    summary: "Forget a record for good; repeating it finishes an unfinished erasure",
    reply: reply.done.extend(reply.forgetting.shape),
  },
  "POST /api/memory/:id/pin": {
    role: "operate",
    summary: "Pin or unpin a record",
    body: z.strictObject({ pinned: z.boolean().optional() }),
    reply: reply.record,
  },
  "GET /api/memory/:id/history": {
    role: "read",
    summary: "A record's versions, newest first",
    reply: reply.listOf(reply.revision),
  },
  "POST /api/memory/:id/rollback": {
    role: "operate",
    summary: "Restore a version: by default the one before",
    body: z.strictObject({
      version: z.int().optional(),
      from: z.int().optional().describe("The latest version that you saw. A record that has moved on is a conflict."),
    }),
    reply: reply.record,
  },
  "GET /api/proposals": {
    role: "read",
    summary: "What waits for a person's review",
    reply: reply.listOf(reply.proposal),
  },
  "POST /api/proposals/:id/review": {
    role: "operate",
    summary: "Approve or reject a proposal; approving an outdated one is a conflict",
    body: z.strictObject({ decision: z.enum(["approve", "reject"]) }),
    reply: reply.done,
  },

  "GET /api/stats": { role: "read", summary: "Counts, success rates and the learning backlog", reply: reply.stats },
  "GET /api/dashboard": {
    role: "read",
    summary: "The figures of a period, by day, task type and channel",
    query: dashboardQuery,
    reply: reply.dashboard,
  },
  "GET /api/evomap": {
    role: "read",
    summary: "Every situation with its best options",
    query: z.strictObject({ options: ask.whole(1, 1_000) }),
    reply: reply.listOf(reply.decision),
  },
  "GET /api/evomap/decision": {
    role: "read",
    summary: "The options for a situation",
    query: z.strictObject({ situation: ask.words }),
    reply: reply.decision,
  },
  "GET /api/evomap/recommend": {
    role: "read",
    summary: "The options for a task's type",
    query: z.strictObject({ task: ask.words }),
    reply: reply.decision,
  },
  "GET /api/evomap/sources": {
    role: "read",
    summary: "The lessons and runs behind an action",
    query: actionQuery,
    reply: sources,
  },
  "GET /api/evomap/tools/sources": {
    role: "read",
    summary: "The lessons and runs behind a tool or program",
    query: toolQuery,
    reply: sources,
  },
  "GET /api/evomap/tools": {
    role: "read",
    summary: "Success rates of tools and programs",
    reply: reply.listOf(reply.toolRate),
  },
  "GET /api/evomap/patterns": {
    role: "read",
    summary: "What holds across channels",
    reply: reply.listOf(reply.pattern),
  },
  "GET /api/soul": { role: "read", summary: "Identity, principles and derived statistics", reply: reply.soul },
  "GET /api/soul/stats": { role: "read", summary: "The Soul's statistics alone", reply: reply.soulStats },
  "PATCH /api/soul": {
    role: "operate",
    summary: "Edit the identity and the principles",
    body: ask.soulContent.partial().extend({
      version: z.int().optional().describe("The version that you read. Later changes are kept, or are a conflict."),
    }),
    reply: reply.soul,
  },
  "GET /api/soul/history": {
    role: "read",
    summary: "The Soul's versions, newest first",
    reply: reply.listOf(soulRevision),
  },
  "POST /api/soul/rollback": {
    role: "operate",
    summary: "Restore a version of the Soul: by default the one before",
    body: z.strictObject({
      version: z.int().optional(),
      from: z.int().optional().describe("The latest version that you saw. A Soul that has moved on is a conflict."),
    }),
    reply: reply.soul,
  },
  "POST /api/reflect": { role: "operate", summary: "Propose principles from the evidence", reply: reply.reflection },

  "GET /api/export": { role: "read", summary: "The whole scope, as JSON lines", reply: line, lines: "reply" },
  "POST /api/import": {
    role: "operate",
    summary: "Merge an export, or read one Markdown runbook or skill",
    query: replacing,
    body: line,
    lines: "body",
    reply: reply.importReport,
  },
  "POST /api/import/file": {
    role: "operate",
    summary: "Import one named file, and report on it; without `replace`, nothing is overwritten",
    query: replacing.extend({ name: ask.name }),
    body: line,
    lines: "body",
    reply: fileReport,
  },
  "POST /api/reset": {
    role: "operate",
    summary: "Delete all that the scope holds",
    body: z.strictObject({ scope: z.string().describe("The token's scope, repeated as a confirmation.") }),
    reply: reply.done,
  },

  "POST /api/runs": { role: "operate", summary: "Start a run, or follow one up", body: ask.runRequest, reply: run },
  "POST /api/runs/plan": {
    role: "operate",
    summary: "What applying a lesson would run, or why it cannot be applied; it changes nothing",
    body: planRequest,
    reply: plan,
  },
  "POST /api/runs/apply": {
    role: "operate",
    summary: "Start a run that confirms, fixes and checks by one lesson, with no model",
    body: applyRequest,
    reply: run,
  },
  "GET /api/runs": { role: "read", summary: "Runs, newest first", query: runsQuery, reply: reply.pageOf(run) },
  "GET /api/runs/:id": { role: "read", summary: "A run's state", reply: run },
  "GET /api/runs/:id/events": {
    role: "read",
    summary: "A run's events past a sequence number",
    query: z.strictObject({ after: ask.whole(0, Number.MAX_SAFE_INTEGER) }),
    reply: reply.listOf(runEntry),
  },
  "POST /api/runs/:id/answer": {
    role: "operate",
    summary: "Answer the approval that a run waits for",
    body: z.strictObject({ approvalId: ask.name, answer: ask.approvalAnswer }),
    reply: reply.done,
  },
  "POST /api/runs/:id/cancel": { role: "operate", summary: "Interrupt a run; it is still recorded", reply: reply.done },
  "POST /api/runs/:id/take-back": {
    role: "operate",
    summary: "Take back what an ended run's correction kept",
    reply: reply.done,
  },

  "GET /api/runs/:id/offer": {
    role: "operate",
    summary: "For a run that an alert started: the lesson that could be applied now, if any",
    reply: z.object({ lesson: lessonOffer.optional() }),
  },
  "GET /api/runs/:id/undo": {
    role: "operate",
    summary: "What undoing a run's changes to files would restore, and what it would refuse; it changes nothing",
    reply: undoPlan,
  },
  "POST /api/runs/:id/undo": {
    role: "operate",
    summary: "Put back the files that a run changed, but for those that have changed since",
    body: undoRequest,
    reply: undoReport,
  },
  "GET /api/groups": { role: "operate", summary: "The groups that a run may name", reply: reply.listOf(group) },
  "GET /api/grants": { role: "operate", summary: "Standing approvals, newest first", reply: grantList },
  "DELETE /api/grants/:id": { role: "operate", summary: "Revoke a standing approval", reply: reply.done },

  "POST /api/alerts": {
    role: "alert",
    summary: "Alertmanager's webhook: queue a read-only diagnosis for each alert that has begun to fire",
    body: notification,
    reply: reply.listOf(alertReceipt),
  },
} satisfies Record<string, Route>;

export type Routes = typeof routes;
export type RouteName = keyof Routes;
