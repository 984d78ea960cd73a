/**
 * The one spelling of a host: in lower case, with no user, no `ssh://`, no final dot and no port 22. Another port is
 * kept, since one address may forward its ports to different machines.
 */
export function canonicalHost(host: string): string {
  const name = host
    .trim()
    .toLowerCase()
    .replace(/^ssh:\/\//, "");
  const address = name.slice(name.lastIndexOf("@") + 1).replace(/^([^:]+|\[.+\]):22$/, "$1");
  return address.replace(/^\[(.+)\]$/, "$1").replace(/(?<=[^.])\.$/, "") || name;
}
