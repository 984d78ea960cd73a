import { twoRuns } from "@evolver/test-rig/model-prefix";
import { modelServer } from "@evolver/test-rig/model-server";
import { expect, test } from "vitest";
import { openaiLlm } from "../src/index.ts";

test.for(["chat", "responses"])(
  "by %s, tools and stable text are the same bytes across hosts and memories",
  async (api) => {
    const server = await modelServer(() => "Done.");
    const { system, tool, particulars } = await twoRuns(openaiLlm({ model: "m", api, baseUrl: server.openaiUrl }));
    const stable = JSON.stringify(system).slice(1, -1);
    const [first, second] = server.requests.map(({ raw }) => {
      const end = raw.indexOf(stable) + stable.length;
      return { prefix: raw.slice(0, end), rest: raw.slice(end) };
    });
    expect(first.prefix).toBe(second.prefix);
    expect(first.prefix).toContain(`"name":"${tool}"`);
    expect(first.rest).toMatch(particulars[0]);
    expect(second.rest).toMatch(particulars[1]);
  },
);
