import * as _$_evolver_core0 from "@evolver/core";
import * as _$_evolver_learn0 from "@evolver/learn";
import * as _$_evolver_memory0 from "@evolver/memory";
import * as z from "zod";
import { AgentEvent, ApprovalRequest, LearningEvent } from "@evolver/core";
declare const ROLES: readonly [
    "alert",
    "read",
    "record",
    "operate"
];
declare const clientMessage: z.ZodDiscriminatedUnion<[
    z.ZodObject<{
        continues: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
        group: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
        host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
        hosts: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodString>>, null | string[] | undefined>>;
        labels: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
            z.ZodString,
            z.ZodNumber,
            z.ZodBoolean
        ]>>>>, z.ZodTransform<_$_evolver_core0.Labels, Record<string, boolean | null | number | string | undefined>>>>, Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined>>;
        language: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodEnum<{
            en: "en";
            zh: "zh";
        }>>, "en" | "zh" | null | undefined>>;
        query: z.ZodString;
        ref: z.ZodOptional<z.ZodString>;
        type: z.ZodLiteral<"start">;
        verify: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
    }, z.core.$strict>,
    z.ZodObject<{
        after: z.ZodOptional<z.ZodInt>;
        ref: z.ZodOptional<z.ZodString>;
        runId: z.ZodString;
        type: z.ZodLiteral<"watch">;
    }, z.core.$strict>,
    z.ZodObject<{
        ref: z.ZodOptional<z.ZodString>;
        runId: z.ZodString;
        type: z.ZodLiteral<"unwatch">;
    }, z.core.$strict>,
    z.ZodObject<{
        answer: z.ZodDiscriminatedUnion<[
            z.ZodObject<{
                decision: z.ZodEnum<{
                    always: "always";
                    once: "once";
                    reads: "reads";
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
        approvalId: z.ZodString;
        ref: z.ZodOptional<z.ZodString>;
        runId: z.ZodString;
        type: z.ZodLiteral<"answer">;
    }, z.core.$strict>,
    z.ZodObject<{
        ref: z.ZodOptional<z.ZodString>;
        runId: z.ZodString;
        type: z.ZodLiteral<"cancel">;
    }, z.core.$strict>
], "type">;
declare const failure: z.ZodObject<{
    error: z.ZodObject<{
        code: z.ZodString;
        fields: z.ZodOptional<z.ZodArray<z.ZodObject<{
            code: z.ZodString;
            field: z.ZodString;
            limit: z.ZodOptional<z.ZodInt>;
            message: z.ZodString;
        }, z.core.$strip>>>;
        message: z.ZodString;
        reasonCodes: z.ZodOptional<z.ZodArray<z.ZodObject<{
            code: z.ZodOptional<z.ZodString>;
            params: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [
                z.ZodString,
                z.ZodNumber
            ]>>>;
            text: z.ZodString;
        }, z.core.$strip>>>;
    }, z.core.$strip>;
}, z.core.$strip>;
declare const identity: z.ZodObject<{
    hosts: z.ZodArray<z.ZodString>;
    mode: z.ZodOptional<z.ZodEnum<{
        "read-only": "read-only";
        auto: "auto";
        balanced: "balanced";
        strict: "strict";
    }>>;
    model: z.ZodOptional<z.ZodString>;
    role: z.ZodEnum<{
        alert: "alert";
        operate: "operate";
        read: "read";
        record: "record";
    }>;
    scope: z.ZodString;
}, z.core.$strip>;
declare const routes: {
    "DELETE /api/grants/:id": {
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "DELETE /api/memory/:id": {
        reply: z.ZodObject<{
            alsoIn: z.ZodObject<{
                episodes: z.ZodArray<z.ZodString>;
                records: z.ZodArray<z.ZodObject<{
                    id: z.ZodString;
                    kind: z.ZodEnum<{
                        fact: "fact";
                        host: "host";
                        lesson: "lesson";
                        preference: "preference";
                        runbook: "runbook";
                        skill: "skill";
                    }>;
                    title: z.ZodString;
                }, z.core.$strip>>;
            }, z.core.$strip>;
            episodes: z.ZodArray<z.ZodString>;
            hosts: z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                kind: z.ZodEnum<{
                    fact: "fact";
                    host: "host";
                    lesson: "lesson";
                    preference: "preference";
                    runbook: "runbook";
                    skill: "skill";
                }>;
                title: z.ZodString;
            }, z.core.$strip>>;
            ok: z.ZodLiteral<true>;
            records: z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                kind: z.ZodEnum<{
                    fact: "fact";
                    host: "host";
                    lesson: "lesson";
                    preference: "preference";
                    runbook: "runbook";
                    skill: "skill";
                }>;
                title: z.ZodString;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "GET /api/dashboard": {
        query: z.ZodObject<{
            channel: z.ZodOptional<z.ZodString>;
            days: z.ZodOptional<z.ZodUnion<readonly [
                z.ZodLiteral<"all">,
                z.ZodCoercedNumber<number>
            ]>>;
            groupBy: z.ZodOptional<z.ZodEnum<{
                channel: "channel";
                type: "type";
            }>>;
            type: z.ZodOptional<z.ZodString>;
            window: z.ZodOptional<z.ZodCoercedNumber<number>>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Dashboard, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Dashboard, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/episodes": {
        query: z.ZodObject<{
            after: z.ZodOptional<z.ZodString>;
            host: z.ZodOptional<z.ZodString>;
            limit: z.ZodOptional<z.ZodCoercedNumber<number>>;
            outcome: z.ZodOptional<z.ZodEnum<{
                failure: "failure";
                success: "success";
                unknown: "unknown";
            }>>;
            search: z.ZodOptional<z.ZodString>;
            since: z.ZodOptional<z.ZodString>;
            state: z.ZodOptional<z.ZodEnum<{
                "set-aside": "set-aside";
                learned: "learned";
                pending: "pending";
            }>>;
            until: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_memory0.Page<_$_evolver_learn0.EpisodeView>, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.Page<_$_evolver_learn0.EpisodeView>, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/episodes/:id": {
        reply: z.ZodType<_$_evolver_learn0.EpisodeView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.EpisodeView, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/evomap": {
        query: z.ZodObject<{
            options: z.ZodOptional<z.ZodCoercedNumber<number>>;
        }, z.core.$strict>;
        reply: z.ZodType<{
            items: _$_evolver_learn0.Decision[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.Decision[];
        }, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/evomap/decision": {
        query: z.ZodObject<{
            situation: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Decision, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Decision, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/evomap/patterns": {
        reply: z.ZodType<{
            items: _$_evolver_learn0.Pattern[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.Pattern[];
        }, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/evomap/recommend": {
        query: z.ZodObject<{
            task: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Decision, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Decision, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/evomap/sources": {
        query: z.ZodObject<{
            action: z.ZodString;
            situation: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Sources, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Sources, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/evomap/tools": {
        reply: z.ZodType<{
            items: _$_evolver_learn0.ToolRate[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.ToolRate[];
        }, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/evomap/tools/sources": {
        query: z.ZodObject<{
            kind: z.ZodEnum<{
                program: "program";
                tool: "tool";
            }>;
            name: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Sources, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Sources, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/export": {
        lines: "reply";
        reply: z.ZodRecord<z.ZodString, z.ZodUnknown>;
        role: "read";
        summary: string;
    };
    "GET /api/grants": {
        reply: z.ZodObject<{
            allHosts: z.ZodBoolean;
            items: z.ZodArray<z.ZodObject<{
                action: z.ZodString;
                host: z.ZodOptional<z.ZodString>;
                id: z.ZodString;
                kind: z.ZodEnum<{
                    always: "always";
                    obsolete: "obsolete";
                    reads: "reads";
                }>;
                risk: z.ZodEnum<{
                    forbidden: "forbidden";
                    high: "high";
                    read: "read";
                    write: "write";
                }>;
                tool: z.ZodString;
            }, z.core.$strip>>;
            revocable: z.ZodBoolean;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "GET /api/groups": {
        reply: z.ZodType<{
            items: {
                hosts: string[];
                labels: Record<string, string>;
                name: string;
            }[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: {
                hosts: string[];
                labels: Record<string, string>;
                name: string;
            }[];
        }, unknown>>;
        role: "operate";
        summary: string;
    };
    "GET /api/memory": {
        query: z.ZodObject<{
            after: z.ZodOptional<z.ZodString>;
            host: z.ZodOptional<z.ZodString>;
            kind: z.ZodOptional<z.ZodEnum<{
                fact: "fact";
                host: "host";
                lesson: "lesson";
                preference: "preference";
                runbook: "runbook";
                skill: "skill";
            }>>;
            label: z.ZodOptional<z.ZodString>;
            limit: z.ZodOptional<z.ZodCoercedNumber<number>>;
            pinned: z.ZodOptional<z.ZodEnum<{
                false: "false";
                true: "true";
            }>>;
            type: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_memory0.Page<_$_evolver_memory0.RecordView>, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.Page<_$_evolver_memory0.RecordView>, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/memory/:id": {
        reply: z.ZodType<_$_evolver_memory0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.RecordView, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/memory/:id/forget-preview": {
        reply: z.ZodObject<{
            alsoIn: z.ZodObject<{
                episodes: z.ZodArray<z.ZodString>;
                records: z.ZodArray<z.ZodObject<{
                    id: z.ZodString;
                    kind: z.ZodEnum<{
                        fact: "fact";
                        host: "host";
                        lesson: "lesson";
                        preference: "preference";
                        runbook: "runbook";
                        skill: "skill";
                    }>;
                    title: z.ZodString;
                }, z.core.$strip>>;
            }, z.core.$strip>;
            episodes: z.ZodArray<z.ZodString>;
            hosts: z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                kind: z.ZodEnum<{
                    fact: "fact";
                    host: "host";
                    lesson: "lesson";
                    preference: "preference";
                    runbook: "runbook";
                    skill: "skill";
                }>;
                title: z.ZodString;
            }, z.core.$strip>>;
            records: z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                kind: z.ZodEnum<{
                    fact: "fact";
                    host: "host";
                    lesson: "lesson";
                    preference: "preference";
                    runbook: "runbook";
                    skill: "skill";
                }>;
                title: z.ZodString;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        role: "read";
        summary: string;
    };
    "GET /api/memory/:id/history": {
        reply: z.ZodType<{
            items: _$_evolver_memory0.Revision[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_memory0.Revision[];
        }, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/memory/:id/skill": {
        reply: z.ZodObject<{
            name: z.ZodString;
            text: z.ZodString;
        }, z.core.$strip>;
        role: "read";
        summary: string;
    };
    "GET /api/memory/search": {
        query: z.ZodObject<{
            after: z.ZodOptional<z.ZodString>;
            host: z.ZodOptional<z.ZodString>;
            kind: z.ZodOptional<z.ZodEnum<{
                fact: "fact";
                host: "host";
                lesson: "lesson";
                preference: "preference";
                runbook: "runbook";
                skill: "skill";
            }>>;
            label: z.ZodOptional<z.ZodString>;
            limit: z.ZodOptional<z.ZodCoercedNumber<number>>;
            pinned: z.ZodOptional<z.ZodEnum<{
                false: "false";
                true: "true";
            }>>;
            text: z.ZodString;
            type: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_memory0.Page<_$_evolver_memory0.RecordView>, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.Page<_$_evolver_memory0.RecordView>, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/proposals": {
        reply: z.ZodType<{
            items: _$_evolver_memory0.Proposal[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_memory0.Proposal[];
        }, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/runs": {
        query: z.ZodObject<{
            after: z.ZodOptional<z.ZodString>;
            channel: z.ZodOptional<z.ZodString>;
            host: z.ZodOptional<z.ZodString>;
            limit: z.ZodOptional<z.ZodCoercedNumber<number>>;
            search: z.ZodOptional<z.ZodString>;
            thread: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_memory0.Page<{
            alert?: undefined | {
                annotations: Record<string, string>;
                host: string;
                labels: Record<string, string>;
                name: string;
                startsAt: string;
            };
            approval?: undefined | {
                expiresAt: string;
                request: _$_evolver_core0.ApprovalRequest;
            };
            channel: string;
            continues?: string | undefined;
            end?: undefined | {
                at: string;
                outcome: {
                    note?: string | undefined;
                    source: "heuristic" | "model" | "user" | "verifier";
                    status: "failure" | "success" | "unknown";
                };
                recorded: boolean;
                stop: "aborted" | "answered" | "error" | "loop" | "refusal" | "steps" | "time" | "tokens";
                usage: {
                    cachedTokens?: number | undefined;
                    inputTokens: number;
                    outputTokens: number;
                };
            };
            host: string;
            hosts: string[];
            id: string;
            interrupted?: "crash" | "shutdown" | undefined;
            kept?: undefined | {
                records: string[];
                runs: string[];
                takenBack?: boolean | undefined;
            };
            labels?: Record<string, string> | undefined;
            learned?: undefined | {
                changes: {
                    change: "blamed" | "confirmed" | "created" | "proposed" | "updated";
                    id: string;
                    kind: string;
                }[];
                summary: string;
                usage: {
                    cachedTokens?: number | undefined;
                    inputTokens: number;
                    outputTokens: number;
                };
            };
            query: string;
            startedAt: string;
            state: "ended" | "running" | "waiting";
            thread: string;
            verify?: string | undefined;
        }>, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.Page<{
            alert?: undefined | {
                annotations: Record<string, string>;
                host: string;
                labels: Record<string, string>;
                name: string;
                startsAt: string;
            };
            approval?: undefined | {
                expiresAt: string;
                request: _$_evolver_core0.ApprovalRequest;
            };
            channel: string;
            continues?: string | undefined;
            end?: undefined | {
                at: string;
                outcome: {
                    note?: string | undefined;
                    source: "heuristic" | "model" | "user" | "verifier";
                    status: "failure" | "success" | "unknown";
                };
                recorded: boolean;
                stop: "aborted" | "answered" | "error" | "loop" | "refusal" | "steps" | "time" | "tokens";
                usage: {
                    cachedTokens?: number | undefined;
                    inputTokens: number;
                    outputTokens: number;
                };
            };
            host: string;
            hosts: string[];
            id: string;
            interrupted?: "crash" | "shutdown" | undefined;
            kept?: undefined | {
                records: string[];
                runs: string[];
                takenBack?: boolean | undefined;
            };
            labels?: Record<string, string> | undefined;
            learned?: undefined | {
                changes: {
                    change: "blamed" | "confirmed" | "created" | "proposed" | "updated";
                    id: string;
                    kind: string;
                }[];
                summary: string;
                usage: {
                    cachedTokens?: number | undefined;
                    inputTokens: number;
                    outputTokens: number;
                };
            };
            query: string;
            startedAt: string;
            state: "ended" | "running" | "waiting";
            thread: string;
            verify?: string | undefined;
        }>, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/runs/:id": {
        reply: z.ZodObject<{
            alert: z.ZodOptional<z.ZodObject<{
                annotations: z.ZodRecord<z.ZodString, z.ZodString>;
                host: z.ZodString;
                labels: z.ZodRecord<z.ZodString, z.ZodString>;
                name: z.ZodString;
                startsAt: z.ZodString;
            }, z.core.$strip>>;
            approval: z.ZodOptional<z.ZodObject<{
                expiresAt: z.ZodISODateTime;
                request: z.ZodType<_$_evolver_core0.ApprovalRequest, unknown, z.core.$ZodTypeInternals<_$_evolver_core0.ApprovalRequest, unknown>>;
            }, z.core.$strip>>;
            channel: z.ZodString;
            continues: z.ZodOptional<z.ZodString>;
            end: z.ZodOptional<z.ZodObject<{
                at: z.ZodISODateTime;
                outcome: z.ZodObject<{
                    note: z.ZodOptional<z.ZodString>;
                    source: z.ZodEnum<{
                        heuristic: "heuristic";
                        model: "model";
                        user: "user";
                        verifier: "verifier";
                    }>;
                    status: z.ZodEnum<{
                        failure: "failure";
                        success: "success";
                        unknown: "unknown";
                    }>;
                }, z.core.$strip>;
                recorded: z.ZodBoolean;
                stop: z.ZodEnum<{
                    aborted: "aborted";
                    answered: "answered";
                    error: "error";
                    loop: "loop";
                    refusal: "refusal";
                    steps: "steps";
                    time: "time";
                    tokens: "tokens";
                }>;
                usage: z.ZodObject<{
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                }, z.core.$strip>;
            }, z.core.$strip>>;
            host: z.ZodString;
            hosts: z.ZodArray<z.ZodString>;
            id: z.ZodString;
            interrupted: z.ZodOptional<z.ZodEnum<{
                crash: "crash";
                shutdown: "shutdown";
            }>>;
            kept: z.ZodOptional<z.ZodObject<{
                records: z.ZodArray<z.ZodString>;
                runs: z.ZodArray<z.ZodString>;
                takenBack: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>>;
            labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            learned: z.ZodOptional<z.ZodObject<{
                changes: z.ZodArray<z.ZodObject<{
                    change: z.ZodEnum<{
                        blamed: "blamed";
                        confirmed: "confirmed";
                        created: "created";
                        proposed: "proposed";
                        updated: "updated";
                    }>;
                    id: z.ZodString;
                    kind: z.ZodString;
                }, z.core.$strip>>;
                summary: z.ZodString;
                usage: z.ZodObject<{
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                }, z.core.$strip>;
            }, z.core.$strip>>;
            query: z.ZodString;
            startedAt: z.ZodISODateTime;
            state: z.ZodEnum<{
                ended: "ended";
                running: "running";
                waiting: "waiting";
            }>;
            thread: z.ZodString;
            verify: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>;
        role: "read";
        summary: string;
    };
    "GET /api/runs/:id/events": {
        query: z.ZodObject<{
            after: z.ZodOptional<z.ZodCoercedNumber<number>>;
        }, z.core.$strict>;
        reply: z.ZodType<{
            items: {
                at: string;
                event: RunEvent;
                seq: number;
            }[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: {
                at: string;
                event: RunEvent;
                seq: number;
            }[];
        }, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/runs/:id/offer": {
        reply: z.ZodObject<{
            lesson: z.ZodOptional<z.ZodObject<{
                fix: z.ZodOptional<z.ZodString>;
                host: z.ZodString;
                id: z.ZodString;
                labels: z.ZodRecord<z.ZodString, z.ZodString>;
                missing: z.ZodArray<z.ZodString>;
                problem: z.ZodString;
                values: z.ZodRecord<z.ZodString, z.ZodString>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "GET /api/runs/:id/undo": {
        reply: z.ZodObject<{
            commands: z.ZodArray<z.ZodObject<{
                command: z.ZodString;
                hosts: z.ZodArray<z.ZodString>;
            }, z.core.$strip>>;
            digest: z.ZodString;
            files: z.ZodArray<z.ZodObject<{
                action: z.ZodEnum<{
                    none: "none";
                    refuse: "refuse";
                    remove: "remove";
                    restore: "restore";
                }>;
                diff: z.ZodOptional<z.ZodString>;
                host: z.ZodString;
                path: z.ZodString;
                reason: z.ZodOptional<z.ZodString>;
                reasonCodes: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    code: z.ZodOptional<z.ZodString>;
                    params: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [
                        z.ZodString,
                        z.ZodNumber
                    ]>>>;
                    text: z.ZodString;
                }, z.core.$strip>>>;
                sudo: z.ZodOptional<z.ZodBoolean>;
                undone: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "GET /api/soul": {
        reply: z.ZodType<_$_evolver_learn0.Soul, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Soul, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/soul/history": {
        reply: z.ZodType<{
            items: _$_evolver_learn0.SoulRevision[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: _$_evolver_learn0.SoulRevision[];
        }, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/soul/stats": {
        reply: z.ZodObject<{
            byChannel: z.ZodRecord<z.ZodString, z.ZodObject<{
                failures: z.ZodInt;
                learningTokens: z.ZodInt;
                runs: z.ZodInt;
                runsWithTokens: z.ZodInt;
                steps: z.ZodInt;
                successRate: z.ZodNullable<z.ZodNumber>;
                successes: z.ZodInt;
                tokens: z.ZodInt;
                unknown: z.ZodInt;
            }, z.core.$strip>>;
            proficiency: z.ZodArray<z.ZodType<_$_evolver_learn0.ToolRate, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.ToolRate, unknown>>>;
            totals: z.ZodObject<{
                failures: z.ZodInt;
                learningTokens: z.ZodInt;
                runs: z.ZodInt;
                runsWithTokens: z.ZodInt;
                steps: z.ZodInt;
                successRate: z.ZodNullable<z.ZodNumber>;
                successes: z.ZodInt;
                tokens: z.ZodInt;
                unknown: z.ZodInt;
            }, z.core.$strip>;
        }, z.core.$strip>;
        role: "read";
        summary: string;
    };
    "GET /api/stats": {
        reply: z.ZodType<_$_evolver_learn0.Stats, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Stats, unknown>>;
        role: "read";
        summary: string;
    };
    "GET /api/whoami": {
        reply: z.ZodObject<{
            hosts: z.ZodArray<z.ZodString>;
            mode: z.ZodOptional<z.ZodEnum<{
                "read-only": "read-only";
                auto: "auto";
                balanced: "balanced";
                strict: "strict";
            }>>;
            model: z.ZodOptional<z.ZodString>;
            role: z.ZodEnum<{
                alert: "alert";
                operate: "operate";
                read: "read";
                record: "record";
            }>;
            scope: z.ZodString;
        }, z.core.$strip>;
        role: "read";
        summary: string;
    };
    "PATCH /api/memory/:id": {
        body: z.ZodObject<{
            patch: z.ZodObject<{
                avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    command: z.ZodString;
                    reason: z.ZodString;
                }, z.core.$strip>>>;
                cause: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                checkLacks: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                checkShows: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
                confirm: z.ZodOptional<z.ZodArray<z.ZodString>>;
                description: z.ZodOptional<z.ZodString>;
                errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                expect: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                host: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                instructions: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                labels: z.ZodOptional<z.ZodUnion<[
                    z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>,
                    z.ZodLiteral<"">
                ]>>;
                lookups: z.ZodOptional<z.ZodArray<z.ZodString>>;
                note: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                problem: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                problemZh: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                reason: z.ZodOptional<z.ZodString>;
                rule: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                text: z.ZodOptional<z.ZodString>;
                type: z.ZodOptional<z.ZodString>;
                value: z.ZodOptional<z.ZodString>;
            }, z.core.$strict>;
            version: z.ZodOptional<z.ZodInt>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_memory0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.RecordView, unknown>>;
        role: "operate";
        summary: string;
    };
    "PATCH /api/soul": {
        body: z.ZodObject<{
            antiPatterns: z.ZodOptional<z.ZodArray<z.ZodObject<{
                channel: z.ZodOptional<z.ZodString>;
                taskType: z.ZodOptional<z.ZodString>;
                text: z.ZodString;
            }, z.core.$strict>>>;
            identity: z.ZodOptional<z.ZodString>;
            principles: z.ZodOptional<z.ZodArray<z.ZodObject<{
                channel: z.ZodOptional<z.ZodString>;
                taskType: z.ZodOptional<z.ZodString>;
                text: z.ZodString;
            }, z.core.$strict>>>;
            version: z.ZodOptional<z.ZodInt>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Soul, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Soul, unknown>>;
        role: "operate";
        summary: string;
    };
    "POST /api/alerts": {
        body: z.ZodType<{
            alerts: {
                annotations?: Record<string, string> | null | undefined;
                endsAt?: null | string | undefined;
                labels: Record<string, string>;
                startsAt: string;
                status: "firing" | "resolved";
            }[];
            externalURL?: null | string | undefined;
            truncatedAlerts?: null | number | undefined;
            version: "4";
        }, {
            alerts: {
                annotations?: Record<string, string> | null | undefined;
                endsAt?: null | string | undefined;
                labels: Record<string, string>;
                startsAt: string;
                status: "firing" | "resolved";
            }[];
            externalURL?: null | string | undefined;
            truncatedAlerts?: null | number | undefined;
            version: "4";
        }, z.core.$ZodTypeInternals<{
            alerts: {
                annotations?: Record<string, string> | null | undefined;
                endsAt?: null | string | undefined;
                labels: Record<string, string>;
                startsAt: string;
                status: "firing" | "resolved";
            }[];
            externalURL?: null | string | undefined;
            truncatedAlerts?: null | number | undefined;
            version: "4";
        }, {
            alerts: {
                annotations?: Record<string, string> | null | undefined;
                endsAt?: null | string | undefined;
                labels: Record<string, string>;
                startsAt: string;
                status: "firing" | "resolved";
            }[];
            externalURL?: null | string | undefined;
            truncatedAlerts?: null | number | undefined;
            version: "4";
        }>>;
        reply: z.ZodType<{
            items: {
                host?: string | undefined;
                name: string;
                status: "dropped" | "duplicate" | "queued" | "resolved" | "unknown-host";
            }[];
        }, unknown, z.core.$ZodTypeInternals<{
            items: {
                host?: string | undefined;
                name: string;
                status: "dropped" | "duplicate" | "queued" | "resolved" | "unknown-host";
            }[];
        }, unknown>>;
        role: "alert";
        summary: string;
    };
    "POST /api/episodes": {
        body: z.ZodType<{
            answer?: string | undefined;
            applied?: undefined | {
                fixKey: string;
                host: string;
                lesson: string;
                result: "edited" | "failed" | "fixed" | "refused" | "unchecked" | "unconfirmed";
                targets: string[];
            }[];
            arm?: "shown" | "withheld" | undefined;
            channel?: string | undefined;
            check?: string | undefined;
            continues?: string | undefined;
            correction?: string | undefined;
            durationMs?: number | undefined;
            host?: string | undefined;
            id?: string | undefined;
            labels?: _$_evolver_core0.Labels | undefined;
            messages?: Record<string, unknown>[] | undefined;
            outcome?: undefined | {
                note?: string | undefined;
                source: "heuristic" | "model" | "user" | "verifier";
                status: "failure" | "success" | "unknown";
            };
            query?: string | undefined;
            relayed?: boolean | undefined;
            shown?: string[] | undefined;
            startedAt?: string | undefined;
            steps: {
                durationMs?: number | undefined;
                effect?: "change" | "read" | undefined;
                exitCode?: number | undefined;
                host?: string | undefined;
                hosts?: undefined | {
                    exitCode?: number | undefined;
                    host: string;
                    status: "failed" | "not-run" | "ok" | "unfinished";
                }[];
                input: _$_evolver_core0.JsonObject;
                notRun?: boolean | undefined;
                ok: boolean;
                output?: string | undefined;
                refused?: undefined | {
                    by: "operator" | "policy";
                    reason?: string | undefined;
                };
                tool: string;
                via?: string | undefined;
            }[];
            usage?: undefined | {
                cachedTokens?: number | undefined;
                inputTokens: number;
                outputTokens: number;
            };
        }, {
            answer?: null | string | undefined;
            applied?: null | undefined | {
                fixKey: string;
                host: string;
                lesson: string;
                result: "edited" | "failed" | "fixed" | "refused" | "unchecked" | "unconfirmed";
                targets: string[];
            }[];
            arm?: "shown" | "withheld" | null | undefined;
            channel?: null | string | undefined;
            check?: null | string | undefined;
            continues?: null | string | undefined;
            correction?: null | string | undefined;
            durationMs?: null | number | undefined;
            host?: null | string | undefined;
            id?: null | number | string | undefined;
            labels?: Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined;
            messages?: Record<string, unknown>[] | null | undefined;
            outcome?: null | undefined | {
                note?: null | string | undefined;
                source?: "heuristic" | "model" | "user" | "verifier" | null | undefined;
                status: "failure" | "success" | "unknown";
            };
            query?: null | string | undefined;
            relayed?: boolean | null | undefined;
            shown?: null | string[] | undefined;
            startedAt?: null | number | string | undefined;
            steps?: null | undefined | {
                durationMs?: null | number | undefined;
                effect?: "change" | "read" | null | undefined;
                exitCode?: null | number | undefined;
                host?: null | string | undefined;
                hosts?: null | undefined | {
                    exitCode?: null | number | undefined;
                    host: string;
                    status: "failed" | "not-run" | "ok" | "unfinished";
                }[];
                input?: null | object | string | undefined;
                notRun?: boolean | null | undefined;
                ok?: boolean | null | undefined;
                output?: null | string | undefined;
                refused?: null | undefined | {
                    by: "operator" | "policy";
                    reason?: null | string | undefined;
                };
                tool?: null | string | undefined;
                via?: null | string | undefined;
            }[];
            usage?: null | undefined | {
                cachedTokens?: null | number | undefined;
                inputTokens: number;
                outputTokens: number;
            };
        }, z.core.$ZodTypeInternals<{
            answer?: string | undefined;
            applied?: undefined | {
                fixKey: string;
                host: string;
                lesson: string;
                result: "edited" | "failed" | "fixed" | "refused" | "unchecked" | "unconfirmed";
                targets: string[];
            }[];
            arm?: "shown" | "withheld" | undefined;
            channel?: string | undefined;
            check?: string | undefined;
            continues?: string | undefined;
            correction?: string | undefined;
            durationMs?: number | undefined;
            host?: string | undefined;
            id?: string | undefined;
            labels?: _$_evolver_core0.Labels | undefined;
            messages?: Record<string, unknown>[] | undefined;
            outcome?: undefined | {
                note?: string | undefined;
                source: "heuristic" | "model" | "user" | "verifier";
                status: "failure" | "success" | "unknown";
            };
            query?: string | undefined;
            relayed?: boolean | undefined;
            shown?: string[] | undefined;
            startedAt?: string | undefined;
            steps: {
                durationMs?: number | undefined;
                effect?: "change" | "read" | undefined;
                exitCode?: number | undefined;
                host?: string | undefined;
                hosts?: undefined | {
                    exitCode?: number | undefined;
                    host: string;
                    status: "failed" | "not-run" | "ok" | "unfinished";
                }[];
                input: _$_evolver_core0.JsonObject;
                notRun?: boolean | undefined;
                ok: boolean;
                output?: string | undefined;
                refused?: undefined | {
                    by: "operator" | "policy";
                    reason?: string | undefined;
                };
                tool: string;
                via?: string | undefined;
            }[];
            usage?: undefined | {
                cachedTokens?: number | undefined;
                inputTokens: number;
                outputTokens: number;
            };
        }, {
            answer?: null | string | undefined;
            applied?: null | undefined | {
                fixKey: string;
                host: string;
                lesson: string;
                result: "edited" | "failed" | "fixed" | "refused" | "unchecked" | "unconfirmed";
                targets: string[];
            }[];
            arm?: "shown" | "withheld" | null | undefined;
            channel?: null | string | undefined;
            check?: null | string | undefined;
            continues?: null | string | undefined;
            correction?: null | string | undefined;
            durationMs?: null | number | undefined;
            host?: null | string | undefined;
            id?: null | number | string | undefined;
            labels?: Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined;
            messages?: Record<string, unknown>[] | null | undefined;
            outcome?: null | undefined | {
                note?: null | string | undefined;
                source?: "heuristic" | "model" | "user" | "verifier" | null | undefined;
                status: "failure" | "success" | "unknown";
            };
            query?: null | string | undefined;
            relayed?: boolean | null | undefined;
            shown?: null | string[] | undefined;
            startedAt?: null | number | string | undefined;
            steps?: null | undefined | {
                durationMs?: null | number | undefined;
                effect?: "change" | "read" | null | undefined;
                exitCode?: null | number | undefined;
                host?: null | string | undefined;
                hosts?: null | undefined | {
                    exitCode?: null | number | undefined;
                    host: string;
                    status: "failed" | "not-run" | "ok" | "unfinished";
                }[];
                input?: null | object | string | undefined;
                notRun?: boolean | null | undefined;
                ok?: boolean | null | undefined;
                output?: null | string | undefined;
                refused?: null | undefined | {
                    by: "operator" | "policy";
                    reason?: null | string | undefined;
                };
                tool?: null | string | undefined;
                via?: null | string | undefined;
            }[];
            usage?: null | undefined | {
                cachedTokens?: null | number | undefined;
                inputTokens: number;
                outputTokens: number;
            };
        }>>;
        reply: z.ZodObject<{
            conflict: z.ZodOptional<z.ZodBoolean>;
            duplicate: z.ZodBoolean;
            id: z.ZodString;
            tasks: z.ZodOptional<z.ZodArray<z.ZodObject<{
                conflict: z.ZodOptional<z.ZodBoolean>;
                duplicate: z.ZodBoolean;
                id: z.ZodString;
            }, z.core.$strip>>>;
        }, z.core.$strip>;
        role: "record";
        summary: string;
    };
    "POST /api/episodes/:id/feedback": {
        body: z.ZodObject<{
            note: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            source: z.ZodOptional<z.ZodPreprocess<z.ZodEnum<{
                heuristic: "heuristic";
                model: "model";
                user: "user";
                verifier: "verifier";
            }>, "heuristic" | "model" | "user" | "verifier">>;
            status: z.ZodPreprocess<z.ZodEnum<{
                failure: "failure";
                success: "success";
                unknown: "unknown";
            }>, "failure" | "success" | "unknown">;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            changed: z.ZodBoolean;
            episode: z.ZodType<_$_evolver_learn0.EpisodeView, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.EpisodeView, unknown>>;
        }, z.core.$strip>;
        role: "record";
        summary: string;
    };
    "POST /api/episodes/retry": {
        reply: z.ZodObject<{
            queued: z.ZodInt;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/import": {
        body: z.ZodRecord<z.ZodString, z.ZodUnknown>;
        lines: "body";
        query: z.ZodObject<{
            replace: z.ZodOptional<z.ZodEnum<{
                false: "false";
                true: "true";
            }>>;
        }, z.core.$strip>;
        reply: z.ZodType<_$_evolver_learn0.ImportReport, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.ImportReport, unknown>>;
        role: "operate";
        summary: string;
    };
    "POST /api/import/file": {
        body: z.ZodRecord<z.ZodString, z.ZodUnknown>;
        lines: "body";
        query: z.ZodObject<{
            name: z.ZodString;
            replace: z.ZodOptional<z.ZodEnum<{
                false: "false";
                true: "true";
            }>>;
        }, z.core.$strip>;
        reply: z.ZodObject<{
            episodes: z.ZodInt;
            firstProblems: z.ZodArray<z.ZodObject<{
                field: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodInt>;
                message: z.ZodString;
            }, z.core.$strip>>;
            formats: z.ZodArray<z.ZodString>;
            kept: z.ZodInt;
            problems: z.ZodInt;
            records: z.ZodInt;
            skipped: z.ZodInt;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/memory": {
        body: z.ZodDiscriminatedUnion<[
            z.ZodObject<{
                attribute: z.ZodOptional<z.ZodString>;
                host: z.ZodOptional<z.ZodString>;
                kind: z.ZodLiteral<"fact">;
                subject: z.ZodOptional<z.ZodString>;
                text: z.ZodString;
                user: z.ZodOptional<z.ZodString>;
                value: z.ZodOptional<z.ZodString>;
            }, z.core.$strict>,
            z.ZodObject<{
                avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    command: z.ZodString;
                    reason: z.ZodString;
                }, z.core.$strip>>>;
                cause: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                checkLacks: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                checkShows: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
                confirm: z.ZodOptional<z.ZodArray<z.ZodString>>;
                errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                expect: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                host: z.ZodOptional<z.ZodString>;
                kind: z.ZodLiteral<"lesson">;
                labels: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
                    z.ZodString,
                    z.ZodNumber,
                    z.ZodBoolean
                ]>>>>, z.ZodTransform<_$_evolver_core0.Labels, Record<string, boolean | null | number | string | undefined>>>>, Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined>>;
                lookups: z.ZodOptional<z.ZodArray<z.ZodString>>;
                note: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                problem: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                problemZh: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                tasks: z.ZodArray<z.ZodString>;
                type: z.ZodOptional<z.ZodString>;
            }, z.core.$strict>,
            z.ZodObject<{
                avoid: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    command: z.ZodString;
                    reason: z.ZodString;
                }, z.core.$strip>>>;
                cause: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                checkLacks: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                checkShows: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                checks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                commands: z.ZodOptional<z.ZodArray<z.ZodString>>;
                confirm: z.ZodOptional<z.ZodArray<z.ZodString>>;
                description: z.ZodString;
                errors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                expect: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                instructions: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                kind: z.ZodLiteral<"skill">;
                name: z.ZodString;
                tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
                type: z.ZodOptional<z.ZodString>;
            }, z.core.$strict>,
            z.ZodObject<{
                command: z.ZodOptional<z.ZodString>;
                host: z.ZodOptional<z.ZodString>;
                kind: z.ZodLiteral<"preference">;
                labels: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
                    z.ZodString,
                    z.ZodNumber,
                    z.ZodBoolean
                ]>>>>, z.ZodTransform<_$_evolver_core0.Labels, Record<string, boolean | null | number | string | undefined>>>>, Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined>>;
                reason: z.ZodOptional<z.ZodString>;
                rule: z.ZodOptional<z.ZodOptional<z.ZodString>>;
                tasks: z.ZodOptional<z.ZodArray<z.ZodString>>;
            }, z.core.$strict>,
            z.ZodObject<{
                kind: z.ZodLiteral<"host">;
                name: z.ZodString;
            }, z.core.$strict>
        ], "kind">;
        query: z.ZodObject<{
            replace: z.ZodOptional<z.ZodEnum<{
                false: "false";
                true: "true";
            }>>;
        }, z.core.$strip>;
        reply: z.ZodType<_$_evolver_memory0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.RecordView, unknown>>;
        role: "operate";
        summary: string;
    };
    "POST /api/memory/:id/pin": {
        body: z.ZodObject<{
            pinned: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_memory0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.RecordView, unknown>>;
        role: "operate";
        summary: string;
    };
    "POST /api/memory/:id/rollback": {
        body: z.ZodObject<{
            from: z.ZodOptional<z.ZodInt>;
            version: z.ZodOptional<z.ZodInt>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_memory0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.RecordView, unknown>>;
        role: "operate";
        summary: string;
    };
    "POST /api/proposals/:id/review": {
        body: z.ZodObject<{
            decision: z.ZodEnum<{
                approve: "approve";
                reject: "reject";
            }>;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/recall": {
        body: z.ZodObject<{
            channel: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            error: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            exclude: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodString>>, null | string[] | undefined>>;
            host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            labels: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
                z.ZodString,
                z.ZodNumber,
                z.ZodBoolean
            ]>>>>, z.ZodTransform<_$_evolver_core0.Labels, Record<string, boolean | null | number | string | undefined>>>>, Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined>>;
            language: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodEnum<{
                en: "en";
                zh: "zh";
            }>>, "en" | "zh" | null | undefined>>;
            query: z.ZodString;
            spent: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodNumber>, null | number | undefined>>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_core0.Recall, unknown, z.core.$ZodTypeInternals<_$_evolver_core0.Recall, unknown>>;
        role: "read";
        summary: string;
    };
    "POST /api/reflect": {
        reply: z.ZodType<_$_evolver_learn0.Reflection, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Reflection, unknown>>;
        role: "operate";
        summary: string;
    };
    "POST /api/remember": {
        body: z.ZodObject<{
            host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            text: z.ZodString;
            user: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_memory0.RecordView, unknown, z.core.$ZodTypeInternals<_$_evolver_memory0.RecordView, unknown>>;
        role: "record";
        summary: string;
    };
    "POST /api/reset": {
        body: z.ZodObject<{
            scope: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/runs": {
        body: z.ZodObject<{
            continues: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            group: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            hosts: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodArray<z.ZodString>>, null | string[] | undefined>>;
            labels: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
                z.ZodString,
                z.ZodNumber,
                z.ZodBoolean
            ]>>>>, z.ZodTransform<_$_evolver_core0.Labels, Record<string, boolean | null | number | string | undefined>>>>, Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined>>;
            language: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodEnum<{
                en: "en";
                zh: "zh";
            }>>, "en" | "zh" | null | undefined>>;
            query: z.ZodString;
            verify: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            alert: z.ZodOptional<z.ZodObject<{
                annotations: z.ZodRecord<z.ZodString, z.ZodString>;
                host: z.ZodString;
                labels: z.ZodRecord<z.ZodString, z.ZodString>;
                name: z.ZodString;
                startsAt: z.ZodString;
            }, z.core.$strip>>;
            approval: z.ZodOptional<z.ZodObject<{
                expiresAt: z.ZodISODateTime;
                request: z.ZodType<_$_evolver_core0.ApprovalRequest, unknown, z.core.$ZodTypeInternals<_$_evolver_core0.ApprovalRequest, unknown>>;
            }, z.core.$strip>>;
            channel: z.ZodString;
            continues: z.ZodOptional<z.ZodString>;
            end: z.ZodOptional<z.ZodObject<{
                at: z.ZodISODateTime;
                outcome: z.ZodObject<{
                    note: z.ZodOptional<z.ZodString>;
                    source: z.ZodEnum<{
                        heuristic: "heuristic";
                        model: "model";
                        user: "user";
                        verifier: "verifier";
                    }>;
                    status: z.ZodEnum<{
                        failure: "failure";
                        success: "success";
                        unknown: "unknown";
                    }>;
                }, z.core.$strip>;
                recorded: z.ZodBoolean;
                stop: z.ZodEnum<{
                    aborted: "aborted";
                    answered: "answered";
                    error: "error";
                    loop: "loop";
                    refusal: "refusal";
                    steps: "steps";
                    time: "time";
                    tokens: "tokens";
                }>;
                usage: z.ZodObject<{
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                }, z.core.$strip>;
            }, z.core.$strip>>;
            host: z.ZodString;
            hosts: z.ZodArray<z.ZodString>;
            id: z.ZodString;
            interrupted: z.ZodOptional<z.ZodEnum<{
                crash: "crash";
                shutdown: "shutdown";
            }>>;
            kept: z.ZodOptional<z.ZodObject<{
                records: z.ZodArray<z.ZodString>;
                runs: z.ZodArray<z.ZodString>;
                takenBack: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>>;
            labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            learned: z.ZodOptional<z.ZodObject<{
                changes: z.ZodArray<z.ZodObject<{
                    change: z.ZodEnum<{
                        blamed: "blamed";
                        confirmed: "confirmed";
                        created: "created";
                        proposed: "proposed";
                        updated: "updated";
                    }>;
                    id: z.ZodString;
                    kind: z.ZodString;
                }, z.core.$strip>>;
                summary: z.ZodString;
                usage: z.ZodObject<{
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                }, z.core.$strip>;
            }, z.core.$strip>>;
            query: z.ZodString;
            startedAt: z.ZodISODateTime;
            state: z.ZodEnum<{
                ended: "ended";
                running: "running";
                waiting: "waiting";
            }>;
            thread: z.ZodString;
            verify: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/runs/:id/answer": {
        body: z.ZodObject<{
            answer: z.ZodDiscriminatedUnion<[
                z.ZodObject<{
                    decision: z.ZodEnum<{
                        always: "always";
                        once: "once";
                        reads: "reads";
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
            approvalId: z.ZodString;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/runs/:id/cancel": {
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/runs/:id/take-back": {
        reply: z.ZodObject<{
            ok: z.ZodLiteral<true>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/runs/:id/undo": {
        body: z.ZodObject<{
            digest: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            files: z.ZodArray<z.ZodObject<{
                action: z.ZodEnum<{
                    none: "none";
                    refuse: "refuse";
                    remove: "remove";
                    restore: "restore";
                }>;
                diff: z.ZodOptional<z.ZodString>;
                host: z.ZodString;
                path: z.ZodString;
                reason: z.ZodOptional<z.ZodString>;
                reasonCodes: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    code: z.ZodOptional<z.ZodString>;
                    params: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [
                        z.ZodString,
                        z.ZodNumber
                    ]>>>;
                    text: z.ZodString;
                }, z.core.$strip>>>;
                sudo: z.ZodOptional<z.ZodBoolean>;
                undone: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/runs/apply": {
        body: z.ZodObject<{
            digest: z.ZodOptional<z.ZodString>;
            host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            labels: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
                z.ZodString,
                z.ZodNumber,
                z.ZodBoolean
            ]>>>>, z.ZodTransform<_$_evolver_core0.Labels, Record<string, boolean | null | number | string | undefined>>>>, Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined>>;
            language: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodEnum<{
                en: "en";
                zh: "zh";
            }>>, "en" | "zh" | null | undefined>>;
            lesson: z.ZodString;
            values: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        }, z.core.$strict>;
        reply: z.ZodObject<{
            alert: z.ZodOptional<z.ZodObject<{
                annotations: z.ZodRecord<z.ZodString, z.ZodString>;
                host: z.ZodString;
                labels: z.ZodRecord<z.ZodString, z.ZodString>;
                name: z.ZodString;
                startsAt: z.ZodString;
            }, z.core.$strip>>;
            approval: z.ZodOptional<z.ZodObject<{
                expiresAt: z.ZodISODateTime;
                request: z.ZodType<_$_evolver_core0.ApprovalRequest, unknown, z.core.$ZodTypeInternals<_$_evolver_core0.ApprovalRequest, unknown>>;
            }, z.core.$strip>>;
            channel: z.ZodString;
            continues: z.ZodOptional<z.ZodString>;
            end: z.ZodOptional<z.ZodObject<{
                at: z.ZodISODateTime;
                outcome: z.ZodObject<{
                    note: z.ZodOptional<z.ZodString>;
                    source: z.ZodEnum<{
                        heuristic: "heuristic";
                        model: "model";
                        user: "user";
                        verifier: "verifier";
                    }>;
                    status: z.ZodEnum<{
                        failure: "failure";
                        success: "success";
                        unknown: "unknown";
                    }>;
                }, z.core.$strip>;
                recorded: z.ZodBoolean;
                stop: z.ZodEnum<{
                    aborted: "aborted";
                    answered: "answered";
                    error: "error";
                    loop: "loop";
                    refusal: "refusal";
                    steps: "steps";
                    time: "time";
                    tokens: "tokens";
                }>;
                usage: z.ZodObject<{
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                }, z.core.$strip>;
            }, z.core.$strip>>;
            host: z.ZodString;
            hosts: z.ZodArray<z.ZodString>;
            id: z.ZodString;
            interrupted: z.ZodOptional<z.ZodEnum<{
                crash: "crash";
                shutdown: "shutdown";
            }>>;
            kept: z.ZodOptional<z.ZodObject<{
                records: z.ZodArray<z.ZodString>;
                runs: z.ZodArray<z.ZodString>;
                takenBack: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>>;
            labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
            learned: z.ZodOptional<z.ZodObject<{
                changes: z.ZodArray<z.ZodObject<{
                    change: z.ZodEnum<{
                        blamed: "blamed";
                        confirmed: "confirmed";
                        created: "created";
                        proposed: "proposed";
                        updated: "updated";
                    }>;
                    id: z.ZodString;
                    kind: z.ZodString;
                }, z.core.$strip>>;
                summary: z.ZodString;
                usage: z.ZodObject<{
                    cachedTokens: z.ZodOptional<z.ZodInt>;
                    inputTokens: z.ZodInt;
                    outputTokens: z.ZodInt;
                }, z.core.$strip>;
            }, z.core.$strip>>;
            query: z.ZodString;
            startedAt: z.ZodISODateTime;
            state: z.ZodEnum<{
                ended: "ended";
                running: "running";
                waiting: "waiting";
            }>;
            thread: z.ZodString;
            verify: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>;
        role: "operate";
        summary: string;
    };
    "POST /api/runs/plan": {
        body: z.ZodObject<{
            host: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodString>, null | string | undefined>>;
            labels: z.ZodOptional<z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [
                z.ZodString,
                z.ZodNumber,
                z.ZodBoolean
            ]>>>>, z.ZodTransform<_$_evolver_core0.Labels, Record<string, boolean | null | number | string | undefined>>>>, Partial<Record<string, boolean | null | number | string | undefined>> | null | undefined>>;
            lesson: z.ZodString;
            values: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        }, z.core.$strict>;
        reply: z.ZodDiscriminatedUnion<[
            z.ZodObject<{
                checkLacks: z.ZodOptional<z.ZodString>;
                checkShows: z.ZodOptional<z.ZodString>;
                checks: z.ZodArray<z.ZodString>;
                confirm: z.ZodArray<z.ZodString>;
                confirmShows: z.ZodArray<z.ZodString>;
                digest: z.ZodString;
                fix: z.ZodString;
                id: z.ZodString;
                note: z.ZodOptional<z.ZodString>;
                presets: z.ZodArray<z.ZodObject<{
                    examples: z.ZodArray<z.ZodString>;
                    look: z.ZodOptional<z.ZodString>;
                    name: z.ZodString;
                }, z.core.$strip>>;
                problem: z.ZodString;
                slots: z.ZodArray<z.ZodObject<{
                    examples: z.ZodArray<z.ZodString>;
                    look: z.ZodOptional<z.ZodString>;
                    name: z.ZodString;
                }, z.core.$strip>>;
                status: z.ZodLiteral<"ready">;
            }, z.core.$loose>,
            z.ZodObject<{
                id: z.ZodString;
                message: z.ZodString;
                missing: z.ZodArray<z.ZodObject<{
                    examples: z.ZodArray<z.ZodString>;
                    look: z.ZodOptional<z.ZodString>;
                    name: z.ZodString;
                }, z.core.$strip>>;
                presets: z.ZodArray<z.ZodObject<{
                    examples: z.ZodArray<z.ZodString>;
                    look: z.ZodOptional<z.ZodString>;
                    name: z.ZodString;
                }, z.core.$strip>>;
                problem: z.ZodString;
                slots: z.ZodArray<z.ZodObject<{
                    examples: z.ZodArray<z.ZodString>;
                    look: z.ZodOptional<z.ZodString>;
                    name: z.ZodString;
                }, z.core.$strip>>;
                status: z.ZodEnum<{
                    "bad-values": "bad-values";
                    "needs-values": "needs-values";
                }>;
                unfit: z.ZodArray<z.ZodObject<{
                    reason: z.ZodObject<{
                        code: z.ZodOptional<z.ZodString>;
                        params: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [
                            z.ZodString,
                            z.ZodNumber
                        ]>>>;
                        text: z.ZodString;
                    }, z.core.$strip>;
                    slot: z.ZodString;
                }, z.core.$strip>>;
            }, z.core.$strip>,
            z.ZodObject<{
                id: z.ZodString;
                message: z.ZodString;
                reason: z.ZodObject<{
                    code: z.ZodOptional<z.ZodString>;
                    params: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [
                        z.ZodString,
                        z.ZodNumber
                    ]>>>;
                    text: z.ZodString;
                }, z.core.$strip>;
                status: z.ZodLiteral<"refused">;
            }, z.core.$strip>
        ], "status">;
        role: "operate";
        summary: string;
    };
    "POST /api/soul/rollback": {
        body: z.ZodObject<{
            from: z.ZodOptional<z.ZodInt>;
            version: z.ZodOptional<z.ZodInt>;
        }, z.core.$strict>;
        reply: z.ZodType<_$_evolver_learn0.Soul, unknown, z.core.$ZodTypeInternals<_$_evolver_learn0.Soul, unknown>>;
        role: "operate";
        summary: string;
    };
};
declare const run: z.ZodObject<{
    alert: z.ZodOptional<z.ZodObject<{
        annotations: z.ZodRecord<z.ZodString, z.ZodString>;
        host: z.ZodString;
        labels: z.ZodRecord<z.ZodString, z.ZodString>;
        name: z.ZodString;
        startsAt: z.ZodString;
    }, z.core.$strip>>;
    approval: z.ZodOptional<z.ZodObject<{
        expiresAt: z.ZodISODateTime;
        request: z.ZodType<ApprovalRequest, unknown, z.core.$ZodTypeInternals<ApprovalRequest, unknown>>;
    }, z.core.$strip>>;
    channel: z.ZodString;
    continues: z.ZodOptional<z.ZodString>;
    end: z.ZodOptional<z.ZodObject<{
        at: z.ZodISODateTime;
        outcome: z.ZodObject<{
            note: z.ZodOptional<z.ZodString>;
            source: z.ZodEnum<{
                heuristic: "heuristic";
                model: "model";
                user: "user";
                verifier: "verifier";
            }>;
            status: z.ZodEnum<{
                failure: "failure";
                success: "success";
                unknown: "unknown";
            }>;
        }, z.core.$strip>;
        recorded: z.ZodBoolean;
        stop: z.ZodEnum<{
            aborted: "aborted";
            answered: "answered";
            error: "error";
            loop: "loop";
            refusal: "refusal";
            steps: "steps";
            time: "time";
            tokens: "tokens";
        }>;
        usage: z.ZodObject<{
            cachedTokens: z.ZodOptional<z.ZodInt>;
            inputTokens: z.ZodInt;
            outputTokens: z.ZodInt;
        }, z.core.$strip>;
    }, z.core.$strip>>;
    host: z.ZodString;
    hosts: z.ZodArray<z.ZodString>;
    id: z.ZodString;
    interrupted: z.ZodOptional<z.ZodEnum<{
        crash: "crash";
        shutdown: "shutdown";
    }>>;
    kept: z.ZodOptional<z.ZodObject<{
        records: z.ZodArray<z.ZodString>;
        runs: z.ZodArray<z.ZodString>;
        takenBack: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
    labels: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    learned: z.ZodOptional<z.ZodObject<{
        changes: z.ZodArray<z.ZodObject<{
            change: z.ZodEnum<{
                blamed: "blamed";
                confirmed: "confirmed";
                created: "created";
                proposed: "proposed";
                updated: "updated";
            }>;
            id: z.ZodString;
            kind: z.ZodString;
        }, z.core.$strip>>;
        summary: z.ZodString;
        usage: z.ZodObject<{
            cachedTokens: z.ZodOptional<z.ZodInt>;
            inputTokens: z.ZodInt;
            outputTokens: z.ZodInt;
        }, z.core.$strip>;
    }, z.core.$strip>>;
    query: z.ZodString;
    startedAt: z.ZodISODateTime;
    state: z.ZodEnum<{
        ended: "ended";
        running: "running";
        waiting: "waiting";
    }>;
    thread: z.ZodString;
    verify: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
declare const runEntry: z.ZodObject<{
    at: z.ZodISODateTime;
    event: z.ZodType<RunEvent>;
    seq: z.ZodInt;
}, z.core.$strip>;
type Api = {
    [Name in RouteName]: {
        body: Routes[Name] extends {
            body: infer Schema;
        } ? z.input<Schema> : undefined;
        query: Routes[Name] extends {
            query: infer Schema;
        } ? z.input<Schema> : undefined;
        reply: z.output<Routes[Name]["reply"]>;
    };
};
type ClientMessage = z.input<typeof clientMessage>;
type Failure = z.output<typeof failure>;
type Identity = z.output<typeof identity>;
type Role = (typeof ROLES)[number];
type RouteName = keyof Routes;
type Routes = typeof routes;
type Run = z.output<typeof run>;
type RunEntry = z.output<typeof runEntry>;
type RunEvent = AgentEvent | Extract<LearningEvent, {
    type: "learned" | "set-aside";
}>;
type ServerMessage = ({
    runId: string;
    type: "event";
} & RunEntry) | {
    code: string;
    message: string;
    ref?: string;
    type: "error";
} | {
    identity: Identity;
    next?: string;
    runs: Run[];
    type: "ready";
} | {
    ref?: string;
    runId: string;
    type: "ok";
} | {
    run: Run;
    type: "run";
};
export {
    Api,
    ClientMessage,
    Failure,
    Identity,
    Role,
    Run,
    RunEntry,
    RunEvent,
    ServerMessage,
};
