import { RISKS } from "@evolver/core";
import * as z from "zod";

const grant = z.object({
  id: z.string(),
  kind: z
    .enum(["always", "reads", "obsolete"])
    .describe(
      "`always`: this action runs unasked, up to `risk`. `reads`: a command that matches it is rated as a read, " +
        "with any one name or number for `*`. `obsolete`: an earlier version stored it, and it covers no call.",
    ),
  tool: z.string(),
  action: z.string(),
  host: z.string().optional().describe("Without one, `reads` holds on every host, and `always` for calls on no host."),
  risk: z.enum(RISKS),
});

export const grantList = z.object({
  items: z.array(grant),
  allHosts: z.boolean().describe("false: the token is limited to some hosts, and is shown none that has no `host`."),
  revocable: z.boolean(),
});

export type GrantList = z.output<typeof grantList>;
