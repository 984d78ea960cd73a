import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { Empty } from "../ui/states.tsx";
import { addressOf } from "./address.ts";
import { useWords } from "./preferences.tsx";

/** The last part of an address is often a name or an id, which a search may find. */
export function NotFound({ title, hint }: { title?: string; hint?: string }): ReactNode {
  const { shell } = useWords();
  const [path] = useLocation();
  const q = path.split("/").findLast(Boolean)?.slice(0, 80) ?? "";
  return (
    <Empty icon={Compass} title={title ?? shell.notFound.title} hint={hint ?? shell.notFound.hint(path.slice(0, 200))}>
      <div className="row centre">
        <Link className="button" href={addressOf("/memory/records", { q })}>
          {shell.notFound.records}
        </Link>
        <Link className="button" href={addressOf("/memory/episodes", { q })}>
          {shell.notFound.episodes}
        </Link>
        <Link className="button" href="/">
          {shell.notFound.home}
        </Link>
      </div>
    </Empty>
  );
}
