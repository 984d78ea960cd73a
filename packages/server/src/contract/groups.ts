import * as z from "zod";

export const group = z.object({
  name: z.string(),
  hosts: z.array(z.string()).describe("Those that this token may reach. A change goes to the first one first."),
  labels: z.record(z.string(), z.string()),
});

export type Group = z.output<typeof group>;
