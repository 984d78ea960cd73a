import type { ReactNode } from "react";
import { NotFound } from "../shell/not-found.tsx";
import { useWords } from "../shell/preferences.tsx";
import { TabbedHeading } from "../ui/tabs.tsx";
import { EvoMap } from "./evomap.tsx";
import { Hosts } from "./hosts.tsx";
import { Overview } from "./overview.tsx";
import { Skills } from "./skills.tsx";
import { SoulView } from "./soul.tsx";

export function DashboardPage({ tab = "overview", host }: { tab?: string; host?: string }): ReactNode {
  const { shell, dashboard } = useWords();
  if (!Object.hasOwn(dashboard.tabs, tab)) return <NotFound />;
  const tabs = Object.entries(dashboard.tabs).map(([name, label]) => ({ name, label }));
  return (
    <>
      <TabbedHeading title={shell.dashboard} base="/dashboard" current={tab} tabs={tabs} />
      {tab === "overview" && <Overview />}
      {tab === "evomap" && <EvoMap />}
      {tab === "skills" && <Skills />}
      {tab === "soul" && <SoulView />}
      {tab === "hosts" && <Hosts current={host && decodeURIComponent(host)} />}
    </>
  );
}
