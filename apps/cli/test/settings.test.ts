import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { modelServer } from "@evolver/test-rig/model-server";
import { expect, test } from "vitest";
import { BIN, EPISODES, newUser } from "./user.ts";

test("a flag wins over the environment, and that over the file, whose paths start from its own folder", async () => {
  const { json, file, home } = newUser();
  file(".config/evolver/config.json", '\ufeff{\r\n  "scope": "file",\r\n  "store": "sqlite:团队 data/m.db"\r\n}');
  const env = { EVOLVER_SCOPE: "environment" };
  expect((await json(["stats"])).scope).toBe("file");
  expect((await json(["stats"], { env })).scope).toBe("environment");
  expect((await json(["stats", "--scope", "flag"], { env })).scope).toBe("flag");
  expect(existsSync(join(home, ".config/evolver/团队 data/m.db"))).toBe(true);
});

test("nothing in the current folder is loaded unasked", async () => {
  const { evolver, file } = newUser();
  for (const name of ["config.mjs", "evolver.config.mjs", "evolver/config.mjs"])
    file(name, 'throw new Error("loaded")');
  expect((await evolver(["risk", "ls"], { env: { XDG_CONFIG_HOME: "." } })).code).toBe(0);
  expect(await evolver(["risk", "ls", "--config", "config.mjs"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: Cannot load .*config\.mjs: loaded\n$/),
  });
});

test.each([
  ["a.json", '{ "modle": "openai:x" }', 'Did you mean "model"?'],
  ["a.mjs", "export const plugin = [];", 'Did you mean "plugins"?'],
  ["a.json", '{ "hosts": { "db": { "pasword": "hunter2" } } }', "pasword"],
  ["a.json", '{ "apiKey": hunter2 }', "Cannot load"],
  ["a.json", '{ "rules": { "dney": ["reboot"] } }', "dney"],
  ["a.json", '{ "taxonomy": { "typs": {} } }', "taxonomy"],
  ["a.json", '{ "holdout": true }', 'Bad "holdout"'],
  ["a.json", '{ "dailyTokens": "" }', 'Bad "dailyTokens"'],
  ["a.json", Buffer.from('{ "scope": "café" }', "latin1"), "utf-8"],
  ["a.mjs", "export default { store: { get() {} } };", "get, list, commit"],
])("a fault in %s %s is named", async (name, text, message) => {
  const { evolver, file } = newUser();
  const { code, stderr } = await evolver(["risk", "ls", "--config", file(name, text)]);
  expect(code).toBe(2);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("hunter2");
});

test.each([
  ["Config.JSON", '{ "scope": "团队" }'],
  ["config.MJS", '\ufeffexport default { scope: await Promise.resolve("团队") };\r\n'],
  ["config.TS", 'export const scope: string = "团队";'],
  ["config.cjs", 'module.exports = { scope: "团队" };'],
])("%s is found in the config folder, and in a folder that is named", async (name, text) => {
  const { json, file } = newUser();
  file(`.config/evolver/${name}`, text);
  expect((await json(["stats"])).scope).toBe("团队");
  const env = { XDG_CONFIG_HOME: "/nowhere" };
  expect((await json(["stats", "--config", ".config/evolver"], { env })).scope).toBe("团队");
});

test("JSON settings may come through a pipe, as from a program that keeps secrets", () => {
  const script = `echo '{ "scope": "piped" }' | "$0" "$1" stats --json --config /dev/stdin`;
  const stdout = execFileSync("sh", ["-c", script, process.execPath, BIN], { env: newUser().env, encoding: "utf8" });
  expect(JSON.parse(stdout).scope).toBe("piped");
});

test("a configuration in another format is refused, unless it stands beside one that is read", async () => {
  const { evolver, json, file } = newUser();
  file(".config/evolver/config.yaml", "mode: read-only\n");
  expect(await evolver(["stats"])).toMatchObject({ code: 2, stderr: expect.stringMatching(/config\.yaml.*or JSON/) });
  file(".config/evolver/config.mjs", 'export const scope = "module";');
  expect((await json(["stats"])).scope).toBe("module");
});

test("doctor names settings that do not go together, and closes a module's store once", async () => {
  const { evolver, file } = newUser();
  const module = `export const store = {
    get: async () => undefined, list: async () => [], commit: async () => true, close: () => console.error("closed"),
  };`;
  const { code, stdout, stderr } = await evolver([
    "doctor",
    "--classifier",
    "model",
    "--config",
    file("c.mjs", module),
  ]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: "closed\n" });
  expect(stdout).toMatch(/✗ settings +--classifier model needs --model/);
});

test("a misspelt variable is named", async () => {
  const { stderr } = await newUser().evolver(["risk", "ls"], {
    env: { EVOLVER_BASEURL: "x", EVOLVER_OTHER_TOOL: "1" },
  });
  expect(stderr).toBe("warning: EVOLVER_BASEURL is not a setting. Did you mean EVOLVER_BASE_URL?\n");
});

test.each([
  [
    "a.ts",
    'const type: string = "mine";\nexport default { classifier: { classify: async () => [{ type, score: 1 }] } };',
  ],
  [
    "a.js",
    'export const classifier = { classify: async () => [{ type: "mine", score: 1 }] };\nsetInterval(() => {}, 1000);',
  ],
  [
    "a.cjs",
    'module.exports = { taxonomy: { fallback: "no", types: { mine: { description: "x", keywords: ["invoice"] } } } };',
  ],
])("%s gives a classifier of one's own", async (name, text) => {
  const { json, file } = newUser();
  expect((await json(["classify", "an invoice", "--config", file(name, text)])).type).toBe("mine");
});

test("a module's store holds the memory, and is closed", async () => {
  const { learn, json, file, data } = newUser();
  const module = `
    import { existsSync, readFileSync, writeFileSync } from "node:fs";
    const docs = new Map(existsSync("docs.json") ? JSON.parse(readFileSync("docs.json", "utf8")) : []);
    export const store = {
      get: async (key) => docs.get(key),
      async list({ prefix, tags = [], after, reverse, limit }) {
        const keys = [...docs.keys()].filter((key) => key.startsWith(prefix)).sort();
        return (reverse ? keys.reverse() : keys)
          .filter((key) => after === undefined || (reverse ? key < after : key > after))
          .map((key) => docs.get(key))
          .filter((doc) => tags.every((tag) => doc.tags.includes(tag)))
          .slice(0, limit);
      },
      async commit(writes) {
        if (writes.some(({ key, expect }) => (docs.get(key)?.rev ?? null) !== expect)) return false;
        for (const { key, doc } of writes) doc ? docs.set(key, structuredClone(doc)) : docs.delete(key);
        return true;
      },
      close: async () => writeFileSync("docs.json", JSON.stringify([...docs])),
    };`;
  const flags = ["--config", file("store.mjs", module)];
  await learn(EPISODES, flags);
  expect((await json(["recall", "expired certificate", ...flags])).context).toContain("certbot renew");
  expect(existsSync(data)).toBe(false);
});

test("a key goes only to the server that it was given for", async () => {
  const { evolver, file } = newUser();
  const [own, other] = [await modelServer(() => "hi"), await modelServer(() => "hi")];
  file(".config/evolver/config.json", JSON.stringify({ model: "openai:m", baseUrl: own.openaiUrl, apiKey: "own-key" }));
  await evolver(["doctor"]);
  await evolver(["doctor", "--base-url", other.openaiUrl], { env: { OPENAI_API_KEY: "vendor-key" } });
  expect(own.requests[0].headers.authorization).toBe("Bearer own-key");
  expect(other.requests[0].headers.authorization).toBeUndefined();
});

test("the embedder stays with its server when the model changes, and its key does not follow it to another", async () => {
  const { evolver, file } = newUser();
  const [own, other] = [await modelServer(() => "hi"), await modelServer(() => "hi")];
  const settings = { model: "openai:m", baseUrl: own.openaiUrl, embedder: "openai:e" };
  file(".config/evolver/config.json", JSON.stringify(settings));
  await evolver(["doctor", "--model", "none"]);
  file(".config/evolver/config.json", JSON.stringify({ ...settings, embedderApiKey: "own-key" }));
  await evolver(["doctor", "--model", "openai:another"]);
  await evolver(["doctor", "--base-url", other.openaiUrl]);
  const keys = ({ embeddings }) => embeddings.map(({ headers }) => headers.authorization);
  expect([keys(own), keys(other)]).toEqual([[undefined, "Bearer own-key"], [undefined]]);
});
