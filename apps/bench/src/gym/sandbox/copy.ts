import { EvolverError } from "@evolver/core";
import { type Host, type HostSpec, inspect, startHost } from "./host.ts";
import { quote } from "./run.ts";

const FOLDERS = "data etc home opt root run srv tmp usr/local var";
/** More than a host's disk holds, in Base64. */
const MAX_BYTES = 256 << 20;

/**
 * Starts a host from the same spec as `original`, and gives it the files that the original has now. The set-up's
 * processes have the same ids on both, and those that have ended on the original are ended.
 */
export async function startCopy(image: string, spec: HostSpec, original: Host): Promise<Host> {
  const running = await inspect(original, "pgrep -l -r R,S,D,T . | cut -d' ' -f2");
  const pack = `tar -C / -c --numeric-owner --exclude=etc/ssh ${FOLDERS} 2>/dev/null | gzip -1 | base64`;
  const files = await inspect(original, pack, MAX_BYTES);
  if (files.exitCode !== 0) throw new EvolverError("host_unreachable", `${original.name} could not be copied.`);
  const catchUp = `set +e; cd /
    for name in $(ls /usr/local/libexec); do grep -qxF "$name" <<<${quote(running.output)} || pkill -9 -x "$name"; done
    find ${FOLDERS} -mindepth 1 ! -path 'etc/ssh*' ! -path run/setup.log ! \\( -path 'usr/*' -type d \\) -delete
    printf %s '${files.output}' | base64 -d | tar -xz --numeric-owner || true`;
  return startHost(image, { ...spec, setup: `${spec.setup}\n${catchUp}` });
}
