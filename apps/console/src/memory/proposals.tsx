import type { Proposal } from "@evolver/learn";
import { Check, ClipboardCheck, Sparkles, X } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useChange, useRead } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { Prose } from "../ui/code.tsx";
import { Badge, Time } from "../ui/marks.tsx";
import { Empty, Failure, Loaded, Notice } from "../ui/states.tsx";
import { named } from "../words/formats.ts";
import { ContentDiff } from "./content-view.tsx";

export function Proposals(): ReactNode {
  const { proposals: words } = useWords();
  const { canOperate } = useSession();
  const reflect = useChange((api) => api("POST /api/reflect"));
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
      <Loaded query={useRead(["proposals"], (api) => api("GET /api/proposals"))}>
        {({ items: proposals }) =>
          proposals.length > 0 ? (
            proposals.map((proposal) => <ProposalCard key={proposal.id} proposal={proposal} />)
          ) : (
            <Empty icon={ClipboardCheck} {...words.none} />
          )
        }
      </Loaded>
    </div>
  );
}

function ProposalCard({ proposal }: { proposal: Proposal }): ReactNode {
  const { proposals: words, types, server } = useWords();
  const { canOperate } = useSession();
  const review = useChange((api, decision: "approve" | "reject") =>
    api("POST /api/proposals/:id/review", { id: proposal.id, body: { decision } }),
  );
  return (
    <article className="card stack">
      <div className="row muted">
        <Badge tone={proposal.kind === "anti-pattern" ? "warn" : "accent"}>{words.kinds[proposal.kind]}</Badge>
        {proposal.kind === "change" ? (
          <Link href={`/memory/records/${proposal.recordId}`}>{proposal.recordId}</Link>
        ) : (
          proposal.taskType && <Badge>{named(types, proposal.taskType)}</Badge>
        )}
        <Time at={proposal.createdAt} />
      </div>
      {proposal.kind === "change" ? (
        <ContentDiff before={proposal.before} after={proposal.patch} />
      ) : (
        <h2>
          <Prose text={proposal.text} />
        </h2>
      )}
      <p className="muted prose">{server.proposed(proposal.reason)}</p>
      <Failure error={review.error} />
      {canOperate && (
        <div className="row">
          <Button look="primary" icon={Check} busy={review.isPending} onClick={() => review.mutate("approve")}>
            {words.approve}
          </Button>
          <Button icon={X} busy={review.isPending} onClick={() => review.mutate("reject")}>
            {words.reject}
          </Button>
        </div>
      )}
    </article>
  );
}
