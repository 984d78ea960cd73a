import { canonicalHost, EvolverError, type Labels, matchesWildcard } from "@evolver/core";

export interface HostGroup {
  /** Names, globs and other groups. One that starts with `!` is left out. */
  hosts: string[];
  /** What kind of place its hosts are, such as `{ role: "web" }`. */
  labels?: Labels;
}

export type HostGroups = Record<string, HostGroup>;

/**
 * The labels that every one of the hosts has from its groups, with one value. Where two groups of a host disagree, one
 * that is in `named` wins; otherwise the host has no such label.
 */
export function groupLabels(hosts: string[], groups: HostGroups = {}, named: string[] = []): Labels {
  const [first = {}, ...others] = hosts.map((host) => {
    const own = Object.keys(groups).filter((group) => membersOf(group, [host], groups, []).length > 0);
    const agreedBy = (names: string[]): Labels => undisputed(names.map((name) => groups[name]?.labels ?? {}));
    return { ...agreedBy(own), ...agreedBy(own.filter((group) => named.includes(group))) };
  });
  return Object.fromEntries(
    Object.entries(first).filter(([name, value]) => others.every((labels) => labels[name] === value)),
  );
}

/** Each group with those of `hosts` that belong to it, and the labels that a run on them has. */
export function groupsAmong(hosts: string[], groups: HostGroups = {}): HostGroups {
  return Object.fromEntries(
    Object.keys(groups).map((name) => {
      const members = membersOf(name, hosts, groups, []);
      return [name, { hosts: members, labels: groupLabels(members, groups, [name]) }];
    }),
  );
}

/** The group that a word names, if any. `within` are the groups being read: in its own list, a name means the host. */
export function groupNamed(word: string, groups: HostGroups, within: string[]): HostGroup | undefined {
  if (!Object.hasOwn(groups, word) || word === within.at(-1)) return undefined;
  if (within.includes(word)) {
    throw new EvolverError("invalid_config", `The group "${word}" holds itself: ${[...within, word].join(" > ")}.`);
  }
  return groups[word];
}

/** Whether a name or a glob stands for this host, whatever the user. */
const namesHost = (word: string, host: string): boolean => matchesWildcard(canonicalHost(word), canonicalHost(host));

/** Those of `hosts` that a name, a glob or a group stands for, in the group's order. */
function membersOf(word: string, hosts: string[], groups: HostGroups, within: string[]): string[] {
  const group = groupNamed(word, groups, within);
  if (!group) return hosts.filter((host) => namesHost(word, host));
  const all = (words: string[]) => new Set(words.flatMap((each) => membersOf(each, hosts, groups, [...within, word])));
  const { wanted, excluded } = splitExclusions(group.hosts);
  const unwanted = all(excluded);
  return [...all(wanted)].filter((host) => !unwanted.has(host));
}

export function splitExclusions(words: string[]): { wanted: string[]; excluded: string[] } {
  const all = words.map((word) => word.trim());
  return {
    wanted: all.filter((word) => !word.startsWith("!")),
    excluded: all.filter((word) => word.startsWith("!")).map((word) => word.slice(1)),
  };
}

function undisputed(sets: Labels[]): Labels {
  const all = sets.flatMap((labels) => Object.entries(labels));
  return Object.fromEntries(
    all.filter(([name, value]) => all.every((other) => other[0] !== name || other[1] === value)),
  );
}
