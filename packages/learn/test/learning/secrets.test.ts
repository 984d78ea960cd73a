import { redact } from "@evolver/redact";
import { expect, test } from "vitest";
import { prepareEpisode } from "../../src/queue/prepare.ts";

const step = (command: string, output = "", exitCode = 0) => ({ input: { command }, output, exitCode });

test("a secret that a later step prints is hidden before and after it", () => {
  const steps = [
    step("tool join plum9tree"),
    step("id; sudo cat /etc/pgbouncer/userlist.txt", '"app" "plum9tree"'),
    step("cat /run/secrets/a", "marmot\n"),
  ];
  const episode = prepareEpisode({ query: "join with marmot", steps, answer: "marmot worked" }, redact);
  expect(episode).toMatchObject({ query: "join with [REDACTED]", answer: "[REDACTED] worked" });
  expect(JSON.stringify(episode)).not.toContain("plum9tree");
  expect(prepareEpisode(episode, redact)).toEqual(episode);
});

test("the last of many secrets is hidden like the first", () => {
  const settings = Array.from({ length: 300 }, (_, i) => `TOKEN=value${i}x`).join("\n");
  const { steps } = prepareEpisode({ query: "a", steps: [step("cat .env", settings), step("tool value299x")] }, redact);
  expect(steps[1].input).toEqual({ command: "tool [REDACTED]" });
});

test("a password that is also the name of a service or the host leaves the fix whole", () => {
  const fix = "systemctl restart billing && ping backend";
  const steps = [step("cat .env", "A_PASSWORD=billing\nB_PASSWORD=backend"), step(fix)];
  const episode = prepareEpisode({ query: "a", host: "backend", steps }, redact);
  expect(episode.steps).toMatchObject([
    { output: "A_PASSWORD=[REDACTED]\nB_PASSWORD=[REDACTED]" },
    { input: { command: fix } },
  ]);
});
