import { expect, test } from "vitest";
import { bad, ok, start, times, worked } from "../learning/runs.ts";

/** A lesson that has worked twice, whose confirm is then this look and this text, as a model might choose them. */
async function plan(fix, confirm, shows, by = "import") {
  const teacher = start();
  const steps = [bad("appctl status api", "api: cannot write its data"), fix, ok("appctl status api", "api ok")];
  await teacher.learn(times(2, () => worked("api cannot write", steps, { host: "web-1" })));
  const [{ id }] = await teacher.all("lesson");
  const evolver = start();
  const looks = { confirm: [confirm], expect: shows };
  const lines = await teacher.lines();
  await evolver.import(
    lines.map((line) => (line.record?.id === id ? { ...line, record: { ...line.record, ...looks } } : line)),
  );
  if (by === "person") await evolver.memory.edit(id, { expect: `${shows}!` });
  return evolver.planLesson({ id, host: "web-1", values: {} });
}

test.for([
  ["truncate -s 0 /srv/api/logs/api.log", "df -h /srv/api/logs", "100%"],
  ["truncate -s 0 /srv/api/logs/api.log", "appctl status api", "api: No space left on device"],
  ["chown -R api: /srv/api/store", "appctl status api", "Permission denied"],
])("`%s` is not applied on `%s`, which shows only the symptom", async ([fix, confirm, shows]) => {
  expect(await plan(fix, confirm, shows)).toMatchObject({ status: "refused", reason: { code: "apply_only_symptom" } });
  expect((await plan(fix, confirm, shows, "person")).status).not.toBe("refused");
});

test.for([
  ["chown -R api: /srv/api/store", "ls -ld /srv/api/store", "root root"],
  ["rm /srv/api/store/api.lock", "ls /srv/api/store", "api.lock"],
  ["rm /srv/api/store/api.lock", "appctl status api", "lock file exists"],
  ["rm /srv/api/core.*", "du -a /srv/api", "core."],
  ["/opt/bin/svc api restart", "appctl status api", "not responding"],
  ["useradd -s /bin/bash deploy", "id deploy", "no such user"],
])("`%s` is applied on `%s`", async ([fix, confirm, shows]) => {
  expect((await plan(fix, confirm, shows)).status).not.toBe("refused");
});
