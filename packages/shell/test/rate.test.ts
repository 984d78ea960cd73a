import { RISKS } from "@evolver/core";
import { describe, expect, test } from "vitest";
import { actionOf, rateCommand, ratePath } from "../src/index.ts";
import { COMMAND_LIMITS } from "../src/syntax/limits.ts";
import { CASES } from "./cases.ts";

describe("rateCommand", () => {
  test.each(RISKS)("gives each %s case exactly that risk", (risk) => {
    const cases = CASES.filter((each) => each.risk === risk);
    const wrong = cases.map(({ command }) => ({ command, ...rateCommand(command) })).filter((got) => got.risk !== risk);
    expect(cases.length).toBeGreaterThan(50);
    expect(wrong.map((got) => `${got.command} → ${got.risk}: ${got.reasons[0]}`)).toEqual([]);
  });

  test.each([
    ["cat <<'END'\n$(reboot)\nEND", "read"],
    ["cat <<END\n$(reboot)\nEND", "high"],
    ["cat <<END\n`reboot`\nEND", "high"],
    ["cat <<END\nrm -rf /usr\nEND", "read"],
    ["sudo bash <<END\nrm -rf /usr\nEND", "forbidden"],
    ["cat <<END\nx\nEND\nreboot", "high"],
    ["ls \\\n  -l", "read"],
    ["ls \\\r\nreboot", "high"],
    ["ls\0", "high"],
    ["", "read"],
  ])("rates the lines %j as %s", (command, risk) => {
    expect(rateCommand(command).risk).toBe(risk);
  });

  test("gives every reason a code and the same text when asked, and changes nothing else", () => {
    const rules = { ask: ["systemctl restart"], allow: ["df *"] };
    for (const { command } of CASES) {
      const { reasonCodes = [], ...rating } = rateCommand(command, { rules, codes: true });
      expect(rating).toStrictEqual(rateCommand(command, { rules }));
      expect(reasonCodes.map(({ text }) => text)).toEqual(rating.reasons);
      for (const { text, code, params = [] } of reasonCodes) {
        expect(code, command).toMatch(/^(effect|path|command|rule)_[a-z_]+$/);
        for (const param of params) expect(text).toContain(String(param));
      }
    }
  });

  test("names a recursive change by its option, and the effect only in the code", () => {
    const { actions, reasonCodes } = rateCommand("chown -R app data", { codes: true });
    const text = "chown -R changes a whole tree of files";
    expect(actions).toEqual(["chown -R"]);
    expect(reasonCodes?.[0]).toEqual({ text, code: "effect_recursive", params: ["chown -R"] });
  });

  test("gives the gravest reason first, and every action that is more than a read", () => {
    expect(rateCommand("df -h; mkdir out; sudo systemctl restart cron")).toEqual({
      risk: "high",
      reasons: ["systemctl restart interrupts or alters what is running", "mkdir writes files", "changes out"],
      actions: ["mkdir", "systemctl restart"],
    });
  });

  test("lists a redirection and what is not understood among the actions", () => {
    expect(rateCommand("ls > a; echo '").actions).toEqual(["ls >", "unknown"]);
  });

  test.each([
    ["length", `echo ${"a".repeat(COMMAND_LIMITS.length)}`],
    ["wrappers", `${"sudo ".repeat(COMMAND_LIMITS.wrappers + 1)}ls`],
    ["here-documents", `cat ${"<<E ".repeat(COMMAND_LIMITS.hereDocuments + 1)}`],
    ["subshells", `${"( ".repeat(5000)}ls${" )".repeat(5000)}`],
    ["substitutions", `${"echo $(".repeat(5000)}ls${")".repeat(5000)}`],
    ["rereading", `${'eval "$('.repeat(30)}ls${')"'.repeat(30)}`],
  ])("refuses a command past the limit on %s", (_, command) => {
    expect(rateCommand(command)).toMatchObject({
      risk: "forbidden",
      reasons: expect.arrayContaining([expect.stringContaining("cannot be rated")]),
    });
  });

  test("rates a long script that is within the limits", () => {
    expect(rateCommand("grep -c error /var/log/a.log | sort\n".repeat(3500)).risk).toBe("read");
  });
});

test.each([
  ["/etc/hosts", "read", "read"],
  ["/etc/hosts", "write", "write"],
  ["/etc/./shadow", "read", "high"],
  ["/proc/self/root/etc/shadow", "read", "high"],
  ["app/.env", "read", "high"],
  ["/etc/sudoers.d/bob", "write", "high"],
  ["/home/bob/.ssh/authorized_keys", "read", "read"],
  ["/home/bob/.ssh/authorized_keys", "write", "high"],
  ["/dev/sda", "write", "forbidden"],
  ["-", "write", "write"],
] as const)("ratePath rates %s, to %s, as %s", (path, access, risk) => {
  expect(ratePath(path, access).risk).toBe(risk);
});

test.each([
  ["sudo systemctl restart cron", "systemctl restart"],
  ["apt-get -y install jq", "apt-get install"],
  ["find /tmp -name '*.tmp' -delete", "find -delete"],
  ["find /tmp -print0 | xargs -0 rm -f", "rm"],
  ["cd /srv && du -sh . | sort", "du"],
  ["cp a a.bak && kill 12 && ls", "kill"],
  ["sed -i s/a/b/ f", "sed -i"],
  ["echo a >> f", "echo >>"],
  ["docker compose -f a.yml restart db", "docker compose restart"],
  ["git -C /srv pull", "git pull"],
  ["/opt/bin/repair --all /data", "repair"],
  ["", ""],
])("actionOf(%j) is %j", (command, action) => {
  expect(actionOf(command)).toBe(action);
});
