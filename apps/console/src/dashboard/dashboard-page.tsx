import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { useWords } from "../shell/preferences.tsx";
import { TabbedHeading } from "../ui/tabs.tsx";
import { EvoMap } from "./evomap.tsx";
import { Overview } from "./overview.tsx";
import { Hosts, Skills } from "./shelves.tsx";
import { SoulView } from "./soul.tsx";

const TABS = [
  { name: "overview", View: Overview },
  { name: "evomap", View: EvoMap },
  { name: "skills", View: Skills },
  { name: "soul", View: SoulView },
  { name: "hosts", View: Hosts },
] as const;

export function DashboardPage({ tab = "overview" }: { tab?: string }): ReactNode {
  const { shell, dashboard } = useWords();
  const View = TABS.find(({ name }) => name === tab)?.View;
  if (!View) return <Redirect to="/dashboard" replace />;
  const tabs = TABS.map(({ name }) => ({ name, label: dashboard.tabs[name] }));
  return (
    <>
      <TabbedHeading title={shell.dashboard} base="/dashboard" current={tab} tabs={tabs} />
      <View />
    </>
  );
}
