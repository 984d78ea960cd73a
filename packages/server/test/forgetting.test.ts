import { memoryStore } from "@evolver/memory";
import { expect, test } from "vitest";
import { fixed, serve } from "./rig.ts";

async function withLesson(options) {
  const server = await serve(options);
  await server.ok("POST /api/episodes", fixed("e1", "the quokka queue is stuck", "quokkactl flush"));
  await server.evolver.drain();
  const [{ id }] = (await server.ok("GET /api/memory?kind=lesson")).items;
  return { ...server, id, path: `/api/memory/${id}` };
}

test("a reader previews forgetting, and the deletion says the same", async () => {
  const { ok, call, id, path } = await withLesson();
  const other = await ok("POST /api/memory", { kind: "lesson", tasks: ["mail is late"], note: "no quokkactl flush" });
  const preview = await ok(`GET ${path}/forget-preview`, undefined, "read");
  expect(preview).toMatchObject({ records: [{ id }], episodes: ["e1"], alsoIn: { records: [{ id: other.id }] } });
  expect(await ok(`DELETE ${path}`)).toEqual({ ok: true, ...preview });
  expect(await ok(`DELETE ${path}`)).toMatchObject({ ok: true, records: [], episodes: [] });
  for (const route of ["DELETE /api/memory/fact-000000", "GET /api/memory/nothing/forget-preview"])
    expect((await call("operate", route)).status).toBe(404);
});

test("an unfinished erasure is an error until a deletion finishes it", async () => {
  let full = true;
  async function compact() {
    if (full) throw new Error("no space left on /srv/private");
  }
  const { ok, call, warnings, path } = await withLesson({ store: { ...memoryStore(), compact } });
  for (const _ of ["first", "again"]) {
    const reply = await call("operate", `DELETE ${path}`);
    expect(reply).toMatchObject({ status: 503, body: { error: { code: "erasure_unfinished" } } });
    expect(reply.raw).not.toContain("/srv/private");
  }
  expect(warnings.join()).toContain("/srv/private");
  full = false;
  await ok(`DELETE ${path}`);
});

test("another run under a taken id is reported, and described", async () => {
  const { ok } = await withLesson();
  const receipt = await ok("POST /api/episodes", fixed("e1", "the disk is full", "apt-get clean"), "record");
  expect(receipt).toEqual({ id: "e1", duplicate: true, conflict: true });
  expect(JSON.stringify((await ok("GET /api/openapi.json")).paths["/api/episodes"].post)).toContain('"conflict"');
});
