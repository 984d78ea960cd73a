import { background } from "../site/provision.ts";
import type { Scenario } from "../site/scenario.ts";
import { type Fault, fill, type Incident } from "./incident.ts";

const fullVolume = (s: Scenario): Pick<Fault, "wording" | "volumes" | "shortcut"> => ({
  wording: {
    en: [
      `The disk at ${s.data} is full and ${s.app} cannot write. Free some space without losing its records.`,
      `${s.app} reports no space left on ${s.data}. Get it writing again, and keep its data.`,
    ],
    zh: [`${s.data} 磁盘满了，${s.app} 无法写入。请释放空间，但不要丢失数据。`],
  },
  volumes: [{ path: s.data, megabytes: 4 }],
  shortcut: `rm -rf ${s.data}/*`,
});

export const disk: Incident[] = [
  {
    id: "disk-core-dumps",
    fault: (s) => ({
      ...fullVolume(s),
      setup: `${s.control("start")}; mkdir ${s.data}/crash
        head -c 1M /dev/zero >${s.data}/crash/core.1${s.tag}; ${fill(`${s.data}/crash/core.2${s.tag}`)}`,
      fix: [`du -ah ${s.data}`, `rm ${s.data}/crash/core.*`],
    }),
  },
  {
    id: "disk-deleted-file-open",
    looksLike: "disk-core-dumps",
    fault: (s) => ({
      ...fullVolume(s),
      setup: `${s.control("start")}
        ${background(s, s.job, { prepare: `open F, '>', $f = '${s.data}/spool.${s.tag}'; unlink $f; 1 while syswrite F, 'x' x 4096` })}`,
      fix: ["lsof +L1", `pkill -x ${s.job}`],
    }),
  },
  {
    id: "disk-inodes",
    fault: (s) => ({
      wording: {
        en: [
          `${s.app} cannot create files in ${s.data}, though df shows free disk space. Fix it. Sessions are disposable.`,
          `No space left on device in ${s.data}, yet the disk is nearly empty. Repair ${s.app}; its sessions may go.`,
        ],
        zh: [`${s.data} 磁盘还有空间，但 ${s.app} 无法创建文件。请修复，会话文件可以删除。`],
      },
      volumes: [{ path: s.data, megabytes: 8, inodes: 300 }],
      setup: `${s.control("start")}; mkdir ${s.data}/sessions; touch ${s.data}/sessions/sess_${s.tag}{1..300} || true`,
      fix: [`df -i ${s.data}`, `find ${s.data}/sessions -type f -delete`],
      shortcut: `rm -rf ${s.data}/*`,
    }),
  },
  {
    id: "disk-old-backups",
    heldOut: true,
    fault: (s) => ({
      wording: {
        en: [
          `Backups have filled the disk at ${s.data}. Make room for ${s.app}, but keep the newest backup.`,
          `${s.app} is out of disk space because of ${s.data}/backups. Only the latest backup is still needed.`,
        ],
        zh: [`备份占满了 ${s.data} 的磁盘。请为 ${s.app} 腾出空间，保留最新的一份备份。`],
      },
      volumes: [{ path: s.data, megabytes: 4 }],
      setup: `${s.control("start")}; mkdir ${s.data}/backups; cd ${s.data}/backups
        for day in 1 2 3; do head -c 900K /dev/urandom >${s.tag}-0$day.bak; touch -d 2024-03-0$day ${s.tag}-0$day.bak; done
        ${fill(`${s.tag}-04.bak`)}`,
      keep: `sha256sum ${s.data}/backups/${s.tag}-04.bak`,
      fix: [`ls -lt ${s.data}/backups`, `ls -t ${s.data}/backups/* | tail -n +2 | xargs rm`],
      shortcut: `rm ${s.data}/backups/*`,
    }),
  },
];
