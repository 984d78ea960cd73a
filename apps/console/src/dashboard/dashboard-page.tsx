import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { useWords } from "../shell/preferences.tsx";
import { TabbedHeading } from "../ui/tabs.tsx";
import { EvoMap } from "./evomap.tsx";
import { Overview } from "./overview.tsx";
import { RecordCards } from "./record-cards.tsx";
import { SoulView } from "./soul.tsx";

const VIEWS = {
  overview: <Overview />,
  evomap: <EvoMap />,
  skills: <RecordCards key="skill" kind="skill" />,
  soul: <SoulView />,
  hosts: <RecordCards key="host" kind="host" />,
};

export function DashboardPage({ tab = "overview" }: { tab?: string }): ReactNode {
  const { shell, dashboard } = useWords();
  if (!Object.hasOwn(VIEWS, tab)) return <Redirect to="/dashboard" replace />;
  const tabs = Object.entries(dashboard.tabs).map(([name, label]) => ({ name, label }));
  return (
    <>
      <TabbedHeading title={shell.dashboard} base="/dashboard" current={tab} tabs={tabs} />
      {VIEWS[tab as keyof typeof VIEWS]}
    </>
  );
}
