/** Distributions by the id in os-release, with the package manager of their current releases. */
export const DISTRIBUTIONS: Record<string, { name: RegExp; packageManager: string }> = {
  ubuntu: { name: /ubuntu/i, packageManager: "apt" },
  debian: { name: /debian/i, packageManager: "apt" },
  centos: { name: /centos/i, packageManager: "yum" },
  rhel: { name: /red hat enterprise/i, packageManager: "dnf" },
  rocky: { name: /rocky linux/i, packageManager: "dnf" },
  almalinux: { name: /almalinux/i, packageManager: "dnf" },
  fedora: { name: /fedora/i, packageManager: "dnf" },
  amzn: { name: /amazon linux/i, packageManager: "yum" },
  ol: { name: /oracle linux/i, packageManager: "dnf" },
  openeuler: { name: /openeuler/i, packageManager: "dnf" },
  alpine: { name: /alpine/i, packageManager: "apk" },
  arch: { name: /arch linux/i, packageManager: "pacman" },
  suse: { name: /suse|\bsles\b/i, packageManager: "zypper" },
};

/** Commands whose output names the distribution outright. */
export const NAMES_THE_OS =
  /(?:os|lsb|redhat|centos|system|alpine|\*)-?release|lsb_release|hostnamectl|\/etc\/issue|^uname\b|\/proc\/version/;

/** Commands that list what a host has, whose output may give the distribution away. */
export const LISTS_THE_HOST = /^(?:df|lsblk|mount|findmnt|ps|systemctl|uname|lvs)\b/;

export const TRACES: [trait: "os" | "packageManager" | "init", value: string, trace: RegExp][] = [
  ["os", "centos", /\bcentos[-_](?:root|swap)\b|\bcentos\\x2droot/],
  ["os", "rhel", /\brhel[-_](?:root|swap)\b/],
  ["os", "ubuntu", /\bubuntu--vg|\/snap\/core\d*\/|\bapport\.service/],
  ["packageManager", "apt", /\bapt-daily\.timer|\bunattended-upgrade/],
  ["packageManager", "dnf", /\bdnf-makecache|\.el(?:8|9|10)[._]/],
  ["packageManager", "yum", /\.el[67][._]/],
  ["init", "systemd", /\/lib\/systemd\/systemd\b|\bsystemd-journald\b|\/sys\/fs\/cgroup\/systemd\b/],
];

export const PACKAGE_MANAGERS: Record<string, string> = {
  apt: "apt",
  "apt-get": "apt",
  dnf: "dnf",
  yum: "yum",
  apk: "apk",
  zypper: "zypper",
  pacman: "pacman",
};

/** Each gives the missing program's name as its first group. */
export const NOT_FOUND: RegExp[] = [
  /(?:^|: )([\w.+-]{1,40}): (?:command )?not found\s*$/gm,
  /command not found: ([\w.+-]{1,40})\s*$/gm,
  /^Command '([\w.+-]{1,40})' not found/gm,
  /^(?:\S*\/)?which: no ([\w.+-]{1,40}) in /gm,
  /(?:^|: )([\w.+-]{1,40})[:：] ?(?:未找到命令|找不到命令)/gm,
];

/** These run a command somewhere else, so their output is not about the host. */
export const ELSEWHERE = /(?:^|[\s;&|])(?:ssh|chroot|nsenter|(?:docker|podman|kubectl|lxc)\s.{0,80}\b(?:exec|run))\s/;
