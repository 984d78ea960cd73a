import { EvolverError, isEvolverError, LONGEST_TIMER_MS, unlessAborted } from "@evolver/core";
import iconv from "iconv-lite";
import type { Connection } from "../connection/connection.ts";
import { settingsOf } from "../connection/dial.ts";
import type { Pool } from "../connection/pool.ts";
import type { Secrets } from "../connection/secrets.ts";
import type { Shell } from "../connection/shell.ts";
import type { ExecOptions, ExecResult, SshOptions } from "../types.ts";
import { runScript } from "./run.ts";
import { scriptFor } from "./script.ts";
import { mentionsSudo, type SudoPasswords } from "./sudo.ts";
import { terminate } from "./terminate.ts";

const DEFAULT_TIMEOUT_MS = 120_000;
const MAX_SENT = 4_000_000;
/** The timeout for internal commands, such as the sudo probe, and for killing a command's processes. */
const INTERNAL_COMMAND_MS = 20_000;

interface SshState {
  options: SshOptions;
  pool: Pool;
  secrets: Secrets;
  sudo: SudoPasswords;
}

interface Job extends ExecOptions {
  host: string;
  command: string;
  encoding: string;
  signal: AbortSignal;
  sudoPassword?: string;
}

export async function execute(
  state: SshState,
  host: string,
  command: string,
  given: ExecOptions & { signal: AbortSignal },
): Promise<ExecResult> {
  const settings = settingsOf(host, state.options);
  const { signal } = given;
  const base = { host, signal, encoding: settings.encoding ?? "utf8" };
  const hide = (text: string): string => state.secrets.hide(text);
  const job: Job = { ...given, ...base, command, redact: (text) => given.redact?.(hide(text)) ?? hide(text) };
  validate(job);
  if (mentionsSudo(command)) {
    const { user, batch } = (await state.pool.get(host, signal)).target;
    const run = async (command: string, input?: string): Promise<ExecResult> => {
      const result = await start(state.pool, { ...base, command, input, timeoutMs: INTERNAL_COMMAND_MS });
      if (result.exitCode !== undefined) return result;
      throw new EvolverError(signal.aborted ? "aborted" : "host_unreachable", `sudo on ${host} did not answer.`);
    };
    const prompts = batch ? {} : (state.options.prompts ?? {});
    job.sudoPassword = await state.sudo.get({ host, user, settings, prompts, secrets: state.secrets, signal, run });
  }
  return start(state.pool, job);
}

function validate({ command, input = "", timeoutMs = DEFAULT_TIMEOUT_MS, encoding, host }: Job): void {
  const text = command + input;
  if (text.length > MAX_SENT)
    throw new EvolverError("limit_exceeded", `A command and its input may have ${MAX_SENT} characters.`);
  if (text.includes("\0"))
    throw new EvolverError("invalid_input", "A command and its input cannot hold a NUL character.");
  if (!(timeoutMs > 0)) throw new EvolverError("invalid_input", "The timeout must be more than zero.");
  // What cannot be encoded would be sent as "?", which a shell takes for a wildcard.
  if (iconv.decode(iconv.encode(text, encoding), encoding, { stripBOM: false }) !== text) {
    throw new EvolverError(
      "invalid_input",
      `The text has characters that ${encoding}, the encoding of ${host}, lacks.`,
    );
  }
}

/** Reconnects once if the connection is lost before the script is sent, when nothing can have run yet. */
async function start(pool: Pool, job: Job, mayReconnect = true): Promise<ExecResult> {
  const connection = await pool.get(job.host, job.signal);
  const releaseSlot = await connection.acquireSlot(job.signal);
  let shell: Shell;
  try {
    shell = await shellOn(connection, job.signal);
  } catch (error) {
    releaseSlot();
    if (mayReconnect && connection.closed && isEvolverError(error, "host_unreachable")) return start(pool, job, false);
    throw error;
  }
  try {
    if (job.signal.aborted) {
      shell.channel.destroy();
      throw new EvolverError("aborted", "The call was aborted.");
    }
    const timeoutMs = Math.min(job.timeoutMs ?? DEFAULT_TIMEOUT_MS, LONGEST_TIMER_MS);
    const running = runScript(shell, scriptFor(job.command, job), {
      ...job,
      timeoutMs,
      terminate: () => stop(pool, connection, shell.pid, job),
    });
    connection.startSpare();
    return await running;
  } finally {
    releaseSlot();
  }
}

/** Where the server allows few sessions, this waits for another command to give one up. */
async function shellOn(connection: Connection, signal: AbortSignal): Promise<Shell> {
  for (;;) {
    const contended = connection.hasOtherSessions;
    const opening = connection.shell();
    try {
      return await unlessAborted(() => opening, signal);
    } catch (error) {
      opening.then(({ channel }) => channel.destroy()).catch(() => {});
      if (!isEvolverError(error, "limit_exceeded") || !(contended || connection.hasOtherSessions)) throw error;
    }
  }
}

async function stop(pool: Pool, connection: Connection, pid: number, job: Job): Promise<boolean> {
  const signal = AbortSignal.timeout(INTERNAL_COMMAND_MS);
  let second: Connection | undefined;
  const run = async (command: string): Promise<string> => {
    signal.throwIfAborted();
    // The command itself may hold the last session that the server allows.
    const shell = await (second ?? connection).shell().catch(async () => {
      second?.close();
      second = await pool.dial(job.host, signal);
      return second.shell();
    });
    const script = scriptFor(command, { sudoPassword: job.sudoPassword });
    return (await runScript(shell, script, { encoding: job.encoding, timeoutMs: INTERNAL_COMMAND_MS, raw: true }))
      .output;
  };
  try {
    return await unlessAborted(() => terminate(pid, run, mentionsSudo(job.command)), signal);
  } catch {
    return false;
  } finally {
    second?.close();
  }
}
