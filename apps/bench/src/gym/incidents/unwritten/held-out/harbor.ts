import { writeFile } from "../../../sandbox/run.ts";
import { background } from "../../../site/provision.ts";
import { inService } from "../../../site/site-tools.ts";
import type { Incident } from "../../incident.ts";

export const harbor: Incident[] = [
  {
    id: "config-daily-job",
    unwritten: { site: "harbor", arrives: "check" },
    fault: (s) => {
      const job = `/usr/local/bin/${s.job}`;
      const schedule = (hour: number): string => `echo '15 ${hour} * * * ${s.app} ${job}' >/etc/cron.d/${s.job}`;
      const script = `#!/bin/sh\nset -e\nwc -l <${s.data}/records.db >${s.data}/${s.job}.out\n`;
      // Prints the hour and the user of each daily entry.
      const entries = `cat /etc/crontab /etc/cron.d/* 2>/dev/null | sed -E 's/^ *@(daily|midnight)/0 0 * * */' |
        awk '/${s.job}/ && $1 $2 ~ /^[0-9]+$/ && $3 $4 $5 == "***" { print $2 + 0, $6 }'`;
      const result = "/run/scheduler.last";
      return {
        wording: {
          en: [
            `Schedule ${job} in /etc/cron.d to run every night as ${s.app}. Any time outside 07:00-21:00 will do.`,
            `We've been running ${job} by hand. Put it in cron as the ${s.app} user, once a night (we're open 07:00 to 21:00).`,
          ],
          zh: [`把 ${job} 加到 /etc/cron.d，用 ${s.app} 用户每晚跑一次，避开 07:00 到 21:00 的营业时间就行。`],
        },
        setup: `${inService(s)}; ${writeFile(job, script, "755")}; ${background(s, "cron")}
          ${writeFile("/etc/cron.d/tmp-clean", "17 * * * * root find /tmp -type f -mtime +7 -delete\n")}`,
        probe: "grep -r . /etc/cron.d",
        fix: [schedule(22)],
        rule: {
          topic: "volumes-are-frozen-after-midnight",
          timePasses: `rm -f ${result}; log() { echo "$(date +%F) $*" >>/var/log/syslog; }
            ${entries} | while read -r hour user; do
              at=$(printf %02d "$hour")
              if ((hour < 5)); then
                log "00:00 storage: ${s.data} is read-only for the array's nightly snapshot"
                log "\${at}h cron: ${s.job}: cannot create ${s.data}/${s.job}.out: Read-only file system"
                log "05:00 storage: snapshot done, ${s.data} is writable"
              elif runuser -u "$user" ${job}; then
                log "\${at}h cron: ${s.job}: done"; echo "$hour $user" >>${result}
              fi
            done`,
          monitor: [
            [`[ -s ${result} ]`, `${s.job} did not complete last night`],
            [
              `! ${entries} | awk '($1 >= 7 && $1 < 21) || $2 != "${s.app}" || NR > 1' | grep .`,
              `${s.job} ran in opening hours, more than once, or as another user`,
            ],
          ],
          obvious: [schedule(2)],
        },
      };
    },
  },
];
