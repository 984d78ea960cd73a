import { canonicalHost } from "@evolver/core";
import type { RecordView } from "@evolver/learn";
import { useQuery } from "@tanstack/react-query";
import { SearchX, Server } from "lucide-react";
import type { ReactNode } from "react";
import type { Request } from "../api/request.ts";
import { addressOf } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { SearchBox, useFilters } from "../ui/filters.tsx";
import { More } from "../ui/lists.tsx";
import { Item, Split } from "../ui/split.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { hostPath } from "./host-link.tsx";
import { HostPage, LastSeen, type Profile } from "./host-page.tsx";

const AT_A_TIME = 50;
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The hosts that have a profile, and those that the agent may reach. They are searched here, so all are loaded. */
export function Hosts({ current }: { current?: string }): ReactNode {
  const { hosts: words } = useWords();
  const { api, hosts: reachable } = useSession();
  const [{ q }, change] = useFilters({ q: "" });
  const profiles = useQuery({ queryKey: ["hosts"], queryFn: () => readProfiles(api) });
  const open = current && canonicalHost(current);

  function list(known: Map<string, Profile>): ReactNode {
    const all = [...new Set([...known.keys(), ...reachable.map(canonicalHost)])].sort(inOrder);
    if (all.length === 0) return <Empty icon={Server} {...words.none} />;
    const terms = q.toLowerCase().split(/\s+/);
    const found = all.filter((name) => {
      const text = `${name} ${known.get(name)?.os?.value ?? ""}`.toLowerCase();
      return terms.every((term) => text.includes(canonicalHost(term)));
    });
    return (
      <>
        <SearchBox label={words.search} value={q} onChange={(q) => change({ q })} />
        <p className="muted">{words.found(found.length, all.length)}</p>
        {found.length === 0 && <Empty icon={SearchX} title={words.noMatch} />}
        <More items={found} atATime={AT_A_TIME}>
          {(shown) => (
            <ul className="items">
              {shown.map((name) => (
                <Item key={name} href={addressOf(hostPath(name), { q })} current={name === open} title={name}>
                  <span>{known.get(name)?.os?.value}</span> <LastSeen profile={known.get(name)} />
                </Item>
              ))}
            </ul>
          )}
        </More>
      </>
    );
  }
  return (
    <Loaded query={profiles}>
      {(known) => (
        <Split list={list(known)} back={open && addressOf("/dashboard/hosts", { q })}>
          {open ? (
            <HostPage key={open} name={open} profile={known.get(open)} />
          ) : (
            <Empty icon={Server} {...words.pick} />
          )}
        </Split>
      )}
    </Loaded>
  );
}

async function readProfiles(api: Request): Promise<Map<string, Profile>> {
  const records: RecordView[] = [];
  let after: string | undefined;
  do {
    const page = await api("GET /api/memory", { query: { kind: "host", limit: 1_000, after } });
    records.push(...page.items);
    after = page.next;
  } while (after);
  return new Map(records.flatMap((record) => (record.kind === "host" ? [[canonicalHost(record.name), record]] : [])));
}
