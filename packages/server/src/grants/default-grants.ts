import { type AgentOptions, type Grants, sessionGrants } from "@evolver/agent";

type WithOptions = { options(run: { scope: string; hosts: string[] }): AgentOptions };

/** Each run gets a new agent. So where the options name no `grants`, each scope's are kept here, for this process. */
export function withDefaultGrants<T extends WithOptions>(agent: T): T {
  const byScope = new Map<string, Grants>();
  const options: WithOptions["options"] = (run) => {
    const given = agent.options(run);
    const grants = given.grants ?? byScope.get(run.scope) ?? sessionGrants();
    if (!given.grants) byScope.set(run.scope, grants);
    return { ...given, grants };
  };
  // The agent may be an instance of a class, whose methods need their own `this`.
  return new Proxy({} as T, {
    get(_, key) {
      const value = key === "options" ? options : agent[key as keyof T];
      return typeof value === "function" ? value.bind(agent) : value;
    },
  });
}
