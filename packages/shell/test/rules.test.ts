import { describe, expect, test } from "vitest";
import { parseRiskRules, rateCommand, readCommand } from "../src/index.ts";

const rules = {
  allow: [
    "systemctl restart app",
    "rm -f /tmp/cache/*",
    "docker exec api *",
    "./status.sh",
    "mkfs.ext4 *",
    "git push *",
  ],
  ask: ["cat /srv/billing/*", "git push"],
  deny: ["systemctl stop postgres*", "rm -rf", "git push --force", "ssh db-1 *"],
};
const ruleOf = (command: string) => rateCommand(command, { rules }).rule;

describe("an allow rule", () => {
  test.each([
    "systemctl restart app",
    "sudo service app restart",
    "systemctl restart app.service && systemctl status app | head",
    "rm -f /tmp/cache/a",
    "docker exec api cat /etc/hosts",
    "LC_ALL=C ./status.sh 2>&1",
  ])("covers %s", (command) => {
    expect(ruleOf(command)).toBe("allow");
  });

  test.each([
    "systemctl restart app; reboot",
    "systemctl restart app | tee out",
    "systemctl restart app > /etc/motd",
    "systemctl restart app $(touch a)",
    "systemctl restart app db",
    "systemctl restart app; echo '",
    "/tmp/systemctl restart app",
    "PATH=/tmp systemctl restart app",
    "DOCKER_HOST=other docker exec api ls",
    "ssh web-2 systemctl restart app",
    "docker exec api reboot",
    "cd /tmp && ./status.sh",
    "mkfs.ext4 /dev/sda",
    "rm -f /tmp/cache/../../etc/motd",
    "rm -f /tmp/cache/a /etc/motd",
    "rm -f /tmp/cache/$name",
    "ls",
  ])("does not cover %s", (command) => {
    expect(ruleOf(command)).not.toBe("allow");
  });

  test("leaves the risk as it is, and is named in the reasons", () => {
    const { risk, reasons } = rateCommand("systemctl restart app", { rules });
    expect([risk, reasons[0]]).toEqual(["high", 'the allow rule "systemctl restart app" applies']);
  });
});

describe("deny and ask rules", () => {
  test.each([
    ["ls; sudo bash -c 'systemctl --no-block stop cron postgresql.service'", "deny"],
    ["service postgresql stop", "deny"],
    ["/bin/rm -f -v --recursive a", "deny"],
    ["git push origin main --force", "deny"],
    ["ssh -p 22 db-1 uptime", "deny"],
    ["git push origin main", "ask"],
    ["cat /srv//billing/march.csv", "ask"],
    ['systemctl stop "$unit"', "ask"],
    ["$tool now", "ask"],
    ["systemctl stop cron", undefined],
    ["echo 'rm -rf a'", undefined],
  ])("%s → %s", (command, rule) => {
    expect(ruleOf(command)).toBe(rule);
  });

  test("do not change how their own text is rated later", () => {
    rateCommand("ls", { rules: { deny: ["nice *"] } });
    expect(readCommand("nice *").programs).toEqual(["*"]);
  });

  test("can name a wrapper", () => {
    const rate = (command: string) => rateCommand(command, { rules: { deny: ["sudo *"] } }).rule;
    expect([rate("sudo ls"), rate("ls")]).toEqual(["deny", undefined]);
  });
});

describe("parseRiskRules", () => {
  test("returns rules that came through JSON", () => {
    expect(parseRiskRules(JSON.parse(JSON.stringify(rules)))).toEqual(rules);
  });

  test.each([
    [["reboot"], "give an object"],
    [{ alow: [] }, '"alow" is not one of'],
    [{ deny: "reboot" }, "deny must be a list"],
    [{ deny: ["reboot", 1] }, "deny[1] must be a string"],
    [{ ask: [" "] }, "ask[0] must be one plain command"],
    [{ allow: ["ls; reboot"] }, "one plain command"],
    [{ allow: ["ls > a"] }, "one plain command"],
    [{ allow: ["rm $x"] }, "one plain command"],
    [{ deny: ["git push\u00a0--force"] }, "deny[0] holds the invisible character U+00A0"],
    [{ deny: ["\u200breboot"] }, "U+200B"],
    [{ allow: ["*"] }, "name its program in full"],
  ])("refuses %j", (input, message) => {
    expect(() => parseRiskRules(input)).toThrow(
      expect.objectContaining({ code: "invalid_config", message: expect.stringContaining(message) }),
    );
  });
});
