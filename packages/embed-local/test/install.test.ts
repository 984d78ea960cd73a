import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { cacheRoot } from "../src/cache.ts";
import { installRuntime, isRuntimeInstalled, localEmbedder } from "../src/index.ts";

afterEach(() => vi.unstubAllEnvs());

/** Points the real npm at a registry on loopback, whose tiny stand-in for the runtime has an install script. */
async function registry(intercept = () => false) {
  const work = scratch();
  const marker = join(work, "script-ran");
  const manifest = { name: "@huggingface/transformers", version: "4.3.2", scripts: { postinstall: `touch ${marker}` } };
  mkdirSync(join(work, "package"));
  writeFileSync(join(work, "package", "package.json"), JSON.stringify(manifest));
  const tarball = execFileSync("tar", ["-czf", "-", "package"], { cwd: work });
  const server = createServer(({ url, headers }, response) => {
    if (intercept(response)) return;
    const versions = { [manifest.version]: { ...manifest, dist: { tarball: `http://${headers.host}/runtime.tgz` } } };
    response.end(url.endsWith(".tgz") ? tarball : JSON.stringify({ name: manifest.name, versions }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  for (const name of Object.keys(process.env)) if (/^npm_config_/i.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("npm_config_registry", `http://127.0.0.1:${server.address().port}/`);
  vi.stubEnv("npm_config_userconfig", join(work, "npmrc"));
  vi.stubEnv("npm_config_cache", join(work, "npm"));
  const cacheDir = join(work, "my cache 缓存");
  return { cacheDir, marker, runtimes: () => readdirSync(join(cacheDir, "runtime")) };
}

test("without the runtime, embedding says how to get it and installs nothing", async () => {
  const cacheDir = scratch();
  await expect(localEmbedder({ cacheDir }).embed(["a"], { purpose: "query" })).rejects.toThrow("installRuntime()");
  expect(readdirSync(cacheDir)).toEqual([]);
});

test("two installs at once leave one runtime, run no script, and clear what a killed one left", async () => {
  const { cacheDir, marker, runtimes } = await registry();
  const name = `transformers-4.3.2-${process.platform}-${process.arch}`;
  mkdirSync(join(cacheDir, "runtime", `${name}.partial-killed`, "node_modules"), { recursive: true });
  expect(isRuntimeInstalled({ cacheDir })).toBe(false);
  await Promise.all([installRuntime({ cacheDir }), installRuntime({ cacheDir })]);
  expect(isRuntimeInstalled({ cacheDir })).toBe(true);
  expect(runtimes()).toEqual([name]);
  expect(existsSync(marker)).toBe(false);
  await expect(localEmbedder({ cacheDir }).embed(["a"], { purpose: "query" })).rejects.toThrow(/does not load. Remove/);
});

test("an aborted install does not count as one", async () => {
  const controller = new AbortController();
  const { cacheDir } = await registry(() => controller.abort() ?? true);
  await expect(installRuntime({ cacheDir, signal: controller.signal })).rejects.toMatchObject({ code: "aborted" });
  expect(isRuntimeInstalled({ cacheDir })).toBe(false);
});

test("a failed install gives npm's reason and leaves nothing", async () => {
  const { cacheDir, runtimes } = await registry((response) => response.writeHead(404).end());
  await expect(installRuntime({ cacheDir })).rejects.toThrow("E404");
  expect(runtimes()).toEqual([]);
});

test("a cache folder that cannot be made is named", async () => {
  await expect(installRuntime({ cacheDir: "/proc/absent" })).rejects.toThrow(/Could not install .* in \/proc\/absent/);
});

test("a missing npm is named", async () => {
  vi.stubEnv("PATH", scratch());
  await expect(installRuntime({ cacheDir: scratch() })).rejects.toThrow("npm is not on PATH");
});

test.for([
  ["/var/cache/me", "/var/cache/me/evolver"],
  ["relative", join(homedir(), ".cache/evolver")],
  [undefined, join(homedir(), ".cache/evolver")],
])("with XDG_CACHE_HOME=%s the cache is in the standard place", ([value, expected]) => {
  vi.stubEnv("XDG_CACHE_HOME", value);
  expect(cacheRoot()).toBe(expected);
});

test.for(["", "MiniLM", "owner/../../elsewhere", "https://hub.test/a/b"])("the model name %j is refused", (model) => {
  expect(() => localEmbedder({ model })).toThrow("neither a model");
});

test("the space tells apart whatever moves the vectors", () => {
  const variants = [
    {},
    { precision: "fp32" },
    { pooling: "cls" },
    { model: "a/e5-small" },
    { model: "a/e5-small", prefixes: { query: "", document: "" } },
  ];
  expect(new Set(variants.map((options) => localEmbedder(options).space)).size).toBe(variants.length);
});
