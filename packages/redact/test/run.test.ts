import { REDACTED } from "@evolver/core";
import { describe, expect, it } from "vitest";
import { createRedactor, createRunRedactor } from "../src/index.ts";

function after(...texts: string[]) {
  const redactor = createRunRedactor();
  for (const text of texts) redactor.text(text);
  return redactor;
}

describe("a value found once", () => {
  it("is hidden with no label, and in its other spellings", () => {
    const { text } = after('DB_PASSWORD="p@ss w0rd"');
    const spellings = ["p@ss w0rd", "p%40ss%20w0rd", btoa("p@ss w0rd")];
    expect(spellings.map((each) => text(`tool ${each} -v`))).toEqual(Array(3).fill(`tool ${REDACTED} -v`));
  });

  it("is hidden after decoding, when a command printed it in base64", () => {
    const redactor = after();
    redactor.output(
      { tool: "sh", input: { command: "kubectl get secret a -o yaml" } },
      `  a: ${btoa("plum-9-tree")}`,
      true,
    );
    expect(redactor.text("app plum-9-tree")).toBe(`app ${REDACTED}`);
  });

  it("is hidden however many came before it, and however long it is", () => {
    const values = [...Array.from({ length: 5_000 }, (_, i) => `value${i}x`), "a1b2c".repeat(100)];
    const { text } = after(values.map((value) => `TOKEN=${value}`).join("\n"));
    expect(new Set(text(values.join(" ")).split(" "))).toEqual(new Set([REDACTED]));
  });

  it("is hidden only as a whole word when it is a plain word", () => {
    expect(after("PASSWORD=marmot").text("tool marmot -xmarmot marmots")).toBe("tool [REDACTED] -x[REDACTED] marmots");
  });

  it.each([
    ["PGPASSWORD=postgres psql", "systemctl restart postgres"],
    ["mysql -u billing -pbilling", "tail billing.log"],
    ["DB_USER=shopapp\nDB_PASSWORD=shopapp", "id shopapp"],
    ["PASSWORD=abc12", "git show abc12"],
  ])("is left where it is a name or too short: %j", (labelled, bare) => {
    const { text } = after(labelled);
    expect([text(labelled).includes(REDACTED), text(bare)]).toEqual([true, bare]);
  });

  it("may come from a pattern of the user's own", () => {
    const { text } = createRunRedactor(createRedactor({ patterns: [/pin (?<secret>\d+)/] }));
    expect([text("the pin 481516 works"), text("try 481516")]).toEqual(["the pin [REDACTED] works", "try [REDACTED]"]);
  });

  it("is never another command's line in a chain", () => {
    const redactor = after();
    redactor.output({ tool: "sh", input: { command: "ls; cat /run/secrets/a" } }, "nginx.conf\nKq7vTz91mWx4", true);
    expect(redactor.text("nginx.conf Kq7vTz91mWx4")).toBe(`nginx.conf ${REDACTED}`);
  });

  it("means nothing to another run", () => {
    after("PASSWORD=marmot");
    expect(after().text("marmot")).toBe("marmot");
  });
});

it("hides a secret file's text when it is read, written or compared", () => {
  const { output, value, diff } = createRunRedactor();
  const path = "/run/secrets/db";
  expect(output({ tool: "Read", input: { file_path: path } }, "open", true)).toBe(REDACTED);
  expect(output({ tool: "write_file", input: { path } }, "Created it.", true)).toBe("Created it.");
  expect(value({ path, content: "shut\n" })).toEqual({ path, content: `${REDACTED}\n` });
  const header = `--- ${path}\n+++ ${path}\n@@ -1 +1 @@\n`;
  expect(diff(`${header}-open\n+shut\n`)).toBe(`${header}-${REDACTED}\n+${REDACTED}\n`);
});
