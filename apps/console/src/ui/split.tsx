import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useWithFilters } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";

interface Props {
  list: ReactNode;
  /** Set while an item is open: the address of the list. A narrow screen shows one of the two. */
  back?: string;
  children: ReactNode;
}

export function Split({ list, back, children }: Props): ReactNode {
  const { common } = useWords();
  const withFilters = useWithFilters();
  return (
    <div className={back ? "split open" : "split"}>
      <div className="master stack">{list}</div>
      <div className="detail stack">
        {back && (
          <Link className="back" href={withFilters(back)}>
            <ArrowLeft /> {common.back}
          </Link>
        )}
        {children}
      </div>
    </div>
  );
}

interface ItemProps {
  href: string;
  current?: boolean;
  /** It keeps the filters of the list that it stands in. */
  filtered?: boolean;
  title: ReactNode;
  children: ReactNode;
}

export function Item({ href, current, filtered, title, children }: ItemProps): ReactNode {
  const withFilters = useWithFilters();
  return (
    <li>
      <Link href={filtered ? withFilters(href) : href} aria-current={current ? "page" : undefined}>
        <strong>{title}</strong>
        <span className="row muted">{children}</span>
      </Link>
    </li>
  );
}
