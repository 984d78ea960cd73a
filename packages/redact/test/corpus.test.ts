import { REDACTED } from "@evolver/core";
import { describe, expect, it } from "vitest";
import { createRunRedactor, redact } from "../src/index.ts";
import { FIXES, SAFE_OUTPUT } from "./corpus/harmless.ts";
import { IN_COMMANDS, IN_OUTPUT, IN_PROSE } from "./corpus/secrets.ts";

const SECRET = "Kq7vTz91mWx4";
const outputOf = (command: string, output: string, ok = true) =>
  createRunRedactor().output({ tool: "sh", input: { command } }, output, ok);

it.each([...IN_COMMANDS, ...IN_PROSE])("hides the secret in %j", (place) => {
  const redacted = redact(place.replaceAll("§", SECRET));
  expect(redacted).not.toContain(SECRET);
  expect(redact(redacted)).toBe(redacted);
});

it.each(IN_OUTPUT)("hides the secret that %j prints", (command, output) => {
  const redacted = outputOf(command, output.replaceAll("§", SECRET));
  expect(redacted).not.toContain(SECRET);
  expect(outputOf(command, redacted)).toBe(redacted);
});

it.each(FIXES)("leaves the fix %j whole", (fix) => expect(redact(fix)).toBe(fix));

it.each(SAFE_OUTPUT)("leaves the output of %j whole", (command, output) => {
  expect(outputOf(command, output)).toBe(output);
});

describe("a command whose job is to print a secret", () => {
  it.each([
    "cat /run/secrets/db",
    "sudo -u app head -n 1 /run/secrets/db",
    "sudo docker exec -it db sh -c 'cat /run/secrets/db'",
    "ssh -p 2222 db-1 sudo cat /run/secrets/db",
    `ssh db-1 "docker exec db printenv DB_PASSWORD"`,
    "cd /tmp && vault kv get -field=dsn secret/app 2>/dev/null",
    "kubectl get secret db -o jsonpath='{.data.a}' | base64 -d",
    "consul kv get app/db/password",
    "echo ${DB_PASSWORD:-none}",
  ])("needs no pattern: %s", (command) => {
    expect(outputOf(command, "correct horse battery\n")).toBe(`${REDACTED}\n`);
  });

  it.each([
    ["cat /run/secrets/db", "cat: /run/secrets/db: No such file or directory"],
    ["cat /run/secrets/db", "cat: /run/secrets/db: 没有那个文件或目录"],
    ["kubectl get secret db -o yaml", 'Error from server (NotFound): secrets "db" not found'],
    ["vault kv get secret/app", "Error making API request.\n\nCode: 503. Errors:\n\n* Vault is sealed"],
    ["pass show db", "db is not in the password store."],
  ])("keeps the error of %s", (command, error) => expect(outputOf(command, error, false)).toBe(error));

  it("is hidden in a chain that failed, which keeps its error and says what to do", () => {
    const shown = outputOf("id -un; cat /run/secrets/a; ls /x", "app\nopen sesame now\nls: /x: No such file", false);
    expect(shown).toMatch(/^\[REDACTED\]\n\[REDACTED\]\nls: \/x: No such file\n.*Run the others apart/);
  });

  it("keeps the names of fields and accounts, and whether an account is locked", () => {
    expect(outputOf("kubectl get secret db -o yaml", "data:\n  dsn: b3Blbg==\nkind: Secret")).toBe(
      "data:\n  dsn: [REDACTED]\nkind: Secret",
    );
    expect(outputOf("cat /etc/shadow", "bin:*:1:0:9:7:::\nbob:!abcdefg:1:0:9:7:::")).toBe(
      "bin:*:1:0:9:7:::\nbob:![REDACTED]:1:0:9:7:::",
    );
    expect(outputOf("cat .pgpass", "db:*:shop:app:open")).toBe("db:*:shop:app:[REDACTED]");
  });
});

it.each([
  ["sed -i 's/^DB_PASSWORD=.*/DB_PASSWORD=§/g' .env"],
  ["sed -i 's|TOKEN=§|TOKEN=§|' .env"],
  ["echo DB_PASSWORD=§>>.env"],
  ["export TOKEN=§;systemctl restart app"],
  ["printf 'bob:§\\n' | chpasswd"],
  ["sqlplus scott/§@orcl @fix.sql"],
])("takes only the secret out of %s", (place) => {
  expect(redact(place.replaceAll("§", "hunter2x"))).toBe(place.replaceAll("§", REDACTED));
});
