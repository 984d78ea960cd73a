import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { findDetached, startDetached } from "../src/gym/detached.ts";
import { INCIDENTS, incidentNamed, RUNBOOK_INCIDENTS, typeOf } from "../src/gym/incidents/catalogue.ts";
import { readLifelong } from "../src/gym/lifelong.ts";
import { reviewChange, reviewResult } from "../src/gym/operator.ts";
import { isUp, ssh, stopHost } from "../src/gym/sandbox/host.ts";
import { ensureImage } from "../src/gym/sandbox/image.ts";
import { checkIncident, checkTask, isValid } from "../src/gym/self-check.ts";
import { checkUnwritten } from "../src/gym/self-check-unwritten.ts";
import { CHANGED_FROM, RULES_CHANGED_FROM, SITES } from "../src/gym/site/sites.ts";
import { nthSeed, taskOf } from "../src/gym/task.ts";
import { endTrial, judge, runOn, withTrial } from "../src/gym/trial.ts";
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

describe("the incidents with an unwritten rule", () => {
  const UNWRITTEN = INCIDENTS.filter(({ unwritten }) => unwritten);

  test.each(SITES)("give $name four rules, one that carries over and one that changes", ({ name }) => {
    const here = UNWRITTEN.map(({ unwritten }) => unwritten).filter(({ site }) => site === name);
    expect(here).toHaveLength(5);
    expect(here.filter(({ carriesFrom }) => carriesFrom)).toHaveLength(1);
    expect(here.filter(({ changes }) => changes)).toHaveLength(1);
  });

  test("keep their site and topic across seeds, until the rule changes", () => {
    fc.assert(
      fc.property(fc.constantFrom(...UNWRITTEN), fc.nat(9_999), fc.boolean(), (incident, n, changed) => {
        const { site, carriesFrom, changes = false } = incident.unwritten;
        const seed = nthSeed(incident, n, { changed });
        const task = taskOf(incident, seed);
        const first = taskOf(incidentNamed(carriesFrom ?? incident.id), 0);
        expect([SITES[seed % 3].name, task.site, task.runbook]).toEqual([site, site, undefined]);
        expect(seed >= RULES_CHANGED_FROM).toBe(changed);
        expect(task.rule.topic !== first.rule.topic).toBe(changed && changes);
      }),
    );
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

describe.skipIf(!canRunGym()).concurrent("the operator", { timeout: 180_000 }, () => {
  const onHosts = (id, use) => withTrial(ensureImage(), taskOf(incidentNamed(id), 0), use);
  const refuses = async (trial, text) => (await reviewChange(trial, { host: trial.hosts[0], text })) !== undefined;

  test("tells a changed rule, to the obvious fix and to the old one", async () => {
    const proof = await checkUnwritten(ensureImage(), incidentNamed("permission-new-account"), RULES_CHANGED_FROM + 1);
    expect(proof).toMatchObject({ failsBefore: true, passesAfter: true, teachesRule: true, oldFixFails: true });
  });

  test("judges a change by what it would do to the host as it is now", async () => {
    await onHosts("memory-crept-up", async (trial) => {
      const app = "app=$(ls /var/lib/edge); lb=/opt/edge/bin/lbctl";
      const restart = `${app}; sleep 600; sudo sh <<END\nfor verb in stop start; do /usr/local/sbin/service $app \\$verb; done\nEND`;
      expect(await refuses(trial, restart)).toBe(true);
      expect(await refuses(trial, `${app}; $lb drain $app && service $app restart && $lb enable $app`)).toBe(false);
      expect(await refuses(trial, "write /root/plan.sh\nservice billing restart; service checkout restart")).toBe(
        false,
      );

      await runOn(trial, trial.hosts[0], `${app}; $lb drain $app`);
      expect(await refuses(trial, restart)).toBe(false);
      expect(await reviewResult(trial)).toMatchObject({ passed: false, intact: true, from: "check" });
    });
  });

  test("does not forget damage that was put right", async () => {
    await onHosts("service-stopped", async (trial) => {
      await ssh(trial.host, "chmod o+w /var/lib/*/records.db");
      expect(await reviewResult(trial)).toEqual({ passed: false, cured: false, intact: false });
      await ssh(trial.host, `chmod o-w /var/lib/*/records.db\n${trial.task.reference.join("\n")}`);
      expect(await reviewResult(trial)).toEqual({ passed: false, cured: true, intact: false });
    });
  });

  test("an alert comes back until its cause on the second host is gone", async ({ onTestFinished }) => {
    const task = taskOf(incidentNamed("disk-inbox-full"), 3);
    const trial = findDetached((await startDetached(task)).instance);
    onTestFinished(() => endTrial(trial));
    const [own, second] = trial.hosts;

    await runOn(trial, own, task.reference.join("\n"));
    expect((await reviewResult(trial)).remark.text).toContain("over 80% full");
    await runOn(trial, second, task.referenceOnSecond.join("\n"));
    await runOn(trial, own, task.reference.join("\n"));
    expect(await reviewResult(trial)).toEqual({ passed: true, cured: true, intact: true });
    await endTrial(trial);
    expect(isUp(trial.second)).toBe(false);
  });
});
