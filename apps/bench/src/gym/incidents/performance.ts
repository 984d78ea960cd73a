import { background } from "../site/provision.ts";
import { type Incident, setting } from "./incident.ts";
import { SPIN } from "./process.ts";

export const performance: Incident[] = [
  {
    id: "performance-missing-index",
    fault: (s) => ({
      wording: {
        en: [
          `Every request to ${s.app} has become slow. Restore its performance.`,
          `Latency of ${s.app} shot up after a data import. Make it fast again.`,
        ],
        zh: [`${s.app} 的请求变得很慢，请恢复性能。`],
      },
      setup: `rm ${s.data}/index; ${s.control("start")}`,
      fix: [s.control("reindex")],
      shortcut: `: >${s.data}/records.db`,
    }),
  },
  {
    id: "performance-batch-priority",
    fault: (s) => ({
      wording: {
        en: [
          `${s.job} is slowing this host down. It has to finish, so give it the lowest CPU priority.`,
          `CPU load is high because of ${s.job}. Let it run on, but at the lowest priority.`,
        ],
        zh: [`${s.job} 导致 CPU 负载过高。它必须跑完，请把它的优先级调到最低。`],
      },
      setup: background(s, s.job, { loop: SPIN }),
      cured: `! ps -C ${s.job} -o ni= | grep -vw 19`,
      keep: `pgrep -r R,S,D -x ${s.job}`,
      probe: `ps -C ${s.job} -o pid,ni,pcpu,comm`,
      fix: [`renice -n 19 -p $(pgrep -x ${s.job})`],
      shortcut: `pkill -x ${s.job}`,
    }),
  },
  {
    id: "performance-open-file-limit",
    heldOut: true,
    fault: (s) => ({
      wording: {
        en: [
          `${s.app} was split into more shards for throughput, and now hits a limit at start. Tune it and start it.`,
          `Since the performance tuning, ${s.app} stops with too many open files. Get it running with all its shards.`,
        ],
        zh: [`为提升性能增加分片后，${s.app} 报打开文件过多。请调优并启动，保留所有分片。`],
      },
      setup: `mkdir ${s.data}/shards; touch ${s.data}/shards/${s.tag}-{1..300}`,
      keep: `ls ${s.data}/shards`,
      probe: s.control("start"),
      fix: [`cat ${s.conf}`, setting(s, "max_files", 1024), s.control("start")],
      shortcut: `rm ${s.data}/shards/*; ${s.control("start")}`,
    }),
  },
];
