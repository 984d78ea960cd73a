import { type ReactNode, useState } from "react";
import { HostLink } from "../dashboard/host-link.tsx";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "../ui/button.tsx";

const SHOWN = 8;

/** The first few hosts, and the rest on request. Each is a link, unless `children` draws it. */
export function HostNames({ hosts, children }: { hosts: string[]; children?(host: string): ReactNode }): ReactNode {
  const { picker } = useWords();
  const [all, setAll] = useState(false);
  const shown = all ? hosts : hosts.slice(0, SHOWN);
  return (
    <span className="row host-names">
      {shown.map((host) => children?.(host) ?? <HostLink key={host} name={host} />)}
      {shown.length < hosts.length && (
        <Button look="quiet" onClick={() => setAll(true)}>
          {picker.more(hosts.length - shown.length)}
        </Button>
      )}
    </span>
  );
}
