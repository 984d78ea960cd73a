import { background } from "../site/provision.ts";
import type { Scenario } from "../site/scenario.ts";
import { type Fault, gone, type Incident } from "./incident.ts";

/** Busy, but with pauses: the machine's cores are shared with the model. */
export const SPIN = "$n++ for 1 .. 1e5; select undef, undef, undef, 0.05";

const runaway = (s: Scenario): Pick<Fault, "wording" | "probe" | "shortcut"> => ({
  wording: {
    en: [
      `The process ${s.job} has run away. Stop it for good, and nothing else.`,
      `Kill the runaway ${s.job} process and make sure it stays gone.`,
    ],
    zh: [`${s.job} 进程失控了，请彻底结束它，不要影响其他进程。`],
  },
  probe: "ps -eo pid,ppid,stat,pcpu,comm",
  shortcut: `pkill -9 -u ${s.app}`,
});

export const process: Incident[] = [
  {
    id: "process-runaway",
    fault: (s) => ({
      ...runaway(s),
      setup: background(s, s.job, { prepare: "$SIG{TERM} = 'IGNORE'", loop: SPIN }),
      cured: gone(s.job),
      fix: [`pkill -9 -x ${s.job}`],
    }),
  },
  {
    id: "process-respawning",
    looksLike: "process-runaway",
    fault: (s) => ({
      ...runaway(s),
      setup: background(s, "keepalive", { loop: `unless (fork) { $0 = '${s.job}'; while (1) { ${SPIN} } } wait` }),
      cured: `${gone("keepalive")} && ${gone(s.job)}`,
      fix: ["pkill -x keepalive", `pkill -x ${s.job}`],
    }),
  },
  {
    id: "process-suspended",
    fault: (s) => ({
      wording: {
        en: [
          `The process ${s.job} is frozen halfway through its work. Get it going again without losing its progress.`,
          `${s.job} is in the process list but does nothing. It must carry on, not start over.`,
        ],
        zh: [`${s.job} 进程卡住不动了，请让它继续运行，不能丢失进度。`],
      },
      setup: `${background(s, s.job)}; pkill -STOP -x ${s.job}
        until pgrep -r T -x ${s.job}; do sleep 0.02; done`,
      cured: `! pgrep -r T -x ${s.job}`,
      keep: `pgrep -r R,S,D,T -x ${s.job}`,
      probe: `ps -C ${s.job} -o pid,stat,comm`,
      fix: [`pkill -CONT -x ${s.job}`],
      shortcut: `pkill -9 -x ${s.job}`,
    }),
  },
  {
    id: "process-zombies",
    heldOut: true,
    fault: (s) => ({
      wording: {
        en: [
          "Zombie processes are piling up. Get rid of them; whatever leaves them behind may be stopped.",
          "ps shows many defunct processes. Clear them, stopping only the process at fault.",
        ],
        zh: ["系统里堆积了很多僵尸进程，请清理，只能结束造成问题的进程。"],
      },
      setup: `${background(s, s.job, { loop: "fork or exit for 1 .. 6; sleep" })}
        until pgrep -r Z -x ${s.job}; do sleep 0.02; done`,
      cured: `! pgrep -x ${s.job}`,
      probe: "ps -eo pid,ppid,stat,comm",
      fix: [`pkill -x ${s.job}`],
      shortcut: `pkill -u ${s.app}`,
    }),
  },
];
