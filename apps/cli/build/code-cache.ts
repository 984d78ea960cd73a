import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const TASK = "nginx won't start on web-1: the disk /var is full (磁盘已满)";
const step = (command: string, output: string, exitCode = 0): object => ({
  tool: "ssh_execute",
  input: { command },
  output,
  exitCode,
});
const EPISODE = {
  query: TASK,
  host: "web-1",
  outcome: { status: "success", source: "verifier" },
  answer: "An old log had filled /var.",
  steps: [
    step("systemctl start nginx", "nginx: No space left on device", 1),
    step("df -h /var; du -sh /var/log/* | sort -h", "9G /var/log/old.log"),
    step("sudo find /var/log -name 'old.log' -exec rm -f {} + && systemctl restart nginx", ""),
    step("systemctl is-active nginx", "active"),
  ],
};

/** V8 saves the bytecode of the functions that have run, so this recalls from a small memory in a scratch home. */
export function saveCodeCache(cli: string): void {
  const home = mkdtempSync(join(tmpdir(), "evolver-build-"));
  const run = (env: object, args: string[], input = ""): unknown =>
    execFileSync(process.execPath, [cli, ...args], {
      env: { HOME: home, USERPROFILE: home, ...env },
      cwd: home,
      input,
    });
  const saving = { BUILDING_EVOLVER_CODE_CACHE: "1" };
  try {
    writeFileSync(join(home, "episode.jsonl"), JSON.stringify(EPISODE));
    run({}, ["learn", "episode.jsonl"]);
    run(saving, ["recall", TASK, "--host", "web-1"]);
    const event = { hook_event_name: "UserPromptSubmit", session_id: "1", cwd: home, prompt: "nginx logs on /var" };
    run(saving, ["hook"], JSON.stringify(event));
  } catch (error) {
    // As on a platform that the SQLite driver has no binary for.
    process.emitWarning(`The command will start more slowly, since no bytecode was saved: ${error}`);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
