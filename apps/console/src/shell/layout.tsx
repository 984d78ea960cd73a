import { BrainCircuit, ChartLine, LogOut, SquareTerminal } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Link, useLocation } from "wouter";
import { useLive } from "../api/live.tsx";
import { Button } from "../ui/button.tsx";
import { Badge } from "../ui/marks.tsx";
import { Failure, Notice } from "../ui/states.tsx";
import { PreferenceButtons, useWords } from "./preferences.tsx";
import { useSession } from "./session.tsx";

const SECTIONS = [
  { name: "run", Icon: SquareTerminal, pages: ["run", "apply", "approvals"] },
  { name: "memory", Icon: BrainCircuit, pages: ["memory"] },
  { name: "dashboard", Icon: ChartLine, pages: ["dashboard"] },
] as const;

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const words = useWords();
  const { scope, role, usingSavedToken, signOut } = useSession();
  const { runs, lost } = useLive();
  const waiting = runs?.filter(({ state }) => state === "waiting").length ?? 0;
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const current = SECTIONS.find(({ pages }) => pages.some((page) => page === path.split("/")[1]))?.name;

  useEffect(() => {
    const page = waiting > 0 ? words.run.waiting : current && words.shell[current];
    document.title = page ? `${page} · Evolver` : "Evolver";
  }, [current, waiting, words]);

  return (
    <>
      <button type="button" className="button primary skip" onClick={() => main.current?.focus()}>
        {words.shell.skip}
      </button>
      <header className="top">
        <span className="brand">
          <img src="./icon.svg" alt="" /> <span>Evolver</span>
        </span>
        <nav aria-label={words.shell.sections}>
          {SECTIONS.map(({ name, Icon }) => (
            <Link key={name} href={`/${name}`} aria-current={name === current ? "page" : undefined}>
              <Icon /> {words.shell[name]}
              {name === "run" && waiting > 0 && <Badge tone="warn">{waiting}</Badge>}
            </Link>
          ))}
        </nav>
        <span className="identity muted" title={words.shell.identity(scope, words.roles[role])}>
          {scope} · {words.roles[role]}
        </span>
        <PreferenceButtons />
        <Button look="quiet" icon={LogOut} label={words.shell.signOut} onClick={signOut} />
      </header>
      <main ref={main} tabIndex={-1}>
        {usingSavedToken && <Notice tone="warn">{words.shell.usingSavedToken}</Notice>}
        {lost && <Notice tone="warn">{words.shell.reconnecting}</Notice>}
        <ErrorBoundary
          resetKeys={[path]}
          fallbackRender={({ error }) => <Failure error={error} retry={() => location.reload()} />}
        >
          {children}
        </ErrorBoundary>
      </main>
    </>
  );
}
