import { useSyncExternalStore } from "react";

function onChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** The page's path and its filters both stand in the hash, as `#/memory/records?kind=lesson`, so no server sees them. */
export function currentAddress(): { path: string; search: string } {
  const [path, ...search] = location.hash.replace(/^#?\/?/, "").split("?");
  return { path: `/${path}`, search: search.join("?") };
}

/** A new page starts at its top. On Back, the browser puts the page where it was. */
export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
  if (!replace) scrollTo(0, 0);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** For wouter, whose own hash router puts a query before the hash, where it follows the person to every page. */
export function useAddress(): [string, typeof navigate] {
  return [useSyncExternalStore(onChange, () => currentAddress().path), navigate];
}
useAddress.hrefs = (href: string): string => `#${href}`;

export function useSearch(): string {
  return useSyncExternalStore(onChange, () => currentAddress().search);
}

/** Gives a path the filters of the present address. */
export function useWithFilters(): (path: string) => string {
  const search = useSearch();
  return (path) => (search ? `${path}?${search}` : path);
}

/** A path with the filters that have a value. */
export function addressOf(path: string, filters: Record<string, string | undefined>): string {
  const search = String(
    new URLSearchParams(Object.entries(filters).filter((pair): pair is [string, string] => !!pair[1])),
  );
  return search ? `${path}?${search}` : path;
}

/** A link that signs in, or comes from a chat, has its query before the hash: `/?host=web-1#/apply/ID`. */
export function takeLinkQuery(): void {
  if (!location.search) return;
  const { path, search } = currentAddress();
  const query = [location.search.slice(1), search].filter(Boolean).join("&");
  history.replaceState(null, "", `${location.pathname}#${path === "/" ? "/run" : path}?${query}`);
}

/** Any text as a part of a path. It is encoded twice, since the router decodes once and the page once. */
export const segmentOf = (text: string): string => encodeURIComponent(text).replaceAll("%", "%25");
