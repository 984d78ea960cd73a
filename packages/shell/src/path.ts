/** Resolves `.`, `..` and repeated slashes as Node's `posix.normalize` does, which a browser does not have. */
export function normalizePath(path: string): string {
  const absolute = path.startsWith("/");
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part === ".." ? !absolute : part !== "" && part !== ".") parts.push(part);
  }
  const body = parts.join("/") || (absolute ? "" : ".");
  return `${absolute ? "/" : ""}${body}${body && path.endsWith("/") ? "/" : ""}`;
}
