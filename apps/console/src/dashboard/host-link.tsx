import type { ReactNode } from "react";
import { Link } from "wouter";
import { segmentOf } from "../shell/address.ts";

export const hostPath = (name: string): string => `/dashboard/hosts/${segmentOf(name)}`;

export function HostLink({ name }: { name: string }): ReactNode {
  return <Link href={hostPath(name)}>{name}</Link>;
}
