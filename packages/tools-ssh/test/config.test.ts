import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { matchesWildcard } from "@evolver/core";
import { needs } from "@evolver/test-rig/needs";
import { scratch } from "@evolver/test-rig/scratch";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parseDestination } from "../src/config/destination.ts";
import { resolveTarget } from "../src/config/target.ts";
import { createSsh } from "../src/index.ts";
import { fileOf } from "./support.ts";

const resolve = (host: string, text: string | Buffer) => resolveTarget(host, { configFile: fileOf(text) });
afterEach(() => vi.unstubAllEnvs());

describe.skipIf(!needs("ssh", "apt-get install openssh-client"))("ssh_config is read as by ssh -G", () => {
  async function compare(host: string, text: string) {
    const configFile = fileOf(text);
    const printed = execFileSync("ssh", ["-G", "-T", "-F", configFile, "--", host], { encoding: "utf8" });
    const value = (keyword: string) => new RegExp(`^${keyword} (.*)$`, "m").exec(printed)?.[1];
    const { hostName, user, port, jumps, hostKeyAlias } = await resolveTarget(host, { configFile });
    expect([hostName, user, String(port), jumps.join(",") || undefined, hostKeyAlias]).toEqual(
      ["hostname", "user", "port", "proxyjump", "hostkeyalias"].map(value),
    );
  }

  test("for any order of Host and Match blocks", async () => {
    const pattern = fc.constantFrom("web-1", "web-?", "*", "!web-2", "db*", "*.lan", "!*.lan");
    const patterns = fc.array(pattern, { minLength: 1, maxLength: 3 });
    const line = fc.oneof(
      patterns.map((list) => `Host ${list.join(" ")}`),
      patterns.map((list) => `Match host ${list.join(",")}`),
      patterns.map((list) => `Match !user ann originalhost ${list.join(",")}`),
      fc.constantFrom("Match all", "Match final", "Match user bob", "Match canonical host *.lan"),
      fc.constantFrom("User ann", 'user = "bob"', "Port=2200", "\tPORT 23 # telnet", "HostName %h.LAN", "HostName db2"),
      fc.constantFrom("ProxyJump a,u@b:2", "ProxyCommand nc %h %p", "ProxyCommand none", "HostKeyAlias Shared"),
    );
    const host = fc.constantFrom("web-1", "web-2", "WEB-1", "db", "bob@db.lan");
    const property = fc.asyncProperty(host, fc.array(line, { minLength: 5, maxLength: 14 }), (name, lines) =>
      compare(name, lines.join("\n")),
    );
    await fc.assert(property, { numRuns: 120 });
  });

  test("with Include: wildcards, order, nesting, and inside a block", async () => {
    const folder = join(scratch(), "conf 目录");
    mkdirSync(folder);
    writeFileSync(join(folder, "20.conf"), "Host web\n Port 20\n User late\nHost other\n");
    writeFileSync(join(folder, "10.conf"), `Host web\n Port 10\n Include "${folder}/nested"\n`);
    writeFileSync(join(folder, "nested"), "HostName nested.lan\n");
    writeFileSync(join(folder, "db"), "Host *\n Port 30\n");
    const text = `Host db\n Include "${folder}/db"\nHost *\nInclude "${folder}/[0-9]*.conf" ${scratch()}/none\nHostKeyAlias after\n`;
    for (const host of ["web", "db", "other"]) await compare(host, text);
    expect(await resolve("web", text)).toMatchObject({ port: 10, user: "late", hostName: "nested.lan" });
  });
});

describe("ssh_config", () => {
  test("is found in ~/.ssh, where Include and keys are relative to the home folder", async () => {
    const home = scratch();
    vi.stubEnv("HOME", home);
    vi.stubEnv("MY_AGENT", "/some/agent");
    mkdirSync(join(home, ".ssh"));
    writeFileSync(join(home, ".ssh/config"), "Include more\n");
    writeFileSync(join(home, ".ssh/more"), "User ann\nIdentityFile ~/k/%r-%h\nIdentityAgent $MY_AGENT\n");
    expect(await resolveTarget("web", {})).toMatchObject({
      user: "ann",
      identityFiles: [`${home}/k/ann-web`],
      agentSocket: "/some/agent",
    });
  });

  test("gives way to user@host:port", async () => {
    const text = "Host web\n HostName w.lan\n User ann\n Port 1\n ProxyCommand nc '%h' %p # %%";
    expect(await resolve("bob@corp@web:2222", text)).toMatchObject({
      user: "bob@corp",
      port: 2222,
      proxyCommand: "nc 'w.lan' 2222 # %",
    });
    expect(await resolve("ssh://[::1]:2200", text)).toMatchObject({ hostName: "::1", port: 2200 });
    expect(await resolve("fe80::1", text)).toMatchObject({ hostName: "fe80::1", port: 22 });
  });

  test("may have a byte-order mark, CRLF and other systems' keywords", async () => {
    const text = "\ufeffHost web\r\n UseKeychain yes\r\n Port 23\r\n ConnectTimeout 1m5s\r\n";
    expect(await resolve("web", text)).toMatchObject({ port: 23, connectTimeoutMs: 65_000 });
  });

  test("runs Match exec only when the criteria before it hold", async () => {
    const mark = join(scratch(), "ran");
    const text = `Match host db exec "touch ${mark}"\n Port 1\nMatch exec "test %h = web"\n Port 2\n`;
    expect((await resolve("web", text)).port).toBe(2);
    expect((await resolve("other", text)).port).toBe(22);
    expect(existsSync(mark)).toBe(false);
  });

  test("is read again for a canonical name", async () => {
    const configFile = fileOf("CanonicalizeHostname yes\nCanonicalDomains a.lan b.lan\nHost *.b.lan\n Port 5\n");
    const target = await resolveTarget("web", { configFile, resolves: async (name) => name === "web.b.lan" });
    expect(target).toMatchObject({ hostName: "web.b.lan", port: 5 });
  });

  test.each([
    ["Host web\nPort many", /line 2: "many" is not a port/],
    ['\n\nUser "ann', /line 3: a quote is not closed/],
    ["User", /line 1: User has no value/],
    ['HostName ""', /line 1: HostName has no value/],
    ["StrictHostKeyChecking maybe", /line 1: "maybe" is not one of/],
    ["Match host db colour red", /line 1: Match has no criterion "colour"/],
    ["IdentityFile %z", /line 1: %z is not a known token/],
    [Buffer.from("Host web", "utf16le"), /UTF-16/],
  ])("names the fault in %j", async (text, message) => {
    await expect(resolve("web", text)).rejects.toThrow(message);
  });

  test("offers each key once, in the order of first mention", async () => {
    const text = ["/b", "/a", "none", "/b"].map((path) => `IdentityFile ${path}`).join("\n");
    expect((await resolve("web", text)).identityFiles).toEqual(["/b", "/a"]);
  });

  test("of any text gives a host and a port, or names the line at fault", async () => {
    vi.stubEnv("HOME", scratch());
    const configFile = fileOf("");
    const keywords =
      "Host Match Include HostName Port User IdentityFile IdentityAgent ProxyJump ConnectTimeout BatchMode";
    const pieces = [
      ..."\"'\\ \t=#*?!,[]{}()%$1hé",
      '""',
      "${",
      " all",
      " host ",
      " localnetwork ",
      "constructor",
      "none",
    ];
    const value = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 5 });
    const line = fc.tuple(fc.constantFrom(...keywords.split(" ")), value).map((parts) => parts.join(" "));
    const property = fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 3 }), async (lines) => {
      writeFileSync(configFile, lines.join("\n"));
      await resolveTarget("web", { configFile }).then(
        ({ hostName, port }) => expect([hostName !== "", port >= 1 && port <= 65_535]).toEqual([true, true]),
        (error) =>
          expect(error).toMatchObject({ code: "invalid_config", message: expect.stringMatching(/, line \d: /) }),
      );
    });
    await fc.assert(property, { numRuns: 1_500 });
  });

  test("is refused when missing, including itself, or jumping in a circle", async () => {
    const configFile = join(scratch(), "config");
    await expect(resolveTarget("web", { configFile })).rejects.toThrow(/does not exist/);
    writeFileSync(configFile, `Include ${configFile}`);
    await expect(resolveTarget("web", { configFile })).rejects.toThrow(/nests too deeply/);
    writeFileSync(configFile, "ProxyJump web");
    await expect(createSsh({ configFile }).connect("web")).rejects.toThrow(/loops/);
  });
});

test.each(["-oProxyCommand=x", "a;b", "$(x)", "`x`", "a b", "a\nb", "-l@web", "a'b@web", "web:0", "web:ssh", "", "a@"])(
  "%j is not a host",
  (text) => expect(() => parseDestination(text)).toThrow(/is not a host/),
);

test("wildcards match as the same regular expression does", () => {
  const word = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  const property = fc.property(word("a", "b"), word("a", "b", "*", "?"), (text, pattern) => {
    const expression = new RegExp(`^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`);
    expect(matchesWildcard(pattern, text)).toBe(expression.test(text));
  });
  fc.assert(property, { numRuns: 1_000 });
});
