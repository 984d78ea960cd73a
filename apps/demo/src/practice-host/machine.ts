import { Bash, type CommandName, getCommandNames } from "just-bash";
import { programs, startShop } from "./programs.ts";
import { ORDERS, type ShopState, SPOOL, siteFiles } from "./site.ts";

/** These load native code or start workers, and the fault needs none of them. */
const LEFT_OUT = ["sqlite3", "tar"];

export interface Machine {
  run(script: string): Promise<{ output: string; exitCode: number }>;
  /** Crashes the shop in the middle of an order. */
  breakShop(): Promise<void>;
}

/** A shell that is interpreted in this process, over files in memory. It has no network and starts no program. */
export function createMachine(replica: string): Machine {
  const shop: ShopState = { replica, running: true, journal: [] };
  const bash = new Bash({
    files: siteFiles(replica),
    cwd: "/root",
    commands: getCommandNames().filter((name) => !LEFT_OUT.includes(name)) as CommandName[],
    customCommands: programs(shop),
    executionLimits: { maxExecutionTimeMs: 20_000 },
  });
  return {
    async run(script: string): Promise<{ output: string; exitCode: number }> {
      const { stdout, stderr, exitCode } = await bash.exec(script, { rawScript: true });
      return { output: stdout + stderr, exitCode };
    },
    async breakShop(): Promise<void> {
      await bash.fs.writeFile(SPOOL, `${ORDERS}order 10`);
      shop.journal = [];
      await startShop(shop, bash.fs);
    },
  };
}
