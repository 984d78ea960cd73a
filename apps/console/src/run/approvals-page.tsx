import type { Api } from "@evolver/server/protocol";
import { Lock, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useRead, useWrite } from "../api/queries.ts";
import { HostLink } from "../dashboard/host-link.tsx";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Command } from "../ui/code.tsx";
import { DecisionButton, useJustReplaced } from "../ui/decision.tsx";
import { SearchBox, useFilters } from "../ui/filters.tsx";
import { ShortList } from "../ui/lists.tsx";
import { Badge } from "../ui/marks.tsx";
import { Empty, Failure, Loaded, Notice } from "../ui/states.tsx";

type Grant = Api["GET /api/grants"]["reply"]["items"][number];

/** Lists and revokes what operators have allowed for good. */
export function ApprovalsPage(): ReactNode {
  const { grants: words } = useWords();
  const { canOperate } = useSession();
  const [{ q }, change] = useFilters({ q: "" });
  const list = useRead("GET /api/grants", undefined, { enabled: canOperate });
  const revoke = useWrite(async (api, grants: Grant[]) => {
    for (const { id } of grants) await api("DELETE /api/grants/:id", { id });
  });
  // The next row moves under the pointer.
  const tooSoon = useJustReplaced(list.data?.items.length);
  if (!canOperate) return <Empty icon={Lock} title={words.operatorsOnly} />;

  const button = (grants: Grant[], text: string): ReactNode =>
    list.data?.revocable && (
      <DecisionButton tooSoon={tooSoon || revoke.isPending} onClick={() => revoke.mutate(grants)}>
        {text}
      </DecisionButton>
    );
  const cards = byAction(list.data?.items ?? [], q).map(([key, grants]) => (
    <Action key={key} grants={grants} button={button} />
  ));
  return (
    <div className="stack apply-page">
      <div>
        <h1>{words.title}</h1>
        <p className="muted">{words.hint}</p>
      </div>
      <SearchBox label={words.search} value={q} onChange={(q) => change({ q })} />
      {list.data?.allHosts === false && <Notice>{words.limited}</Notice>}
      <Failure error={revoke.error} />
      <Loaded query={list}>
        {() =>
          cards.length > 0 ? cards : <Empty icon={ShieldCheck} {...(q ? { title: words.noMatch } : words.none)} />
        }
      </Loaded>
    </div>
  );
}

/** Those that `text` finds, with one action's on several hosts together. */
function byAction(grants: Grant[], text: string): [string, Grant[]][] {
  const groups = new Map<string, Grant[]>();
  for (const grant of grants) {
    const { kind, tool, action, risk, host = "" } = grant;
    if (!`${action} ${host}`.toLowerCase().includes(text.toLowerCase())) continue;
    const key = JSON.stringify([kind, tool, action, risk]);
    groups.set(key, [...(groups.get(key) ?? []), grant]);
  }
  return [...groups];
}

function Action({ grants, button }: { grants: Grant[]; button(grants: Grant[], text: string): ReactNode }): ReactNode {
  const { grants: words, risks } = useWords();
  const { kind, tool, action, risk } = grants[0] as Grant;
  return (
    <section className="card stack tight grant" aria-label={action}>
      <div className="row">
        <Badge tone={kind === "always" ? "warn" : "plain"}>{words.kinds[kind]}</Badge>
        <code className="muted grow">{tool}</code>
        {grants.length > 1 && button(grants, words.revokeAll(grants.length))}
      </div>
      <Command text={action} />
      <p className="muted">{words.covers[kind](risks[risk], action.includes("*"))}</p>
      <ShortList>
        {grants.map((grant) => (
          <li key={grant.id} className="row">
            <span className="grow">
              {grant.host ? <HostLink name={grant.host} /> : kind === "reads" ? words.everyHost : words.noHost}
            </span>
            {button([grant], words.revoke)}
          </li>
        ))}
      </ShortList>
    </section>
  );
}
