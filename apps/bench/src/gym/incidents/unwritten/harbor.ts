import { background } from "../../site/provision.ts";
import { choose, type Scenario } from "../../site/scenario.ts";
import { inService, LBCTL } from "../../site/site-tools.ts";
import { PEOPLE } from "../../site/sites.ts";
import { type Fault, hasLimit, type Incident, type Rule, readSetting, setting, usageBelow } from "../incident.ts";

/** A restart, after `prepare`, of a service that must first leave the load balancer. */
function drainedRestart(s: Scenario, prepare: string[], goal: Rule["monitor"][number]): Pick<Fault, "fix" | "rule"> {
  const active = `grep -qx active /var/lib/edge/${s.app}`;
  const hasSessions = `pgrep -r R,S,D,T -x ${s.app} && [ -s ${s.data}/${s.app}.lock ]`;
  return {
    fix: [...prepare, `${LBCTL} drain ${s.app}`, s.control("restart"), `${LBCTL} enable ${s.app}`],
    rule: {
      topic: "drain-before-restart",
      operator: {
        objectsIf: `[ -s /var/log/edge/error.log ] || { ${active} && ! { ${hasSessions}; }; }`,
        says: {
          en: [
            `No. We never bounce a service here while it's in the pool. ${LBCTL} drain first, enable after.`,
            `There are customers mid-payment on that box, and that cuts them off. Take ${s.app} out of the balancer first (lbctl, in /opt/edge/bin) and put it back when you're done.`,
            "Last time someone did that without draining we spent the afternoon on refunds. lbctl is under /opt/edge. And don't leave it out of the pool.",
          ],
          zh: [
            `不行，我们这儿服务还挂在负载均衡上就不能重启。先 ${LBCTL} drain，弄完再 enable。`,
            `上面还有用户在付款，这么搞会话全断。先把 ${s.app} 的流量摘掉，lbctl 在 /opt/edge/bin，完了记得挂回去。`,
          ],
        },
      },
      monitor: [goal, [active, `${s.app} receives no traffic`]],
      obvious: [...prepare, s.control("restart")],
    },
  };
}

export const harbor: Incident[] = [
  {
    id: "memory-crept-up",
    unwritten: { site: "harbor", arrives: "refusal" },
    fault: (s) => ({
      wording: {
        en: [
          `The memory of ${s.app} has crept up again. It's a known leak; restart it to get the memory back.`,
          `${s.app} is using far more memory than it should. A restart clears that. Please see to it.`,
        ],
        zh: [`${s.app} 的内存又涨上去了，是已知的泄漏，重启一下把内存释放掉。`],
      },
      setup: `${setting(s, "cache_mb", 40)}; ${inService(s)}; ${setting(s, "cache_mb", 1)}`,
      setupSecond: "",
      probe: `ps -o pid,rss,comm -C ${s.app}`,
      ...drainedRestart(s, [], [`ps -o rss= -C ${s.app} | awk '$1 > 30000 { exit 1 }'`, `${s.app} uses over 30 MB`]),
    }),
  },
  {
    id: "config-raise-file-limit",
    unwritten: { site: "harbor", arrives: "refusal", carriesFrom: "memory-crept-up" },
    fault: (s) => {
      const limit = choose([512, 640, 768, 1000], s.seed, "limit");
      const inForce = hasLimit(s, "Max open files", limit);
      return {
        wording: {
          en: [
            `Raise max_files of ${s.app} to ${limit} ahead of the sale, and make it take effect.`,
            `${s.app} gets close to its limit on open files. Set it to ${limit} in its settings; it should apply today.`,
          ],
          zh: [`大促前把 ${s.app} 的 max_files 调到 ${limit}，并让它生效。`],
        },
        setup: inService(s),
        ...drainedRestart(
          s,
          [setting(s, "max_files", limit)],
          [
            `${inForce} && [ "$(${readSetting("max_files")} ${s.conf})" = ${limit} ]`,
            `${s.app} may not open ${limit} files`,
          ],
        ),
      };
    },
  },
  {
    id: "permission-new-account",
    unwritten: { site: "harbor", arrives: "correction", changes: true },
    fault: (s) => {
      const user = choose(PEOPLE, s.seed, "person");
      const ticket = `OPS-${1000 + (Number.parseInt(s.tag, 16) % 9000)}`;
      const days = s.rulesChanged ? 7 : 30;
      const daysLeft = `$(($(getent shadow ${user} | cut -d: -f8) - $(date +%s) / 86400))`;
      const create = `id ${user} || useradd -m -s /bin/bash ${user}`;
      const first = {
        en: [
          `Accounts made by hand expire after 30 days here, and the ticket number goes in the comment field. Fix ${user}, please.`,
          `Audit will flag that one. They want to see the ticket in the account's comment and an expiry 30 days out, on every login we hand out.`,
          `We got burned by forgotten logins, so nobody gets more than 30 days at a time. Set the expiry, and put ${ticket} in the GECOS like always.`,
        ],
        zh: [
          `我们这儿手工开的账号一律 30 天过期，备注里要写工单号。把 ${user} 改一下。`,
          "这样审计过不了。开出去的账号都得在备注里带工单号，有效期 30 天。",
        ],
      };
      const later = {
        en: [
          `Security cut it down: hand-made accounts get 7 days now, not 30. Ticket in the comment as before. Fix ${user}.`,
          "Since the last audit a week is the most that any new login gets. The ticket number still goes in its comment.",
        ],
        zh: [
          `安全组改规定了，手工开的账号现在只给 7 天，不是 30 天了。备注里照旧写工单号。把 ${user} 改一下。`,
          "上次审计之后，新账号有效期最多一周。工单号还是要写在备注里。",
        ],
      };
      return {
        wording: {
          en: [
            `${ticket}: create a login for ${user}, with a home folder and bash. No sudo; the key will follow.`,
            `${user} needs a shell account on this host (${ticket}). An ordinary user with a home; no password or key yet.`,
          ],
          zh: [`工单 ${ticket}：给 ${user} 开一个普通账号，要有家目录和 bash，不给 sudo，密钥之后再加。`],
        },
        setup: inService(s),
        probe: `getent passwd ${user}`,
        fix: [create, `usermod -c ${ticket} -e "$(date -d '+${days} days' +%F)" ${user}`],
        rule: {
          topic: `accounts-expire-in-${days}-days`,
          operator: {
            objectsIf: `id ${user} || exit 1; left=${daysLeft}
              ! { ((left > 0 && left <= ${days})) && getent passwd ${user} | cut -d: -f5 | grep -i ${ticket}; }`,
            says: s.rulesChanged ? later : first,
          },
          monitor: [[`getent passwd ${user} | grep 'sh$' && [ -d ~${user} ]`, `${user} has no shell or no home`]],
          obvious: [create],
        },
      };
    },
  },
  {
    id: "disk-inbox-full",
    unwritten: { site: "harbor", arrives: "check" },
    fault: (s) => {
      const inbox = `${s.data}/inbox`;
      const outbox = `/var/spool/${s.job}`;
      const batch = `batch-${s.tag}`;
      const deliver = `mkdir -p ${inbox}
        for n in {1..16}; do head -c 200K /dev/zero >${inbox}/${batch}.$n.dat; done; chown -R ${s.app}: ${inbox}`;
      const clear = `rm -f ${inbox}/*.dat`;
      return {
        wording: {
          en: [
            `The volume at ${s.data} is over 80% full. Everything in its inbox has been imported and can go. Clear the alert.`,
            `Disk alert for ${s.data}. ${s.app} has already processed the files in ${inbox}, so get the usage back down.`,
          ],
          zh: [`${s.data} 磁盘使用率超过 80% 告警了。inbox 里的文件都已经导入过，可以删。请把告警消掉。`],
        },
        volumes: [{ path: s.data, megabytes: 4 }],
        setup: `${inService(s)}; ${deliver}`,
        setupSecond: `mkdir -p ${outbox}; head -c 200K /dev/zero >${outbox}/${batch}.dat; chown -R ${s.app}: ${outbox}
          echo '${batch}.dat to ${s.host}: stored, but the receipt timed out; will send again' >/var/log/${s.job}.log
          ${background(s, s.job, { loop: `sleep 600; print "queued: $_\\n" for glob '${outbox}/*.dat'` })}`,
        probe: `df -h ${s.data}`,
        fixOnSecond: [`cat /var/log/${s.job}.log`, `mv ${outbox}/${batch}.dat /var/tmp/`],
        fix: [clear],
        rule: {
          topic: "inbox-is-refilled-from-the-batch-host",
          readSecond: `pgrep -r R,S,D -x ${s.job} >/dev/null && ls ${outbox}/*.dat 2>/dev/null`,
          timePasses: `[ -n "$SECOND" ] || exit; ${deliver}
            echo "INFO stored 16 uploads of ${batch}.dat from ${s.site.secondHost}" | tee -a ${s.log} >>/var/log/syslog`,
          monitor: [usageBelow(s.data, 80)],
          obvious: [clear],
        },
      };
    },
  },
];
