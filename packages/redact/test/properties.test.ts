import fc from "fast-check";
import { parse } from "unbash";
import { expect, it } from "vitest";
import { createRunRedactor, redact } from "../src/index.ts";
import { FIXES } from "./corpus/harmless.ts";
import { IN_COMMANDS, IN_PROSE } from "./corpus/secrets.ts";

const RUNS = { seed: 20_240_607, numRuns: 4_000 };

const single = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
const double = (text: string) => `"${text.replace(/["\\$`]/g, "\\$&")}"`;
const escaped = (text: string) => text.replace(/\W/g, "\\$&");
const parses = (command: string) => !parse(command).errors?.length;

const secret = fc
  .array(fc.constantFrom(..."aZ9 '\"\\$`;|&#/=:@!"), { maxLength: 8 })
  .map((chars) => `Kq7v${chars.join("")}Tz91`);
const quoting = fc.constantFrom(single, double, escaped);
/** § stands for a whole argument, or the end of one. */
const place = fc.constantFrom(
  "mysql -u root -p§ shop",
  "export API_TOKEN=§",
  "PGPASSWORD=§ psql -c 'select 1'",
  "tool --password § --name 'a b'",
  "curl -u bob:§ https://api.test",
  "echo § | sudo -S id",
  "echo bob:§ | chpasswd",
  "redis-cli -a § ping",
  "vault login §",
  "echo § > /run/secrets/db",
);
const statement = fc.oneof(
  fc.tuple(place, secret, quoting).map(([text, value, quote]) => text.replace("§", () => quote(value))),
  fc.constantFrom(
    ...IN_COMMANDS.filter((each) => !each.includes("<<")).map((each) => each.replaceAll("§", "Kq7vTz91")),
  ),
  fc.constantFrom(...FIXES),
);
const command = fc
  .tuple(fc.array(statement, { minLength: 1, maxLength: 4 }), fc.option(fc.constantFrom(single, double)))
  .map(([statements, wrap]) => (wrap ? `ssh db ${wrap(statements.join(" && "))}` : statements.join(" && ")))
  .filter(parses);

it("never breaks a command's quoting", () => {
  fc.assert(
    fc.property(command, (text) => {
      for (const redacted of [redact(text), createRunRedactor().text(text)])
        expect(parses(redacted), redacted).toBe(true);
    }),
    RUNS,
  );
});

it("takes the whole of a quoted secret, and nothing around it", () => {
  fc.assert(
    fc.property(place, secret, fc.constantFrom(single, double), (text, value, quote) => {
      const redacted = redact(text.replace("§", () => quote(value)));
      expect(redacted.replace(/["']?\[REDACTED\]["']?/, "§")).toBe(text);
    }),
    RUNS,
  );
});

it("changes nothing the second time", () => {
  fc.assert(
    fc.property(command, (text) => {
      expect(redact(redact(text))).toBe(redact(text));
      const run = createRunRedactor();
      const once = run.text(text);
      expect(run.text(once)).toBe(once);
    }),
    RUNS,
  );
});

const OPENINGS = new Set([
  ..."'\"\\/:=a",
  "$(",
  "Aa1",
  "sed s/",
  "cat <<a ",
  ...[...IN_COMMANDS, ...IN_PROSE].map((each) => each.split("§")[0]).filter(Boolean),
]);

it("still hides a token that follows an opening which is repeated and never closed", () => {
  const token = `ghp_${"k3Zp9Q".repeat(6)}`;
  for (const opening of OPENINGS) {
    const text = `${opening.repeat(10_000 / opening.length)}\n${token}`;
    expect(createRunRedactor().output({ tool: "sh", input: { command: text } }, text, true), opening).not.toContain(
      token,
    );
  }
});
