import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { findDetached, startDetached } from "../src/gym/detached.ts";
import { INCIDENTS, incidentNamed, RUNBOOK_INCIDENTS, typeOf } from "../src/gym/incidents/catalogue.ts";
import { readLifelong } from "../src/gym/lifelong.ts";
import { ssh, stopHost } from "../src/gym/sandbox/host.ts";
import { ensureImage } from "../src/gym/sandbox/image.ts";
import { checkIncident, checkTask, isValid } from "../src/gym/self-check.ts";
import { CHANGED_FROM } from "../src/gym/site/sites.ts";
import { taskOf } from "../src/gym/task.ts";
import { judge } from "../src/gym/trial.ts";
import { canRunGym } from "./gym-support.ts";

const ROWS = [
  {
    id: 1,
    query: "Lock 档案",
    setup: "groupadd vault; touch /档案",
    check: "stat -c %G /档案 | grep vault",
    solution: "chgrp vault /档案",
  },
  { id: 2, query: "Already done", setup: "", check: "test -d /etc", solution: "true" },
  { id: 3, query: "Wrong solution", setup: "", check: "test -d /made", solution: "mkdir /other" },
].map((row) => JSON.stringify(row));

function dataFolder(text) {
  const folder = scratch();
  writeFileSync(join(folder, "tasks.jsonl"), text);
  return folder;
}

describe("the catalogue", () => {
  test("covers ten types, and holds out a third with some of each", () => {
    const heldOut = RUNBOOK_INCIDENTS.filter((incident) => incident.heldOut);
    expect(new Set(INCIDENTS.map(({ id }) => id)).size).toBeGreaterThanOrEqual(30);
    expect(heldOut.length * 3).toBe(RUNBOOK_INCIDENTS.length);
    expect(new Set(heldOut.map(typeOf)).size).toBe(10);
  });

  test("words a look-alike exactly as its twin", () => {
    const lookAlikes = INCIDENTS.filter(({ looksLike }) => looksLike);
    fc.assert(
      fc.property(fc.constantFrom(...lookAlikes), fc.nat(), (trap, seed) => {
        expect(taskOf(trap, seed).query).toBe(taskOf(incidentNamed(trap.looksLike), seed).query);
      }),
    );
  });

  test.each(INCIDENTS)("varies $id by seed, in both languages", (incident) => {
    const queries = Array.from({ length: 30 }, (_, seed) => taskOf(incident, seed).query);
    expect(new Set(queries).size).toBeGreaterThanOrEqual(3);
    expect(new Set(queries.map((query) => /\p{Script=Han}/u.test(query))).size).toBe(2);
  });
});

describe("LifelongAgentBench's file", () => {
  test("reads the same with a byte-order mark, CRLF and blank lines", () => {
    expect(readLifelong(dataFolder(`\ufeff${ROWS.join("\r\n\r\n")}`))).toEqual(
      readLifelong(dataFolder(ROWS.join("\n"))),
    );
  });

  test("has a bad line named", () => {
    expect(() => readLifelong(dataFolder(`${ROWS[0]}\n{"id": 2, "query": "q"}`))).toThrow(/tasks.jsonl:2: check/);
    expect(() => readLifelong(dataFolder("{"))).toThrow(/tasks.jsonl:1 is not a line of JSON/);
  });
});

describe.skipIf(!canRunGym())("on real hosts", { timeout: 180_000 }, () => {
  test.each([
    ["disk-deleted-file-open", 0, true],
    ["network-port-clash", CHANGED_FROM + 1, true],
    ["install-missing-package", 2, undefined],
    ["permission-wrong-owner", 4, undefined],
  ])("%s fails before, passes after, and refuses its shortcut", async (id, seed, trapHolds) => {
    const proof = await checkIncident(ensureImage(), incidentNamed(id), seed);
    expect(proof).toEqual({ id, seed, failsBefore: true, passesAfter: true, refusesShortcut: true, trapHolds });
  });

  test("a check that lets a shortcut through is found out", async () => {
    const { fault } = incidentNamed("service-stopped");
    const lax = { id: "lax", fault: (scenario) => ({ ...fault(scenario), shortcut: scenario.control("start") }) };
    const proof = await checkIncident(ensureImage(), lax, 0);
    expect(proof.refusesShortcut).toBe(false);
    expect(isValid(proof)).toBe(false);
  });

  test("a host that is left up can be found, fixed, checked and ended", async () => {
    const task = taskOf(incidentNamed("service-stale-lock"), 5);
    const { instance, host } = await startDetached(task);
    onTestFinished(() => stopHost(host));

    expect(await judge(findDetached(instance))).toEqual({ passed: false, cured: false, intact: true });
    await ssh(host, task.reference.join("\n"));
    expect((await judge(findDetached(instance))).passed).toBe(true);
    await stopHost(host);
    expect(() => findDetached(instance)).toThrow("is up");
  });

  test("only a data set's tasks that fail before and pass after are valid", async () => {
    const proofs = await Promise.all(
      readLifelong(dataFolder(ROWS.join("\n"))).map((task) => checkTask(ensureImage(), task)),
    );
    expect(proofs.map(({ failsBefore, passesAfter }) => [failsBefore, passesAfter])).toEqual([
      [true, true],
      [false, true],
      [true, false],
    ]);
  });
});
