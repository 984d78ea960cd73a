import type { LearningEvent, RecordChange, Usage } from "@evolver/core";
import type { Book } from "@evolver/memory/internal";
import type { Finding, Study } from "../api/stage.ts";
import { orderIn, type Page, putPage, type Seen, seenKey } from "../episodes/journal.ts";
import { learnedFrom } from "../forgetting/sources.ts";
import { SPENDING, type Spending } from "../model/guard.ts";
import { okOf } from "../runs/outcome.ts";
import { respectCorrections } from "./correction.ts";
import { openEdge, openUse } from "./counters.ts";
import type { Entry } from "./entry.ts";
import { applyFact } from "./facts.ts";
import { applyHost } from "./hosts.ts";
import { settle, triedRecord } from "./ledger.ts";
import { applyAcquittal, applyLesson, blamedLesson, repeatsForgotten, taskOf } from "./lessons.ts";
import { applyPreference } from "./preferences.ts";
import { distil } from "./skills.ts";
import { summarise } from "./summary.ts";

/** A host comes before the lesson that notes its platform, and a run's own lesson before other evidence for it. */
const ORDER: Finding["kind"][] = [
  "host",
  "lesson",
  "trial",
  "blame",
  "acquittal",
  "fact",
  "preference",
  "edge",
  "use",
  "skill",
];

export interface Thought {
  study: Study;
  /** What the model cost. */
  usage: Usage;
}

/**
 * The last step of learning. It reads and writes only through the book, so that the findings, the counts and the
 * mark that the episode is learned go into one commit, and a conflict repeats nothing but this.
 */
export async function applyStudy(
  book: Book,
  key: string,
  page: Page,
  { study, usage }: Thought,
  corrected?: Entry,
): Promise<Extract<LearningEvent, { type: "learned" }>> {
  const { transaction } = book;
  const application = new Application(
    book,
    study,
    newEntry(book, key, page, { study, usage }, corrected),
    await repeatsForgotten(book, study),
  );
  for (const kind of ORDER)
    for (const finding of study.findings) if (finding.kind === kind) await application.apply(finding);
  const { entry, changes: made, forgotten } = await application.finish();
  // What an episode created stays its creation when feedback has it learned again.
  const created = page.learned?.changes.filter(({ change }) => change === "created") ?? [];
  const changes = made.map((change) => created.find(({ id }) => id === change.id) ?? change);

  const learned = { summary: summarise(study, changes), changes, usage: page.learned?.usage ?? usage };
  const seen = await transaction.get<Seen>(seenKey(page.id));
  transaction.put(seenKey(page.id), { ...seen, id: page.id, key, entry } satisfies Seen);
  // The text of something forgotten must not come back in an episode either, unless another record came from it.
  if (forgotten && learnedFrom(changes).length === 0) await transaction.delete(key);
  else putPage(transaction, key, { ...page, state: "learned", leaseUntil: undefined, error: undefined, learned });
  await spend(book, usage);
  return { type: "learned", episodeId: page.id, ...learned, outcome: study.outcome };
}

function newEntry(
  book: Book,
  key: string,
  { id, at, episode }: Page,
  { study, usage }: Thought,
  corrected: Entry | undefined,
): Entry {
  return {
    id,
    at,
    order: corrected?.order ?? orderIn(key),
    learnedAt: corrected?.learnedAt ?? book.now,
    revision: corrected ? corrected.revision + 1 : 0,
    outcome: { status: study.outcome.status, source: study.outcome.source },
    type: study.type,
    channel: episode.channel ?? "default",
    arm: episode.arm,
    steps: episode.steps.length,
    tokens: (episode.usage?.inputTokens ?? 0) + (episode.usage?.outputTokens ?? 0),
    learningTokens: corrected?.learningTokens ?? usage.inputTokens + usage.outputTokens,
    efficiency: study.efficiency,
    trials: [],
    edges: [],
    uses: [],
  };
}

async function spend({ transaction, now }: Book, { inputTokens, outputTokens }: Usage): Promise<void> {
  if (inputTokens + outputTokens === 0) return;
  const day = now.slice(0, 10);
  const before = await transaction.get<Spending>(SPENDING);
  transaction.put(SPENDING, { day, tokens: (before?.day === day ? before.tokens : 0) + inputTokens + outputTokens });
}

/** Turns one episode's findings into changed records and an entry. */
class Application {
  readonly #book: Book;
  readonly #study: Study;
  readonly #entry: Entry;
  readonly #changes = new Map<string, RecordChange>();
  readonly #lessons: string[] = [];
  #distils = false;
  #forgotten: boolean;

  constructor(book: Book, study: Study, entry: Entry, forgotten: boolean) {
    this.#forgotten = forgotten;
    this.#book = book;
    this.#study = study;
    this.#entry = entry;
  }

  async apply(finding: Finding): Promise<void> {
    const [book, study] = [this.#book, this.#study];
    const { id, at, edges, uses } = this.#entry;
    switch (finding.kind) {
      case "host": {
        // A forgotten fix must not come back as the name of a program.
        const programs = this.#forgotten ? [] : finding.seen.programs;
        return this.#note(await applyHost(book, finding.name, { ...finding.seen, programs }, at, id));
      }
      case "lesson": {
        const { change, tried } = await applyLesson(book, study, finding);
        this.#note(change);
        if (tried === undefined) return;
        this.#lessons.push(tried);
        return this.#try(tried, "lesson", finding.ok, finding.host);
      }
      case "trial": {
        const shown = await triedRecord(book, finding.recordId);
        const origin =
          shown?.kind === "skill" && shown.lesson !== undefined ? await triedRecord(book, shown.lesson) : undefined;
        const target = origin ?? shown;
        return target && this.#try(target.id, target.kind, finding.ok, study.episode.host);
      }
      case "blame": {
        const lesson = await blamedLesson(book, study, finding.commands);
        return lesson && this.#try(lesson.id, "lesson", false, finding.host);
      }
      case "acquittal":
        return this.#note(await applyAcquittal(book, study, finding.commands));
      case "fact":
        return this.#note(await applyFact(book, { ...finding, confirmedAt: at }, "learner", id));
      case "preference":
        return this.#note(await applyPreference(book, finding, taskOf(study.episode), at, id));
      case "edge": {
        if (this.#forgotten) return;
        const edge = await openEdge(book.transaction, finding);
        if (!edges.some((known) => known.id === edge)) edges.push({ id: edge, ...this.#result(finding.ok) });
        return;
      }
      case "use": {
        if (this.#forgotten) return;
        const useId = await openUse(book.transaction, finding);
        const use = uses.find((known) => known.id === useId) ?? { id: useId, successes: 0, failures: 0 };
        if (!uses.includes(use)) uses.push(use);
        use[finding.ok ? "successes" : "failures"]++;
        return;
      }
      case "skill":
        this.#distils = true;
    }
  }

  /** Counts the entry. Skills come after that, since they depend on the counts. */
  async finish(): Promise<{ entry: Entry; changes: RecordChange[]; forgotten: boolean }> {
    await respectCorrections(this.#book, this.#study, this.#entry);
    await settle(this.#book, this.#entry);
    for (const id of this.#distils ? this.#lessons : []) this.#note(await distil(this.#book, id));
    return { entry: this.#entry, changes: [...this.#changes.values()], forgotten: this.#forgotten };
  }

  /** An episode is one trial of a record, however many findings name it. */
  #try(record: string, kind: string, ok: boolean | null, host: string | undefined): void {
    if (this.#entry.trials.some((trial) => trial.record === record)) return;
    this.#entry.trials.push({ record, host, ...this.#result(ok) });
    const change = this.#changes.get(record)?.change ?? "confirmed";
    this.#changes.set(record, { id: record, kind, change: ok === false && change !== "created" ? "blamed" : change });
  }

  #result(ok: boolean | null): { ok: boolean | null; follows: boolean } {
    return { ok, follows: ok === okOf(this.#study.outcome) };
  }

  #note(change: RecordChange | "forgotten" | undefined): void {
    if (change === "forgotten") this.#forgotten = true;
    else if (change && !this.#changes.has(change.id)) this.#changes.set(change.id, change);
  }
}
