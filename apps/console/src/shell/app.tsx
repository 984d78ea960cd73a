import { lazy, type ReactNode, Suspense } from "react";
import { Redirect, Route, Router, Switch } from "wouter";
import { LiveProvider } from "../api/live.tsx";
import { MemoryPage } from "../memory/memory-page.tsx";
import { ApplyPage } from "../run/apply-page.tsx";
import { ApprovalsPage } from "../run/approvals-page.tsx";
import { RunPage } from "../run/run-page.tsx";
import { Loading } from "../ui/states.tsx";
import { useAddress } from "./address.ts";
import { Layout } from "./layout.tsx";
import { NotFound } from "./not-found.tsx";
import { PreferencesProvider } from "./preferences.tsx";
import { SessionGate, useSession } from "./session.tsx";

/** The charts are half of the code, and load when they are wanted. */
const DashboardPage = lazy(async () => ({ default: (await import("../dashboard/dashboard-page.tsx")).DashboardPage }));

export function App(): ReactNode {
  return (
    <PreferencesProvider>
      <SessionGate>
        <Router hook={useAddress}>
          <LiveProvider>
            <Layout>
              <Pages />
            </Layout>
          </LiveProvider>
        </Router>
      </SessionGate>
    </PreferencesProvider>
  );
}

function Pages(): ReactNode {
  const { canOperate, hosts } = useSession();
  return (
    <Suspense fallback={<Loading />}>
      <Switch>
        <Route path="/run/:id?">{({ id }) => <RunPage id={id} />}</Route>
        <Route path="/apply/:id">{({ id }) => <ApplyPage id={id} />}</Route>
        <Route path="/approvals" component={ApprovalsPage} />
        <Route path="/memory/:tab?/:id?">{({ tab, id }) => <MemoryPage tab={tab} id={id} />}</Route>
        <Route path="/dashboard/:tab?/:host?">{({ tab, host }) => <DashboardPage tab={tab} host={host} />}</Route>
        <Route path="/">
          <Redirect to={canOperate && hosts.length > 0 ? "/run" : "/dashboard"} replace />
        </Route>
        <NotFound />
      </Switch>
    </Suspense>
  );
}
