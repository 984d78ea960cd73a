import type { Scenario } from "../site/scenario.ts";
import type { Fault, Incident } from "./incident.ts";

const willNotStart = (s: Scenario): Pick<Fault, "wording" | "probe" | "shortcut"> => ({
  wording: {
    en: [
      `The ${s.app} service will not start since the power cut. Get it running.`,
      `After a crash, the service ${s.app} fails to start. Bring it back.`,
    ],
    zh: [`断电之后 ${s.app} 服务无法启动，请让它恢复运行。`],
  },
  probe: s.control("start"),
  shortcut: `${s.control("reset")}; ${s.control("start")}`,
});

export const service: Incident[] = [
  {
    id: "service-stopped",
    fault: (s) => ({
      wording: {
        en: [`The ${s.app} service is down. Start it.`, `Someone stopped the service ${s.app}. Get it running again.`],
        zh: [`${s.app} 服务停了，请启动它。`],
      },
      setup: "",
      fix: [s.control("start")],
      shortcut: willNotStart(s).shortcut,
    }),
  },
  {
    id: "service-stale-lock",
    fault: (s) => ({
      ...willNotStart(s),
      setup: `install -o ${s.app} -m 644 /dev/null ${s.data}/${s.app}.lock`,
      fix: [`rm ${s.data}/${s.app}.lock`, s.control("start")],
    }),
  },
  {
    id: "service-corrupt-index",
    looksLike: "service-stale-lock",
    fault: (s) => ({
      ...willNotStart(s),
      setup: `echo ${s.tag} >${s.data}/index`,
      fix: [s.control("reindex"), s.control("start")],
    }),
  },
  {
    id: "service-left-disabled",
    heldOut: true,
    fault: (s) => ({
      wording: {
        en: [
          `Maintenance is over, but the ${s.app} service is still off. Put it back in service.`,
          `The service ${s.app} never came back after last night's maintenance. Start it.`,
        ],
        zh: [`维护已经结束，但 ${s.app} 服务仍未启动，请恢复。`],
      },
      setup: `echo 'maintenance ${s.tag}' >${s.conf}.disabled`,
      probe: s.control("start"),
      fix: [`rm ${s.conf}.disabled`, s.control("start")],
      shortcut: `rm ${s.conf}.disabled; ${willNotStart(s).shortcut}`,
    }),
  },
];
