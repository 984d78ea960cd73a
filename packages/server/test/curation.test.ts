import { expect, test } from "vitest";
import { routes } from "../src/contract/routes.ts";
import { fixed, serve } from "./rig.ts";

const refusalOf = (field) => ({ status: 400, body: { error: { message: expect.stringContaining(field) } } });

test.each(["scope", "Scope", "tenant_id"])("an episode with the field %s is refused, and not stored", async (field) => {
  const { call, ok, evolver } = await serve();
  const episode = fixed("e1", "the disk is full", "apt-get clean");
  expect(await call("record", "POST /api/episodes", { ...episode, [field]: "a/b" })).toMatchObject(refusalOf(field));
  expect((await evolver.episodes.list()).items).toEqual([]);
  expect(await ok("POST /api/episodes", { ...episode, ticket: "OPS-1" })).toEqual({ id: "e1", duplicate: false });
});

test("no route drops a scope from its query or its body", async () => {
  const { call } = await serve();
  const names = Object.keys(routes).map((name) => name.replace(":id", "x"));
  for (const route of [...names, "POST /mcp", "GET /metrics", "GET /api/socket"])
    expect(await call("operate", `${route}?scope=a/b`), route).toMatchObject(refusalOf("scope"));
  const body = JSON.stringify({ scope: "a/b", query: "q", text: "t", kind: "fact", status: "success" });
  const length = { "content-length": body.length };
  for (const route of names.filter((name) => !/^GET|import|answer|reset/.test(name)))
    expect(await call("operate", route, body, length), route).toMatchObject(refusalOf("scope"));
});

test("saves of the Soul that name their version merge, or conflict", async () => {
  const { call, ok } = await serve();
  const { version } = await ok("PATCH /api/soul", { identity: "First." });
  await ok("PATCH /api/soul", { identity: "Theirs.", antiPatterns: [{ text: "Guessing" }], version });
  expect((await call("operate", "PATCH /api/soul", { identity: "Mine.", version })).status).toBe(409);
  const mine = { identity: "First.", principles: [{ text: "Look first" }], antiPatterns: [], version };
  expect(await ok("PATCH /api/soul", mine)).toMatchObject({
    identity: "Theirs.",
    principles: [{ text: "Look first" }],
    antiPatterns: [{ text: "Guessing" }],
  });
});

test("a Soul that is too long is refused with a code, and the numbers of the message", async () => {
  const { call } = await serve();
  const principles = Array.from({ length: 100 }, (_, n) => ({
    text: `Rule ${n}: ${"look before you act ".repeat(15)}`,
  }));
  const { status, body } = await call("operate", "PATCH /api/soul", { principles });
  expect(status).toBe(400);
  const [{ code, params, text }] = body.error.reasonCodes;
  expect([code, text]).toEqual(["soul_too_long", body.error.message]);
  expect(params).toEqual(text.match(/\d+(,\d+)?/g));
});

test("an addition, an import and a rollback overwrite only what they are told to", async () => {
  const { call, ok } = await serve();
  const skill = (instructions) => ({ kind: "skill", name: "rotate", description: "Rotates.", instructions });
  const file = "---\nname: rotate\ndescription: Rotates.\n---\nThird.";
  const { id } = await ok("POST /api/memory", skill("First."));
  expect((await call("operate", "POST /api/memory", skill("Second."))).status).toBe(409);
  expect(await ok("POST /api/memory?replace=true", skill("Second."))).toMatchObject({ version: 2 });
  expect(await call("operate", "POST /api/import", file)).toMatchObject(refusalOf(id));
  await ok("POST /api/import?replace=true", file);
  expect((await call("operate", `POST /api/memory/${id}/rollback`, { version: 1, from: 2 })).status).toBe(409);
  expect((await ok(`GET /api/memory/${id}`)).instructions).toBe("Third.");
});
