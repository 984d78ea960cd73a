import type { ReactNode } from "react";
import { Link } from "wouter";
import { Badge } from "./marks.tsx";

interface Props {
  title: string;
  /** The address that the tabs' names are appended to. */
  base: string;
  current: string;
  tabs: { name: string; label: string; count?: number }[];
}

export function TabbedHeading({ title, base, current, tabs }: Props): ReactNode {
  return (
    <header className="tabbed">
      <h1>{title}</h1>
      <nav aria-label={title}>
        {tabs.map(({ name, label, count = 0 }) => (
          <Link key={name} href={`${base}/${name}`} aria-current={name === current ? "page" : undefined}>
            {label} {count > 0 && <Badge tone="accent">{count}</Badge>}
          </Link>
        ))}
      </nav>
    </header>
  );
}
