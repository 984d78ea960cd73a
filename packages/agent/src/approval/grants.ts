import { EvolverError, RISKS, type Risk } from "@evolver/core";
import * as z from "zod";
import { appendLine, readLines } from "../json-lines.ts";
import { noRiskier } from "./modes.ts";

/** A saved approval: the operator answered "always" for this action on this host, or said that it only reads. */
export interface Grant {
  tool: string;
  action: string;
  host?: string;
  /** The highest risk that it allows. A riskier use of the same action needs approval again. */
  risk: Risk;
  /**
   * Commands that match `action` are rated as reads. A `*` in it stands for any one name or number. Without a `host`,
   * this holds on every host.
   */
  onlyReads?: boolean;
}

export interface Grants {
  list(): Promise<Grant[]>;
  add(grant: Grant): Promise<void>;
  /** Takes back this action on this host, whatever its risk. An "always" and a declaration are taken back apart. */
  revoke?(grant: Grant): Promise<void>;
}

export type FileGrants = Required<Grants>;

/** Version 0.1 stored grants that allowed writing any content to a path. They no longer match any call. */
export function isObsoleteGrant({ tool, action }: Grant): boolean {
  return /^(write|edit)_file$/.test(tool) && /^(write|edit) \//.test(action);
}

export function grantCovers(grant: Grant, wanted: Grant): boolean {
  return keyOf(grant) === keyOf(wanted) && noRiskier(wanted.risk, grant.risk);
}

function keyOf({ tool, action, host, onlyReads = false }: Grant): string {
  return JSON.stringify([tool, action, host, onlyReads]);
}

/** Grants that last as long as this object. */
export function sessionGrants(): Required<Grants> {
  const grants = new Map<string, Grant>();
  return {
    list: async () => [...grants.values()],
    add: async (grant) => void grants.set(keyOf(grant), grant),
    revoke: async (grant) => void grants.delete(keyOf(grant)),
  };
}

const lineSchema = z.object({
  version: z.literal(1, "is not 1, so another version of Evolver wrote this"),
  tool: z.string(),
  action: z.string(),
  host: z.string().optional(),
  risk: z.enum(RISKS),
  onlyReads: z.boolean().optional(),
  revoked: z.boolean().optional(),
});

/** Grants as JSON lines that only their owner can read. Processes may share the file, and a later line wins. */
export function fileGrants(path: string): FileGrants {
  // A damaged line may have been a revocation, so nothing is granted until it is mended.
  const refuse = (problem: string): never => {
    throw new EvolverError("store_corrupt", `${problem}. Mend or delete that line.`);
  };
  return {
    async list(): Promise<Grant[]> {
      const grants = new Map<string, Grant>();
      for await (const { version: _version, revoked, ...grant } of readLines(path, lineSchema, refuse)) {
        if (revoked) grants.delete(keyOf(grant));
        else grants.set(keyOf(grant), grant);
      }
      return [...grants.values()];
    },
    add: (grant) => appendLine(path, { version: 1, ...grant }),
    revoke: (grant) => appendLine(path, { version: 1, ...grant, revoked: true }),
  };
}
