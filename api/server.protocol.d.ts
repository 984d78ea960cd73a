import * as z from "zod";
import * as _$_evolver_core0 from "@evolver/core";
import { AgentEvent, ApprovalRequest, LearningEvent } from "@evolver/core";
import * as _$_evolver_learn0 from "@evolver/learn";
declare const ROLES: readonly [
    "read",
    "record",
    "operate"
];
type Role = (typeof ROLES)[number];
declare const identity: z.ZodObject<{
    role: z.ZodEnum<{
        record: "record";
        read: "read";
        operate: "operate";
    }>;
    scope: z.ZodString;
    hosts: z.ZodArray<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    mode: z.ZodOptional<z.ZodEnum<{
        "read-only": "read-only";
        strict: "strict";
        balanced: "balanced";
        auto: "auto";
    }>>;
}, z.core.$strip>;
type Identity = z.output<typeof identity>;
declare const failure: z.ZodObject<{
    error: z.ZodObject<{
        code: z.ZodString;
        message: z.ZodString;
    }, z.core.$strip>;
}, z.core.$strip>;
type RunEvent = AgentEvent | Extract<LearningEvent, {
    type: "learned" | "set-aside";
}>;
declare const run: z.ZodObject<{
    id: z.ZodString;
    query: z.ZodString;
    host: z.ZodString;
    startedAt: z.ZodISODateTime;
    state: z.ZodEnum<{
        running: "running";
        waiting: "waiting";
        ended: "ended";
    }>;
    approval: z.ZodOptional<z.ZodObject<{
        request: z.ZodType<ApprovalRequest, unknown, z.core.$ZodTypeInternals<ApprovalRequest, unknown>>;
        expiresAt: z.ZodISODateTime;
    }, z.core.$strip>>;
    end: z.ZodOptional<z.ZodObject<{
        at: z.ZodISODateTime;
        stop: z.ZodEnum<{
            error: "error";
            steps: "steps";
            tokens: "tokens";
            answered: "answered";
            time: "time";
            loop: "loop";
            refusal: "refusal";
            aborted: "aborted";
        }>;
        outcome: z.ZodObject<{
            status: z.ZodEnum<{
                unknown: "unknown";
                success: "success";
                failure: "failure";
            }>;
            source: z.ZodEnum<{
                user: "user";
                verifier: "verifier";
                heuristic: "heuristic";
                model: "model";
            }>;
            note: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>;
        usage: z.ZodObject<{
            inputTokens: z.ZodInt;
            outputTokens: z.ZodInt;
            cachedTokens: z.ZodOptional<z.ZodInt>;
        }, z.core.$strip>;
        recorded: z.ZodBoolean;
    }, z.core.$strip>>;
    learned: z.ZodOptional<z.ZodObject<{
        summary: z.ZodString;
        changes: z.ZodArray<z.ZodObject<{
            id: z.ZodString;
            kind: z.ZodString;
            change: z.ZodEnum<{
                created: "created";
                updated: "updated";
                confirmed: "confirmed";
                blamed: "blamed";
                proposed: "proposed";
            }>;
        }, z.core.$strip>>;
        usage: z.ZodObject<{
            inputTokens: z.ZodInt;
            outputTokens: z.ZodInt;
            cachedTokens: z.ZodOptional<z.ZodInt>;
        }, z.core.$strip>;
    }, z.core.$strip>>;
}, z.core.$strip>;
declare const runEntry: z.ZodObject<{
    seq: z.ZodInt;
    at: z.ZodISODateTime;
    event: z.ZodType<RunEvent>;
}, z.core.$strip>;
type Run = z.output<typeof run>;
type RunEntry = z.output<typeof runEntry>;
declare const routes: {
    "GET /api/whoami": {
        role: "read";
        summary: string;
        reply: z.ZodObject<{
            role: z.ZodEnum<{
                record: "record";
                read: "read";
                operate: "operate";
            }>;
            scope: z.ZodString;
            hosts: z.ZodArray<z.ZodString>;
            model: z.ZodOptional<z.ZodString>;
            mode: z.ZodOptional<z.ZodEnum<{
                "read-only": "read-only";
                strict: "strict";
                balanced: "balanced";
                auto: "auto";
            }>>;
        }, z.core.$strip>;
    };
    "POST /api/recall": {
        role: "read";
        summary: string;
        body: z.ZodObject<{
            query: z.ZodString;
            host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
            channel: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
            error: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
            exclude: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodString>>, string[] | null | undefined>>;
            language: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodEnum<{
                en: "en";
                zh: "zh";
            }>>, "en" | "zh" | null | undefined>>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_core0.Recall, unknown, z.core.$ZodTypeInternals<_$_evolver_core0.Recall, unknown>>;
    };
    "POST /api/episodes": {
        role: "record";
        summary: string;
        body: z.ZodObject<{
            id: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodUnion<readonly [
                z.ZodString,
                z.ZodPipe<z.ZodNumber, z.ZodTransform<string, number>>
            ]>>, string | number | null | undefined>>;
            query: z.ZodString;
            host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
            channel: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
            startedAt: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [
                z.ZodString,
                z.ZodNumber
            ]>, z.ZodTransform<string, string | number>>>, string | number | null | undefined>>;
            durationMs: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, number | null | undefined>>;
            shown: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodString>>, string[] | null | undefined>>;
            arm: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
                shown: "shown";
                withheld: "withheld";
            }>, "shown" | "withheld">>, "shown" | "withheld" | null | undefined>>;
            relayed: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodBoolean>, boolean | null | undefined>>;
            steps: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodPipe<z.ZodObject<{
                tool: z.ZodDefault<z.ZodString>;
                input: z.ZodPipe<z.ZodDefault<z.ZodUnion<readonly [
                    z.ZodString,
                    z.ZodRecord<z.ZodString, z.ZodUnknown>
                ]>>, z.ZodTransform<_$_evolver_core0.JsonObject, string | Record<string, unknown>>>;
                output: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
                ok: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodBoolean>, boolean | null | undefined>>;
                exitCode: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, number | null | undefined>>;
                host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
                durationMs: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, number | null | undefined>>;
                refused: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
                    by: z.ZodPreprocess<z.ZodEnum<{
                        operator: "operator";
                        policy: "policy";
                    }>, "operator" | "policy">;
                    reason: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
                }, z.core.$strip>>, {
                    by: "operator" | "policy";
                    reason?: string | null | undefined;
                } | null | undefined>>;
            }, z.core.$strip>, z.ZodTransform<{
                ok: boolean;
                tool: string;
                input: _$_evolver_core0.JsonObject;
                output?: string | undefined;
                exitCode?: number | undefined;
                host?: string | undefined;
                durationMs?: number | undefined;
                refused?: {
                    by: "operator" | "policy";
                    reason?: string | undefined;
                } | undefined;
            }, {
                tool: string;
                input: _$_evolver_core0.JsonObject;
                output?: string | undefined;
                ok?: boolean | undefined;
                exitCode?: number | undefined;
                host?: string | undefined;
                durationMs?: number | undefined;
                refused?: {
                    by: "operator" | "policy";
                    reason?: string | undefined;
                } | undefined;
            }>>>>>, z.ZodTransform<{
                ok: boolean;
                tool: string;
                input: _$_evolver_core0.JsonObject;
                output?: string | undefined;
                exitCode?: number | undefined;
                host?: string | undefined;
                durationMs?: number | undefined;
                refused?: {
                    by: "operator" | "policy";
                    reason?: string | undefined;
                } | undefined;
            }[], {
                ok: boolean;
                tool: string;
                input: _$_evolver_core0.JsonObject;
                output?: string | undefined;
                exitCode?: number | undefined;
                host?: string | undefined;
                durationMs?: number | undefined;
                refused?: {
                    by: "operator" | "policy";
                    reason?: string | undefined;
                } | undefined;
            }[] | null | undefined>>;
            answer: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
            check: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
            outcome: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
                status: z.ZodPreprocess<z.ZodEnum<{
                    unknown: "unknown";
                    success: "success";
                    failure: "failure";
                }>, "unknown" | "success" | "failure">;
                source: z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
                    user: "user";
                    verifier: "verifier";
                    heuristic: "heuristic";
                    model: "model";
                }>, "user" | "verifier" | "heuristic" | "model">>;
                note: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
            }, z.core.$strip>>, {
                status: "unknown" | "success" | "failure";
                source?: "user" | "verifier" | "heuristic" | "model" | undefined;
                note?: string | null | undefined;
            } | null | undefined>>;
            usage: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodObject<{
                inputTokens: z.ZodNumber;
                outputTokens: z.ZodNumber;
                cachedTokens: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, number | null | undefined>>;
            }, z.core.$strip>>, {
                inputTokens: number;
                outputTokens: number;
                cachedTokens?: number | null | undefined;
            } | null | undefined>>;
        }, z.core.$strip>;
        reply: z.ZodType<_$_evolver_core0.Receipt, unknown, z.core.$ZodTypeInternals<_$_evolver_core0.Receipt, unknown>>;
    };
    "GET /api/episodes": {
        role: "read";
        summary: string;
        query: z.ZodObject<{
            after: z.ZodOptional<z.ZodString>;
            limit: z.ZodOptional<z.ZodCoercedNumber<number>>;
            state: z.ZodOptional<z.ZodEnum<{
                pending: "pending";
                learned: "learned";
                "set-aside": "set-aside";
            }>>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Page<_$_evolver_learn0.EpisodeView>, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Page<_$_evolver_learn0.EpisodeView>, unknown>>;
    };
    "POST /api/episodes/retry": {
        role: "operate";
        summary: string;
        reply: z.ZodObject<{
            queued: z.ZodInt;
        }, z.core.$strip>;
    };
    "GET /api/episodes/:id": {
        role: "read";
        summary: string;
        reply: z.ZodType<_$_evolver_learn0.EpisodeView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.EpisodeView, unknown>>;
    };
    "POST /api/episodes/:id/feedback": {
        role: "record";
        summary: string;
        body: z.ZodObject<{
            source: z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
                user: "user";
                verifier: "verifier";
                heuristic: "heuristic";
                model: "model";
            }>, "user" | "verifier" | "heuristic" | "model">>;
            status: z.ZodPreprocess<z.ZodEnum<{
                unknown: "unknown";
                success: "success";
                failure: "failure";
            }>, "unknown" | "success" | "failure">;
            note: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            changed: z.ZodBoolean;
            episode: z.ZodType<_$_evolver_learn0.EpisodeView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.EpisodeView, unknown>>;
        }, z.core.$strip>;
    };
    "GET /api/memory": {
        role: "read";
        summary: string;
        query: z.ZodObject<{
            after: z.ZodOptional<z.ZodString>;
            limit: z.ZodOptional<z.ZodCoercedNumber<number>>;
            pinned: z.ZodOptional<z.ZodEnum<{
                true: "true";
                false: "false";
            }>>;
            kind: z.ZodOptional<z.ZodEnum<{
                host: "host";
                skill: "skill";
                lesson: "lesson";
                fact: "fact";
                preference: "preference";
            }>>;
            type: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Page<_$_evolver_learn0.RecordView>, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Page<_$_evolver_learn0.RecordView>, unknown>>;
    };
    "GET /api/memory/search": {
        role: "read";
        summary: string;
        query: z.ZodObject<{
            limit: z.ZodOptional<z.ZodCoercedNumber<number>>;
            kind: z.ZodOptional<z.ZodEnum<{
                host: "host";
                skill: "skill";
                lesson: "lesson";
                fact: "fact";
                preference: "preference";
            }>>;
            type: z.ZodOptional<z.ZodString>;
            text: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodType<{
            items: _$_evolver_learn0.RecordView[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.RecordView[];
        }, unknown>>;
    };
    "POST /api/memory": {
        role: "operate";
        summary: string;
        body: z.ZodDiscriminatedUnion<[
            z.ZodObject<{
                subject: z.ZodOptional<z.ZodString>;
                attribute: z.ZodOptional<z.ZodString>;
                value: z.ZodOptional<z.ZodString>;
                host: z.ZodOptional<z.ZodString>;
                kind: z.ZodLiteral<"fact">;
                text: z.ZodString;
            }, z.core.$strict>,
            z.ZodObject<{
                lookups: z.ZodOptional<z.ZodArray<z.ZodString>>;
                note: z.ZodOptional<z.ZodString>;
                type: z.ZodOptional<z.ZodString>;
                errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
                checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    command: z.ZodString;
                    reason: z.ZodString;
                }, z.core.$strict>>>;
                kind: z.ZodLiteral<"lesson">;
                tasks: z.ZodArray<z.ZodString>;
            }, z.core.$strict>,
            z.ZodObject<{
                instructions: z.ZodOptional<z.ZodString>;
                type: z.ZodOptional<z.ZodString>;
                tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
                checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    command: z.ZodString;
                    reason: z.ZodString;
                }, z.core.$strict>>>;
                kind: z.ZodLiteral<"skill">;
                name: z.ZodString;
                description: z.ZodString;
            }, z.core.$strict>,
            z.ZodObject<{
                reason: z.ZodOptional<z.ZodString>;
                tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                host: z.ZodOptional<z.ZodString>;
                kind: z.ZodLiteral<"preference">;
                command: z.ZodString;
            }, z.core.$strict>,
            z.ZodObject<{
                kind: z.ZodLiteral<"host">;
                name: z.ZodString;
            }, z.core.$strict>
        ], "kind">;
        reply: z.ZodType<_$_evolver_learn0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.RecordView, unknown>>;
    };
    "POST /api/remember": {
        role: "record";
        summary: string;
        body: z.ZodObject<{
            text: z.ZodString;
            host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.RecordView, unknown>>;
    };
    "GET /api/memory/:id": {
        role: "read";
        summary: string;
        reply: z.ZodType<_$_evolver_learn0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.RecordView, unknown>>;
    };
    "PATCH /api/memory/:id": {
        role: "operate";
        summary: string;
        body: z.ZodObject<{
            patch: z.ZodObject<{
                lookups: z.ZodOptional<z.ZodArray<z.ZodString>>;
                note: z.ZodOptional<z.ZodString>;
                text: z.ZodOptional<z.ZodString>;
                value: z.ZodOptional<z.ZodString>;
                description: z.ZodOptional<z.ZodString>;
                instructions: z.ZodOptional<z.ZodString>;
                reason: z.ZodOptional<z.ZodString>;
                type: z.ZodOptional<z.ZodString>;
                tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
                checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    command: z.ZodString;
                    reason: z.ZodString;
                }, z.core.$strict>>>;
            }, z.core.$strict>;
            version: z.ZodOptional<z.ZodInt>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.RecordView, unknown>>;
    };
    "DELETE /api/memory/:id": {
        role: "operate";
        summary: string;
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
    };
    "POST /api/memory/:id/pin": {
        role: "operate";
        summary: string;
        body: z.ZodObject<{
            pinned: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.RecordView, unknown>>;
    };
    "GET /api/memory/:id/history": {
        role: "read";
        summary: string;
        reply: z.ZodType<{
            items: _$_evolver_learn0.Revision[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.Revision[];
        }, unknown>>;
    };
    "POST /api/memory/:id/rollback": {
        role: "operate";
        summary: string;
        body: z.ZodObject<{
            version: z.ZodOptional<z.ZodInt>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.RecordView, unknown>>;
    };
    "GET /api/proposals": {
        role: "read";
        summary: string;
        reply: z.ZodType<{
            items: _$_evolver_learn0.Proposal[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.Proposal[];
        }, unknown>>;
    };
    "POST /api/proposals/:id/review": {
        role: "operate";
        summary: string;
        body: z.ZodObject<{
            decision: z.ZodEnum<{
                approve: "approve";
                reject: "reject";
            }>;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
    };
    "GET /api/stats": {
        role: "read";
        summary: string;
        reply: z.ZodType<_$_evolver_learn0.Stats, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Stats, unknown>>;
    };
    "GET /api/dashboard": {
        role: "read";
        summary: string;
        query: z.ZodObject<{
            days: z.ZodOptional<z.ZodCoercedNumber<number>>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Dashboard, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Dashboard, unknown>>;
    };
    "GET /api/evomap": {
        role: "read";
        summary: string;
        query: z.ZodObject<{
            options: z.ZodOptional<z.ZodCoercedNumber<number>>;
        }, z.core.$strict>;
        reply: z.ZodType<{
            items: _$_evolver_learn0.Decision[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.Decision[];
        }, unknown>>;
    };
    "GET /api/evomap/decision": {
        role: "read";
        summary: string;
        query: z.ZodObject<{
            situation: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Decision, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Decision, unknown>>;
    };
    "GET /api/evomap/recommend": {
        role: "read";
        summary: string;
        query: z.ZodObject<{
            task: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Decision, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Decision, unknown>>;
    };
    "GET /api/evomap/tools": {
        role: "read";
        summary: string;
        reply: z.ZodType<{
            items: _$_evolver_learn0.ToolRate[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.ToolRate[];
        }, unknown>>;
    };
    "GET /api/evomap/patterns": {
        role: "read";
        summary: string;
        reply: z.ZodType<{
            items: _$_evolver_learn0.Pattern[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.Pattern[];
        }, unknown>>;
    };
    "GET /api/soul": {
        role: "read";
        summary: string;
        reply: z.ZodType<_$_evolver_learn0.Soul, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Soul, unknown>>;
    };
    "GET /api/soul/stats": {
        role: "read";
        summary: string;
        reply: z.ZodObject<{
            proficiency: z.ZodArray<z.ZodType<_$_evolver_learn0.ToolRate, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.ToolRate, unknown>>>;
            totals: z.ZodObject<{
                successes: z.ZodInt;
                failures: z.ZodInt;
                unknown: z.ZodInt;
                runs: z.ZodInt;
                successRate: z.ZodNullable<z.ZodNumber>;
                steps: z.ZodInt;
                tokens: z.ZodInt;
                learningTokens: z.ZodInt;
            }, z.core.$strip>;
            byChannel: z.ZodRecord<z.ZodString, z.ZodObject<{
                successes: z.ZodInt;
                failures: z.ZodInt;
                unknown: z.ZodInt;
                runs: z.ZodInt;
                successRate: z.ZodNullable<z.ZodNumber>;
                steps: z.ZodInt;
                tokens: z.ZodInt;
                learningTokens: z.ZodInt;
            }, z.core.$strip>>;
        }, z.core.$strip>;
    };
    "PATCH /api/soul": {
        role: "operate";
        summary: string;
        body: z.ZodObject<{
            identity: z.ZodOptional<z.ZodString>;
            principles: z.ZodOptional<z.ZodArray<z.ZodObject<{
                text: z.ZodString;
                taskType: z.ZodOptional<z.ZodString>;
                channel: z.ZodOptional<z.ZodString>;
            }, z.core.$strict>>>;
            antiPatterns: z.ZodOptional<z.ZodArray<z.ZodObject<{
                text: z.ZodString;
                taskType: z.ZodOptional<z.ZodString>;
                channel: z.ZodOptional<z.ZodString>;
            }, z.core.$strict>>>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Soul, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Soul, unknown>>;
    };
    "POST /api/reflect": {
        role: "operate";
        summary: string;
        reply: z.ZodType<_$_evolver_learn0.Reflection, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Reflection, unknown>>;
    };
    "GET /api/export": {
        role: "read";
        summary: string;
        reply: z.ZodRecord<z.ZodString, z.ZodUnknown>;
        lines: "reply";
    };
    "POST /api/import": {
        role: "operate";
        summary: string;
        body: z.ZodRecord<z.ZodString, z.ZodUnknown>;
        lines: "body";
        reply: z.ZodType<_$_evolver_learn0.ImportReport, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.ImportReport, unknown>>;
    };
    "POST /api/reset": {
        role: "operate";
        summary: string;
        body: z.ZodObject<{
            scope: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
    };
    "POST /api/runs": {
        role: "operate";
        summary: string;
        body: z.ZodObject<{
            query: z.ZodString;
            host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
            hosts: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodString>>, string[] | null | undefined>>;
            language: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodEnum<{
                en: "en";
                zh: "zh";
            }>>, "en" | "zh" | null | undefined>>;
            verify: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            id: z.ZodString;
            query: z.ZodString;
            host: z.ZodString;
            startedAt: z.ZodISODateTime;
            state: z.ZodEnum<{
                running: "running";
                waiting: "waiting";
                ended: "ended";
            }>;
            approval: z.ZodOptional<z.ZodObject<{
                request: z.ZodType<_$_evolver_core0.ApprovalRequest, unknown, z.core.$ZodTypeInternals<_$_evolver_core0.ApprovalRequest, unknown>>;
                expiresAt: z.ZodISODateTime;
            }, z.core.$strip>>;
            end: z.ZodOptional<z.ZodObject<{
                at: z.ZodISODateTime;
                stop: z.ZodEnum<{
                    error: "error";
                    steps: "steps";
                    tokens: "tokens";
                    answered: "answered";
                    time: "time";
                    loop: "loop";
                    refusal: "refusal";
                    aborted: "aborted";
                }>;
                outcome: z.ZodObject<{
                    status: z.ZodEnum<{
                        unknown: "unknown";
                        success: "success";
                        failure: "failure";
                    }>;
                    source: z.ZodEnum<{
                        user: "user";
                        verifier: "verifier";
                        heuristic: "heuristic";
                        model: "model";
                    }>;
                    note: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>;
                usage: z.ZodObject<{
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                }, z.core.$strip>;
                recorded: z.ZodBoolean;
            }, z.core.$strip>>;
            learned: z.ZodOptional<z.ZodObject<{
                summary: z.ZodString;
                changes: z.ZodArray<z.ZodObject<{
                    id: z.ZodString;
                    kind: z.ZodString;
                    change: z.ZodEnum<{
                        created: "created";
                        updated: "updated";
                        confirmed: "confirmed";
                        blamed: "blamed";
                        proposed: "proposed";
                    }>;
                }, z.core.$strip>>;
                usage: z.ZodObject<{
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                }, z.core.$strip>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
    };
    "GET /api/runs": {
        role: "operate";
        summary: string;
        reply: z.ZodType<{
            items: {
                id: string;
                query: string;
                host: string;
                startedAt: string;
                state: "running" | "waiting" | "ended";
                approval?: {
                    request: _$_evolver_core0.ApprovalRequest;
                    expiresAt: string;
                } | undefined;
                end?: {
                    at: string;
                    stop: "error" | "steps" | "tokens" | "answered" | "time" | "loop" | "refusal" | "aborted";
                    outcome: {
                        status: "unknown" | "success" | "failure";
                        source: "user" | "verifier" | "heuristic" | "model";
                        note?: string | undefined;
                    };
                    usage: {
                        inputTokens: number;
                        outputTokens: number;
                        cachedTokens?: number | undefined;
                    };
                    recorded: boolean;
                } | undefined;
                learned?: {
                    summary: string;
                    changes: {
                        id: string;
                        kind: string;
                        change: "created" | "updated" | "confirmed" | "blamed" | "proposed";
                    }[];
                    usage: {
                        inputTokens: number;
                        outputTokens: number;
                        cachedTokens?: number | undefined;
                    };
                } | undefined;
            }[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: {
                id: string;
                query: string;
                host: string;
                startedAt: string;
                state: "running" | "waiting" | "ended";
                approval?: {
                    request: _$_evolver_core0.ApprovalRequest;
                    expiresAt: string;
                } | undefined;
                end?: {
                    at: string;
                    stop: "error" | "steps" | "tokens" | "answered" | "time" | "loop" | "refusal" | "aborted";
                    outcome: {
                        status: "unknown" | "success" | "failure";
                        source: "user" | "verifier" | "heuristic" | "model";
                        note?: string | undefined;
                    };
                    usage: {
                        inputTokens: number;
                        outputTokens: number;
                        cachedTokens?: number | undefined;
                    };
                    recorded: boolean;
                } | undefined;
                learned?: {
                    summary: string;
                    changes: {
                        id: string;
                        kind: string;
                        change: "created" | "updated" | "confirmed" | "blamed" | "proposed";
                    }[];
                    usage: {
                        inputTokens: number;
                        outputTokens: number;
                        cachedTokens?: number | undefined;
                    };
                } | undefined;
            }[];
        }, unknown>>;
    };
    "GET /api/runs/:id": {
        role: "operate";
        summary: string;
        reply: z.ZodObject<{
            id: z.ZodString;
            query: z.ZodString;
            host: z.ZodString;
            startedAt: z.ZodISODateTime;
            state: z.ZodEnum<{
                running: "running";
                waiting: "waiting";
                ended: "ended";
            }>;
            approval: z.ZodOptional<z.ZodObject<{
                request: z.ZodType<_$_evolver_core0.ApprovalRequest, unknown, z.core.$ZodTypeInternals<_$_evolver_core0.ApprovalRequest, unknown>>;
                expiresAt: z.ZodISODateTime;
            }, z.core.$strip>>;
            end: z.ZodOptional<z.ZodObject<{
                at: z.ZodISODateTime;
                stop: z.ZodEnum<{
                    error: "error";
                    steps: "steps";
                    tokens: "tokens";
                    answered: "answered";
                    time: "time";
                    loop: "loop";
                    refusal: "refusal";
                    aborted: "aborted";
                }>;
                outcome: z.ZodObject<{
                    status: z.ZodEnum<{
                        unknown: "unknown";
                        success: "success";
                        failure: "failure";
                    }>;
                    source: z.ZodEnum<{
                        user: "user";
                        verifier: "verifier";
                        heuristic: "heuristic";
                        model: "model";
                    }>;
                    note: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>;
                usage: z.ZodObject<{
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                }, z.core.$strip>;
                recorded: z.ZodBoolean;
            }, z.core.$strip>>;
            learned: z.ZodOptional<z.ZodObject<{
                summary: z.ZodString;
                changes: z.ZodArray<z.ZodObject<{
                    id: z.ZodString;
                    kind: z.ZodString;
                    change: z.ZodEnum<{
                        created: "created";
                        updated: "updated";
                        confirmed: "confirmed";
                        blamed: "blamed";
                        proposed: "proposed";
                    }>;
                }, z.core.$strip>>;
                usage: z.ZodObject<{
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                }, z.core.$strip>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
    };
    "GET /api/runs/:id/events": {
        role: "operate";
        summary: string;
        query: z.ZodObject<{
            after: z.ZodOptional<z.ZodCoercedNumber<number>>;
        }, z.core.$strict>;
        reply: z.ZodType<{
            items: {
                seq: number;
                at: string;
                event: RunEvent;
            }[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: {
                seq: number;
                at: string;
                event: RunEvent;
            }[];
        }, unknown>>;
    };
    "POST /api/runs/:id/answer": {
        role: "operate";
        summary: string;
        body: z.ZodObject<{
            approvalId: z.ZodString;
            answer: z.ZodDiscriminatedUnion<[
                z.ZodObject<{
                    decision: z.ZodEnum<{
                        once: "once";
                        always: "always";
                    }>;
                }, z.core.$strict>,
                z.ZodObject<{
                    decision: z.ZodLiteral<"edit">;
                    input: z.ZodRecord<z.ZodString, z.ZodUnknown>;
                }, z.core.$strict>,
                z.ZodObject<{
                    decision: z.ZodLiteral<"refuse">;
                    reason: z.ZodOptional<z.ZodString>;
                }, z.core.$strict>
            ], "decision">;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
    };
    "POST /api/runs/:id/cancel": {
        role: "operate";
        summary: string;
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
    };
};
type Routes = typeof routes;
type RouteName = keyof Routes;
declare const clientMessage: z.ZodDiscriminatedUnion<[
    z.ZodObject<{
        query: z.ZodString;
        host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
        hosts: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodString>>, string[] | null | undefined>>;
        language: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodEnum<{
            en: "en";
            zh: "zh";
        }>>, "en" | "zh" | null | undefined>>;
        verify: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, string | null | undefined>>;
        type: z.ZodLiteral<"start">;
        ref: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>,
    z.ZodObject<{
        type: z.ZodLiteral<"watch">;
        ref: z.ZodOptional<z.ZodString>;
        runId: z.ZodString;
        after: z.ZodOptional<z.ZodInt>;
    }, z.core.$strict>,
    z.ZodObject<{
        type: z.ZodLiteral<"unwatch">;
        ref: z.ZodOptional<z.ZodString>;
        runId: z.ZodString;
    }, z.core.$strict>,
    z.ZodObject<{
        type: z.ZodLiteral<"answer">;
        ref: z.ZodOptional<z.ZodString>;
        runId: z.ZodString;
        approvalId: z.ZodString;
        answer: z.ZodDiscriminatedUnion<[
            z.ZodObject<{
                decision: z.ZodEnum<{
                    once: "once";
                    always: "always";
                }>;
            }, z.core.$strict>,
            z.ZodObject<{
                decision: z.ZodLiteral<"edit">;
                input: z.ZodRecord<z.ZodString, z.ZodUnknown>;
            }, z.core.$strict>,
            z.ZodObject<{
                decision: z.ZodLiteral<"refuse">;
                reason: z.ZodOptional<z.ZodString>;
            }, z.core.$strict>
        ], "decision">;
    }, z.core.$strict>,
    z.ZodObject<{
        type: z.ZodLiteral<"cancel">;
        ref: z.ZodOptional<z.ZodString>;
        runId: z.ZodString;
    }, z.core.$strict>
], "type">;
type ClientMessage = z.input<typeof clientMessage>;
type ServerMessage = {
    type: "ready";
    identity: Identity;
    runs: Run[];
} | {
    type: "run";
    run: Run;
} | ({
    type: "event";
    runId: string;
} & RunEntry) | {
    type: "ok";
    ref?: string;
    runId: string;
} | {
    type: "error";
    ref?: string;
    code: string;
    message: string;
};
type Api = {
    [Name in RouteName]: {
        query: Routes[Name] extends {
            query: infer Schema;
        } ? z.input<Schema> : undefined;
        body: Routes[Name] extends {
            body: infer Schema;
        } ? z.input<Schema> : undefined;
        reply: z.output<Routes[Name]["reply"]>;
    };
};
type Failure = z.output<typeof failure>;
export {
    Api,
    type ClientMessage,
    Failure,
    type Identity,
    type Role,
    type Run,
    type RunEntry,
    type RunEvent,
    type ServerMessage,
};
