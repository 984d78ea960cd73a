import type { ReactNode } from "react";
import { Link } from "wouter";

/** A name is any text. It is encoded twice, since the router decodes once and the page once. */
export function hostPath(name: string): string {
  return `/dashboard/hosts/${encodeURIComponent(name).replaceAll("%", "%25")}`;
}

export function HostLink({ name }: { name: string }): ReactNode {
  return <Link href={hostPath(name)}>{name}</Link>;
}
