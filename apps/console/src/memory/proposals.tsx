import type { Proposal } from "@evolver/learn";
import { Check, ClipboardCheck, Sparkles, X } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead, useWrite } from "../api/queries.ts";
import { isConflict } from "../api/request.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { Prose } from "../ui/code.tsx";
import { DecisionButton, useJustReplaced } from "../ui/decision.tsx";
import { Badge, Time } from "../ui/marks.tsx";
import { Empty, Failure, Loaded, Notice } from "../ui/states.tsx";
import { labelOf } from "../words/formats.ts";
import { ContentDiff } from "./content-view.tsx";

/** With `soulOnly`, changes to records are left out. */
export function Proposals({ soulOnly }: { soulOnly?: boolean }): ReactNode {
  const { proposals: words, soul } = useWords();
  const { canOperate } = useSession();
  const reflect = useWrite((api) => api("POST /api/reflect"));
  const waiting = useRead("GET /api/proposals");
  const proposals = waiting.data?.items.filter(({ kind }) => !soulOnly || kind !== "change");
  // When a proposal leaves the list, the next one moves up under the pointer.
  const tooSoon = useJustReplaced(proposals?.map(({ id }) => id).join());
  const none = soulOnly ? soul.noProposals : words.none;
  return (
    <div className="stack narrow">
      <div className="heading">
        <p className="muted">{words.hint}</p>
        {canOperate && (
          <Button icon={Sparkles} busy={reflect.isPending} onClick={() => reflect.mutate()}>
            {words.reflect}
          </Button>
        )}
      </div>
      <Failure error={reflect.error} />
      {reflect.data && <Notice>{words.reflected(reflect.data.proposals.length)}</Notice>}
      <Loaded query={waiting}>
        {() =>
          proposals?.length ? (
            proposals.map((proposal) => <ProposalCard key={proposal.id} proposal={proposal} tooSoon={tooSoon} />)
          ) : (
            <Empty icon={ClipboardCheck} {...none} />
          )
        }
      </Loaded>
    </div>
  );
}

function ProposalCard({ proposal, tooSoon }: { proposal: Proposal; tooSoon: boolean }): ReactNode {
  const { proposals: words, types, server } = useWords();
  const { canOperate } = useSession();
  const review = useWrite((api, decision: "approve" | "reject") =>
    api("POST /api/proposals/:id/review", { id: proposal.id, body: { decision } }),
  );
  const outdated = proposal.kind === "change" && proposal.outdated;
  const state = { tooSoon, busy: review.isPending };
  return (
    <article className="card stack">
      <div className="row muted">
        <Badge tone={proposal.kind === "anti-pattern" ? "warn" : "accent"}>{words.kinds[proposal.kind]}</Badge>
        {proposal.kind === "change" ? (
          <Link href={`/memory/records/${proposal.recordId}`}>{proposal.recordId}</Link>
        ) : (
          proposal.taskType && <Badge>{labelOf(types, proposal.taskType)}</Badge>
        )}
        <Time at={proposal.createdAt} />
      </div>
      {proposal.kind === "change" ? (
        <ContentDiff before={proposal.before} after={proposal.patch} />
      ) : (
        <h2>
          <Prose text={server.principle(proposal.text)} />
        </h2>
      )}
      <p className="muted prose">{server.reason(proposal.reason, proposal.reasonCodes)}</p>
      {outdated && <Notice tone="warn">{words.outdated}</Notice>}
      <Failure error={outdated && isConflict(review.error) ? null : review.error} />
      {canOperate && (
        <div className="row">
          <DecisionButton
            {...state}
            look="primary"
            icon={Check}
            disabled={outdated}
            onClick={() => review.mutate("approve")}
          >
            {words.approve}
          </DecisionButton>
          <DecisionButton {...state} icon={X} onClick={() => review.mutate("reject")}>
            {words.reject}
          </DecisionButton>
        </div>
      )}
    </article>
  );
}
