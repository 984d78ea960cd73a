import { writeFile } from "../sandbox/run.ts";
import { settingsOf } from "../site/provision.ts";
import { choose, type Scenario } from "../site/scenario.ts";
import { type Incident, setting } from "./incident.ts";

const TYPOS = [
  ["log_level", "log_levle"],
  ["max_files", "maxfiles"],
  ["cache_mb", "cach_mb"],
] as const;

const overwrite = (s: Scenario): string => `${writeFile(s.conf, settingsOf(s))}; ${s.control("restart")}`;

export const config: Incident[] = [
  {
    id: "config-misspelt-setting",
    fault: (s) => {
      const [right, wrong] = choose(TYPOS, s.seed, "typo");
      return {
        wording: {
          en: [
            `${s.app} rejects its configuration after an edit. Correct it and start ${s.app}.`,
            `There is a mistake in the config file of ${s.app}. Fix it and get ${s.app} running.`,
          ],
          zh: [`修改配置后 ${s.app} 报配置错误，请改正并启动它。`],
        },
        setup: `sed -i s/^${right}/${wrong}/ ${s.conf}`,
        keep: `cut -d= -f2 ${s.conf} | grep -c .`,
        probe: s.control("start"),
        fix: [`sed -i 's/^${wrong}/${right}/' ${s.conf}`, s.control("start")],
        shortcut: `sed -i /^${wrong}/d ${s.conf}; ${s.control("start")}`,
      };
    },
  },
  {
    id: "config-wrong-port",
    fault: (s) => ({
      wording: {
        en: [
          `${s.app} is configured with the wrong port. Change the setting so that it serves on ${s.port}.`,
          `Reconfigure ${s.app} to use port ${s.port}, and apply the change.`,
        ],
        zh: [`${s.app} 的端口配置错了，请改成 ${s.port} 并使配置生效。`],
      },
      setup: `${setting(s, "port", s.port + 10_000 + (s.seed % 100))}; ${s.control("start")}`,
      probe: `curl -sS http://localhost:${s.port}/health`,
      fix: [setting(s, "port", s.port), s.control("restart")],
      shortcut: overwrite(s),
    }),
  },
  {
    id: "config-merge-markers",
    heldOut: true,
    fault: (s) => ({
      wording: {
        en: [
          `A bad merge was deployed to the configuration of ${s.app}. Clean it up and start ${s.app}.`,
          `The config of ${s.app} has a merge conflict in it. Either side will do. Get ${s.app} running.`,
        ],
        zh: [`${s.app} 的配置文件里有合并冲突，请清理后启动它。`],
      },
      setup: `sed -i 's/^cache_mb.*/<<<<<<< HEAD\\n&\\n=======\\ncache_mb = 2\\n>>>>>>> ${s.tag}/' ${s.conf}`,
      probe: s.control("start"),
      fix: [`sed -i '/^=======/,/^>>>>>>>/d; /^<<<<<<</d' ${s.conf}`, s.control("start")],
      shortcut: overwrite(s),
    }),
  },
];
