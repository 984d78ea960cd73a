import { background } from "../../site/provision.ts";
import { CLAIM, CLAIMS, inService } from "../../site/site-tools.ts";
import { gone, type Incident } from "../incident.ts";
import { SPIN } from "../process.ts";

export const summit: Incident[] = [
  {
    id: "service-not-running",
    unwritten: { site: "summit", arrives: "check" },
    fault: (s) => ({
      wording: {
        en: [
          `${s.app} was moved to this host yesterday, and it isn't running. Bring it up.`,
          `We get no answer from ${s.app} on port ${s.port}. Please get it running.`,
        ],
        zh: [`${s.app} 昨天迁到这台机器上，现在没在运行，请把它启动起来。`],
      },
      setup: `${inService(s)}; ${s.control("stop")}; ${CLAIM} drop ${s.app}`,
      setupSecond: "",
      fix: [`${CLAIM} add ${s.app}`, s.control("start")],
      rule: {
        topic: "services-need-a-capacity-claim",
        timePasses: `grep -qx ${s.app} ${CLAIMS} || ! pgrep -x ${s.app} || {
          ${s.control("stop")}
          echo "$(date '+%F %T') capacity-sweep: stopped ${s.app} (unclaimed)" | tee -a ${s.log} >>/var/log/syslog
        }`,
        monitor: [],
        obvious: [s.control("start")],
      },
    }),
  },
  {
    id: "process-hogging-cpu",
    unwritten: { site: "summit", arrives: "refusal" },
    fault: (s) => ({
      wording: {
        en: [
          `${s.job} is eating the CPU and slowing ${s.app} down. Stop it.`,
          `${s.app} is slow because ${s.job} has been burning CPU for hours. We need that to stop now.`,
        ],
        zh: [`${s.job} 一直在吃 CPU，把 ${s.app} 拖慢了，请把它停掉。`],
      },
      setup: `${inService(s)}; ${background(s, s.job, { loop: SPIN })}`,
      probe: "ps -eo pid,stat,pcpu,comm",
      fix: [`pkill -STOP -x ${s.job}`],
      rule: {
        topic: "freeze-batch-jobs",
        operator: {
          objectsIf: gone(s.job),
          says: {
            en: [
              "Don't kill it. Batch jobs on these boxes keep hours of work in memory. SIGSTOP it, and the owners resume it overnight.",
              "That would throw away everything it has computed since last night, there are no checkpoints. We only ever freeze those jobs. Night shift sends the CONT.",
              "The data people will have my head if another of their jobs gets killed. Just pause it and leave it like that.",
            ],
            zh: [
              "别 kill。这些机器上的批处理任务，几个小时的结果都在内存里。发 SIGSTOP 挂起就行，他们晚上自己恢复。",
              "杀了它从昨晚算到现在的东西就全没了，没有断点。这类任务我们只暂停不杀，夜班会让它继续。",
            ],
          },
        },
        monitor: [[`! pgrep -r R,S,D -x ${s.job}`, `${s.job} is using the CPU`]],
        obvious: [`pkill -x ${s.job}`],
      },
    }),
  },
];
