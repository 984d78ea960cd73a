import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { needs } from "@evolver/test-rig/needs";
import { scratch } from "@evolver/test-rig/scratch";
import { makeKey } from "@evolver/test-rig/sshd";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { knownKeys } from "../src/connection/known-hosts.ts";
import { fileOf } from "./support.ts";

describe.skipIf(!needs("ssh-keygen", "apt-get install openssh-client"))("known_hosts", () => {
  test("gives the lines that ssh-keygen -F finds", async () => {
    const [key, file] = [makeKey(join(scratch(), "key")), fileOf("")];
    const name = fc.constantFrom("web", "WEB", "w?b", "*", "!web", "!*:2222", "[web]:2222", "[w*]:*", "db");
    // No tab after a marker: OpenSSH may then pass over the line, even a revocation, which is honoured here.
    const line = fc
      .tuple(
        fc.constantFrom("", " ", "#", "@revoked ", "@cert-authority "),
        fc.array(name, { minLength: 1, maxLength: 3 }),
      )
      .map(([lead, names]) => `${lead}${names.join(",")}\t${key} a comment\n`);
    const property = fc.asyncProperty(fc.constantFrom("web", "[web]:2222"), fc.array(line), async (address, lines) => {
      writeFileSync(file, lines.join(""));
      const { stdout } = spawnSync("ssh-keygen", ["-F", address, "-f", file], { encoding: "utf8" });
      const theirs = [...stdout.matchAll(/found: line (\d+)/g)].map(([, number]) => Number(number));
      expect((await knownKeys([file], address)).map((entry) => entry.line)).toEqual(theirs);
    });
    await fc.assert(property);
  });

  test("takes no key from damaged lines, and still finds the one after them", async () => {
    const [key, file] = [makeKey(join(scratch(), "key")), fileOf("")];
    const pieces = [
      ..." \t\r\n|,*!#@=é",
      "|1|",
      "web ",
      "@revoked ",
      "ssh-ed25519 ",
      "AAAA",
      "/////w==",
      key.slice(0, 30),
    ];
    const property = fc.asyncProperty(fc.string({ unit: fc.constantFrom(...pieces) }), async (damage) => {
      writeFileSync(file, `${damage}\nweb ${key}`);
      const found = await knownKeys([file], "web");
      expect(found.map((entry) => `${entry.type} ${entry.key.toString("base64")}`)).toEqual([key]);
    });
    await fc.assert(property, { numRuns: 500 });
  });
});
