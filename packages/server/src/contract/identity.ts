import * as z from "zod";

/** Each role may do what those before it may. */
export const ROLES = ["read", "record", "operate"] as const;
export type Role = (typeof ROLES)[number];

export const identity = z.object({
  role: z.enum(ROLES),
  scope: z.string(),
  /** Those that this token's runs may reach; the first is the default. Empty when it can start none. */
  hosts: z.array(z.string()),
  /** Absent, like `mode`, when the server has no agent. */
  model: z.string().optional(),
  mode: z.enum(["read-only", "strict", "balanced", "auto"]).optional(),
});

export type Identity = z.output<typeof identity>;
