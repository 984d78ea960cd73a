import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { EvolverError, type Llm } from "@evolver/core";
import { createEvolver } from "@evolver/learn";
import { type ServerAgent, startServer, type Token } from "@evolver/server";
import { groupLabels, groupsAmong, planUndo, type Ssh } from "@evolver/tools-ssh";
import { agentOptions } from "../parts/agent.ts";
import { evolverOptions } from "../parts/evolver.ts";
import { namedHosts } from "../parts/hosts.ts";
import { redactorFor } from "../parts/redactor.ts";
import { openSsh } from "../parts/ssh.ts";
import { storeName } from "../parts/store.ts";
import type { Context } from "../program/context.ts";
import { alertOptions } from "../settings/alerts.ts";
import { DEFAULT_SCOPE, type Settings } from "../settings/schema.ts";
import { cyan, dim } from "../terminal/text.ts";
import { changeLog, savedChanges } from "../undo/saved-changes.ts";

/** The build copies the web console next to the bundle. */
const CONSOLE = fileURLToPath(new URL("console", import.meta.url));

export async function serve(base: Context): Promise<void> {
  const given = process.env.EVOLVER_TOKEN?.trim();
  const token = given || randomBytes(24).toString("base64url");
  // Putting the tokens in the settings makes the redactor remove them from all that is learned.
  const context = { ...base, settings: { ...base.settings, tokens: await accessTokens(base.settings, token) } };
  const { settings, out, interrupts } = context;
  const { scope = DEFAULT_SCOPE, port, bind, origins, serverLimits, holdout, recordOnly, tokens } = settings;
  const options = await evolverOptions(context, "learn", { holdout, background: !recordOnly });
  const agent = options.llm && (await agentOf(context, options.llm));
  const staticDir = existsSync(CONSOLE) ? CONSOLE : undefined;

  await interrupts.during(async (signal) => {
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const server = await startServer({
      evolver: (name) => createEvolver({ ...options, scope: name }),
      tokens,
      agent,
      port,
      bind,
      origins,
      staticDir,
      limits: serverLimits,
      work: !recordOnly,
      alerts: { ...alertOptions(settings), store: options.store },
      onNotice: (message) => out.note(message),
      onWarning: ({ message }) => out.warn(message),
    });
    const { url } = server;
    // A token that the user chose is never printed: this output often ends up in a log.
    const link = given ? `${url}/` : `${url}/#token=${token}`;
    out.note(`Serving scope "${scope}" of ${storeName(settings)}. Ctrl-C stops.`);
    if (!agent) out.note(dim("Memory only: to start runs, give a --model and a --host."));
    if (!staticDir) out.note(dim("This build has no console."));
    out.result({ url, link, token: given ? undefined : token }, () => cyan(link));
    await stopped;
    out.note("Finishing what is in progress. Ctrl-C again quits at once.");
    await server.close();
  });
}

/** `token` gets the role "operate", unless the configuration lists it with a role of its own. */
function accessTokens(settings: Settings, token: string): Promise<Token[]> {
  const { scope, tokens = [] } = settings;
  const own: Token[] = tokens.some((each) => each.token === token) ? [] : [{ token, role: "operate" }];
  const expanded = async (host?: string[]): Promise<string[] | undefined> =>
    host?.length ? (await namedHosts({ ...settings, host })).hosts : host;
  return Promise.all(
    [...tokens, ...own].map(async (each) => ({
      ...each,
      scope: each.scope ?? scope,
      hosts: await expanded(each.hosts),
    })),
  );
}

/** Nobody is at this terminal to answer, so an unknown host key or a missing password is an error of the run. */
async function agentOf(context: Context, llm: Llm): Promise<ServerAgent | undefined> {
  const { settings } = context;
  if (!settings.host) return undefined;
  const ssh = openSsh(context);
  const { hosts } = await namedHosts(settings);
  return {
    hosts,
    groups: groupsAmong(hosts, settings.groups),
    planUndo: ({ scope, runId, signal }) => planUndoOf({ ...settings, scope }, ssh, runId, signal),
    labels: (hosts) => groupLabels(hosts, settings.groups),
    options: ({ scope, hosts }) => agentOptions({ ...settings, scope }, { llm, ssh, hosts }),
  };
}

async function planUndoOf(
  settings: Settings,
  ssh: Ssh,
  runId: string,
  signal: AbortSignal,
): ReturnType<typeof planUndo> {
  const changes = (await savedChanges(runId)).filter(({ scope }) => scope === settings.scope);
  if (changes.some(({ sshConfig }) => sshConfig !== settings.sshConfig)) {
    const problem = "The run used another ssh_config, in which its hosts may be other machines.";
    throw new EvolverError("conflict", `${problem} Use "evolver undo ${runId}".`);
  }
  const redact = redactorFor(settings, ssh);
  return planUndo(changes, { ssh, rules: settings.rules, redact, changes: changeLog(settings), signal });
}
