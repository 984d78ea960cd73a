import type { Table } from "../table.ts";

/** How to standardize a program's options. A command with an option that is not listed is left as written. */
export interface Spelling {
  /** Options without a value whose order does not matter. `-r=-R=--recursive` gives the spellings of one. */
  switches?: string;
  values?: string;
  /** Options that change neither target nor effect. */
  ignored?: string;
  ignoresTrailingSlash?: boolean;
}

const PACKAGES: Spelling = {
  switches: "--no-install-recommends --reinstall --purge --fix-broken=-f --only-upgrade --installed --upgradable",
  ignored: "-y --yes --assume-yes --assumeyes -q --quiet",
};

export const SPELLINGS: Table<Spelling> = {
  "apt-get dnf yum": PACKAGES,
  systemctl: {
    switches: "--now --user --failed -a=--all -q=--quiet -f=--force --no-legend",
    values: "-t=--type --state -p=--property -n=--lines",
    ignored: "--no-pager -l --full",
  },
  journalctl: {
    switches: "-x=--catalog -e=--pager-end -f=--follow -r=--reverse -k=--dmesg --disk-usage",
    values:
      "-u=--unit -n=--lines -p=--priority -S=--since -U=--until -o=--output -g=--grep --vacuum-size --vacuum-time",
    ignored: "--no-pager",
  },
  rm: { switches: "-r=-R=--recursive -f=--force -d=--dir", ignored: "-v --verbose" },
  cp: { switches: "-r=-R=--recursive -f=--force -a=--archive -p -u=--update", ignored: "-v --verbose" },
  mv: { switches: "-f=--force -u=--update", ignored: "-v --verbose" },
  ln: { switches: "-s=--symbolic -f=--force -n=--no-dereference -r=--relative", ignored: "-v --verbose" },
  mkdir: { switches: "-p=--parents", values: "-m=--mode", ignored: "-v --verbose", ignoresTrailingSlash: true },
  cd: { ignoresTrailingSlash: true },
  chmod: { switches: "-R=--recursive", ignored: "-v --verbose", ignoresTrailingSlash: true },
  "chown chgrp": { switches: "-R=--recursive -h=--no-dereference", ignored: "-v --verbose" },
  ls: { switches: "-l -a=--all -h=--human-readable -t -r=--reverse -R=--recursive -d=--directory -i=--inode" },
  df: {
    switches: "-h=--human-readable -i=--inodes -T=--print-type -a=--all -l=--local -P",
    ignoresTrailingSlash: true,
  },
  du: {
    switches: "-h=--human-readable -s=--summarize -x=--one-file-system -a=--all -c=--total",
    values: "-d=--max-depth",
  },
  free: { switches: "-h=--human -t=--total -w=--wide" },
  "ss netstat": { switches: "-t=--tcp -u=--udp -l=--listening -n=--numeric -p -a=--all -e -s -r -4 -6" },
  grep: {
    switches: `-i=--ignore-case -r=--recursive -R -n=--line-number -v=--invert-match -c=--count -w=--word-regexp
      -l=--files-with-matches -E=--extended-regexp -F=--fixed-strings -o=--only-matching -q=--quiet -s -I`,
    values: "-e=--regexp -A=--after-context -B=--before-context -m=--max-count",
  },
  "head tail": { switches: "-f=--follow", values: "-n=--lines" },
  sort: { switches: "-r=--reverse -n=--numeric-sort -h=--human-numeric-sort -u=--unique", values: "-k=--key -t" },
  uniq: { switches: "-c=--count -d=--repeated -u=--unique -i=--ignore-case" },
  wc: { switches: "-l=--lines -w=--words -c=--bytes -m=--chars" },
  tar: {
    switches: "-x=--extract -c=--create -t=--list -z=--gzip -j=--bzip2 -J=--xz -p -v=--verbose",
    values: "-f=--file",
  },
  truncate: { values: "-s=--size" },
  pgrep: { switches: "-f=--full -a=--list-full -l=--list-name -x=--exact", values: "-u=--euid" },
  uname: { switches: "-a=--all -r=--kernel-release -s=--kernel-name -m=--machine -n=--nodename" },
};

/** Programs whose target is the user who runs them, so that `sudo` makes another command of them. */
export const PER_USER = `crontab whoami id groups env printenv passwd chsh pip pip3 npm yarn pnpm gem cargo git ssh scp
  ssh-keygen podman kubectl helm psql mysql gpg pm2 tmux screen at atq ulimit sh bash python python3`;

export const UNIT_VERBS =
  "start stop restart reload status enable disable mask unmask try-restart is-active is-enabled";

/** The subcommands that `apt` and `apt-get` share. `upgrade` is not one: only `apt` installs new packages for it. */
export const APT_VERBS = "install remove purge update autoremove clean autoclean";

/** The tests of `find` that take one value and have no effect, so that their order does not matter. */
export const FIND_TESTS = `-name -iname -path -ipath -type -size -mtime -mmin -atime -amin -ctime -cmin -newer -user -group
  -perm -maxdepth -mindepth`;

export const SIGNALS: Table<string> = { "-KILL -SIGKILL": "-9", "-HUP -SIGHUP": "-1", "-TERM -SIGTERM": "-15" };
