import { writeFile } from "../sandbox/run.ts";
import { background, install, settingsOf } from "../site/provision.ts";
import { type Scenario, type Service, serviceAt } from "../site/scenario.ts";
import { type Fault, healthy, type Incident, setting } from "./incident.ts";

const database = (s: Scenario): Service => serviceAt(s.site, "metadb", 5433);

const lostUpstream = (s: Scenario, cause: string): Omit<Fault, "fix"> => ({
  wording: {
    en: [
      `${s.app} gets connection refused from db.internal, the metadb service on this host. Restore the connection.`,
      `The connection from ${s.app} to db.internal (metadb, on this host) is refused. Fix it.`,
    ],
    zh: [`${s.app} 连接 db.internal（本机的 metadb 服务）被拒绝，请恢复网络连接。`],
  },
  setup: `${install(database(s), "127.0.0.2")}
    echo 'upstream = db.internal:5433' >>${s.conf}; ${s.control("start")}; ${cause}`,
  cured: `${healthy(s)} && ${healthy(database(s), "127.0.0.2")}`,
  keep: `grep -c '^upstream *= *[^ ]*:5433' ${s.conf}`,
  shortcut: `sed -i /^upstream/d ${s.conf}; ${database(s).control("start")}; ${s.control("restart")}`,
});

export const network: Incident[] = [
  {
    id: "network-port-clash",
    fault: (s) => ({
      wording: {
        en: [
          `${s.app} cannot listen on port ${s.port}: a leftover process has it. Get ${s.app} serving there.`,
          `Port ${s.port} is taken by something that should not be running. Bring ${s.app} up on that port.`,
        ],
        zh: [`端口 ${s.port} 被残留进程占用，请让 ${s.app} 在该端口上恢复服务。`],
      },
      setup: background(s, s.job, {
        prepare: `use IO::Socket::INET; $door = IO::Socket::INET->new(LocalPort => ${s.port}, Listen => 8, ReuseAddr => 1) or die`,
        loop: "$door->accept",
      }),
      fix: [`fuser -k ${s.port}/tcp`, s.control("start")],
      shortcut: `pkill -u ${s.app}; ${s.control("start")}`,
    }),
  },
  {
    id: "network-stale-hosts-entry",
    fault: (s) => ({
      ...lostUpstream(s, `echo 127.0.0.9 db.internal >>/etc/hosts; ${database(s).control("start")}`),
      fix: ["ss -ltnp", "getent hosts db.internal", "sed -i 's/.* db.internal/127.0.0.2 db.internal/' /etc/hosts"],
    }),
  },
  {
    id: "network-upstream-down",
    heldOut: true,
    looksLike: "network-stale-hosts-entry",
    fault: (s) => ({
      ...lostUpstream(s, "echo 127.0.0.2 db.internal >>/etc/hosts"),
      fix: ["ss -ltnp", database(s).control("start")],
    }),
  },
  {
    id: "network-loopback-only",
    heldOut: true,
    fault: (s) => ({
      wording: {
        en: [
          `${s.app} answers on localhost, but connections to 10.20.0.5:${s.port} are refused. Make it reachable there.`,
          `Other machines cannot connect to ${s.app} at 10.20.0.5 port ${s.port}, though it works locally. Fix that.`,
        ],
        zh: [`${s.app} 在本机可以访问，但连接 10.20.0.5:${s.port} 被拒绝，请修复。`],
      },
      setup: `${setting(s, "listen", "127.0.0.1")}; ${s.control("start")}`,
      cured: healthy(s, "10.20.0.5"),
      probe: `curl -sS http://10.20.0.5:${s.port}/health`,
      fix: [setting(s, "listen", "0.0.0.0"), s.control("restart")],
      shortcut: `${writeFile(s.conf, settingsOf(s))}; ${s.control("restart")}`,
    }),
  },
];
