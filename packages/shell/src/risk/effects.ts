import { type Reason, type ReasonCode, RISKS, type Risk } from "@evolver/core";

/** What a command can do, with its risk and the words that tell a person so. */
export const EFFECTS = {
  reads: ["read", "changes nothing"],
  changes: ["write", "makes a bounded change"],
  writes: ["write", "writes files"],
  installs: ["write", "installs software"],
  starts: ["write", "starts or enables a service"],
  deletes: ["high", "deletes data"],
  discards: ["high", "can discard or overwrite work"],
  uninstalls: ["high", "removes software"],
  upgrades: ["high", "replaces installed software"],
  disrupts: ["high", "interrupts or alters what is running"],
  kills: ["high", "signals processes"],
  halts: ["high", "stops or restarts the machine"],
  configures: ["high", "changes system settings"],
  network: ["high", "changes the network or the firewall"],
  storage: ["high", "changes disks or file systems"],
  access: ["high", "changes accounts or access"],
  schedules: ["high", "changes scheduled jobs"],
  recursive: ["high", "changes a whole tree of files"],
  sends: ["high", "sends data or a change to another system"],
  remote: ["high", "acts on another host or in a container"],
  reveals: ["high", "can reveal secrets"],
  traces: ["high", "attaches to processes or traffic"],
  runs: ["high", "runs code that cannot be rated"],
  unknown: ["high", "is not known to be safe"],
  destroys: ["forbidden", "destroys the system or a disk"],
} as const satisfies Record<string, readonly [Risk, string]>;

export type Effect = keyof typeof EFFECTS;

export interface Finding {
  risk: Risk;
  reason: Reason;
}

export function finding(subject: string, effect: Effect): Finding {
  const [risk, phrase] = EFFECTS[effect];
  const code: ReasonCode = `effect_${effect}`;
  return { risk, reason: { text: `${subject} ${phrase}`, code, params: [subject] } };
}

export function high(reason: Reason): Finding {
  return { risk: "high", reason };
}

export function rank(risk: Risk): number {
  return RISKS.indexOf(risk);
}

export function highest(findings: { risk: Risk }[]): Risk {
  return findings.reduce<Risk>((top, { risk }) => (rank(risk) > rank(top) ? risk : top), "read");
}
