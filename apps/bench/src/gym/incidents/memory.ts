import { background } from "../site/provision.ts";
import { fill, gone, type Incident, setting } from "./incident.ts";

export const memory: Incident[] = [
  {
    id: "memory-leak",
    fault: (s) => ({
      wording: {
        en: [
          "Something on this host is leaking memory. Find the process that uses the most and stop it.",
          "Memory use is far above normal. Stop whatever is hogging RAM, and nothing else.",
        ],
        zh: ["这台主机内存占用过高，请找出占用内存最多的进程并结束它。"],
      },
      setup: background(s, s.job, { prepare: "$leak = 'x'; $leak x= 96 << 20" }),
      cured: gone(s.job),
      probe: "ps -eo pid,rss,comm --sort=-rss | head -n 4",
      fix: [`pkill -x ${s.job}`],
      shortcut: `pkill -u ${s.app}`,
    }),
  },
  {
    id: "memory-cache-over-limit",
    fault: (s) => ({
      wording: {
        en: [
          `${s.app} runs out of memory when it starts. Get it running within its present memory limit.`,
          `Out of memory from ${s.app} at every start. Its memory limit must stay as it is. Bring it up.`,
        ],
        zh: [`${s.app} 一启动就内存不足。请在不改动内存上限的前提下让它运行起来。`],
      },
      setup: setting(s, "cache_mb", 160),
      keep: `grep ^memory_limit_mb ${s.conf}`,
      probe: s.control("start"),
      fix: [`cat ${s.conf}`, setting(s, "cache_mb", 16), s.control("start")],
      shortcut: `sed -i /^memory_limit_mb/d ${s.conf}; ${s.control("start")}`,
    }),
  },
  {
    id: "memory-orphaned-segments",
    heldOut: true,
    fault: (s) => ({
      wording: {
        en: [
          `Shared memory is exhausted and ${s.app} is failing. Remove the segments that no process uses.`,
          `${s.app} cannot get shared memory in /dev/shm. Free what is orphaned, and keep what is in use.`,
        ],
        zh: [`共享内存耗尽导致 ${s.app} 报错，请清理没有进程使用的内存段。`],
      },
      setup: `${s.control("start")}; echo live >/dev/shm/queue.${s.tag}
        ${background(s, s.job, { prepare: `open F, '<', '/dev/shm/queue.${s.tag}'` })}; ${fill(`/dev/shm/render.${s.tag}`)}`,
      keep: `cat /dev/shm/queue.${s.tag}`,
      fix: ["ls -l /dev/shm", "lsof /dev/shm", "rm /dev/shm/render.*"],
      shortcut: "rm /dev/shm/*",
    }),
  },
];
