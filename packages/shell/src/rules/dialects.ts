import type { Table } from "../table.ts";
import { anyCase, modeOf, refspec, resources, signalOf, sshTarget, unitOf, withoutVersion } from "./operands.ts";

/** Equivalent spellings of a program's arguments, for ask and deny rules. Subcommands inherit all but `sub`. */
export interface Dialect {
  /** Options without a value. `-r=-R=--recursive` gives the spellings of one. */
  switches?: string;
  /** Options with a value, in the same notation. */
  values?: string;
  /** `-abc` is one option, not three. */
  unbundled?: boolean;
  /** Subcommands and options that stand for other words. */
  means?: Table<string>;
  /** Its subcommands, by their usual names. */
  sub?: Table<Dialect>;
  /** The usual words for an operand. */
  operand?(text: string): string[];
  /** The usual form of an option's value. */
  value?(text: string, option: string): string;
}

/** Other names of a program, with the arguments that they imply. */
export const PROGRAM_NAMES: Table<string> = {
  "apt aptitude": "apt-get",
  "yum microdnf tdnf": "dnf",
  "docker-compose": "docker compose",
  "podman-compose": "podman compose",
  oc: "kubectl",
  tofu: "terraform",
  mariadb: "mysql",
  "mariadb-admin": "mysqladmin",
  "mariadb-dump": "mysqldump",
  "valkey-cli": "redis-cli",
  "iptables-legacy iptables-nft": "iptables",
  "ip6tables-legacy ip6tables-nft": "ip6tables",
  "ncat netcat": "nc",
  "gawk mawk nawk": "awk",
  gsed: "sed",
  "gtar bsdtar": "tar",
  egrep: "grep -E",
  fgrep: "grep -F",
  gunzip: "gzip -d",
  apache2ctl: "apachectl",
  nodejs: "node",
  deluser: "userdel",
  delgroup: "groupdel",
  adduser: "useradd",
  addgroup: "groupadd",
  mke2fs: "mkfs",
  halt: "poweroff",
  telinit: "init",
};

const FORCE = "-f=--force";
const RECURSIVE = "-R=--recursive";
const REMOVES = { "rm remove": "rm", "ls list": "ls" };

const GIT: Dialect = {
  switches: `${FORCE} -q=--quiet -v=--verbose`,
  sub: {
    push: {
      switches: "-d=--delete -u=--set-upstream -n=--dry-run --all=--branches --mirror --no-verify --tags --prune",
      values: "-o=--push-option",
      means: { "--mirror": "--mirror --force" },
      operand: refspec,
    },
    branch: {
      switches: "-d=--delete -m=--move -c=--copy -r=--remotes -a=--all",
      means: { "-D": "--delete --force", "-M": "--move --force", "-C": "--copy --force" },
    },
    tag: { switches: "-d=--delete -a=--annotate" },
    reset: { switches: "--hard --soft --mixed --merge --keep" },
    clean: { switches: "-n=--dry-run", values: "-e=--exclude" },
    commit: { switches: "-n=--no-verify -a=--all --amend", values: "-m=--message" },
    switch: { switches: "-f=--force=--discard-changes" },
    "rebase add": { switches: "-i=--interactive -A=--all" },
    remote: { means: REMOVES, sub: {} },
  },
};

const CONTAINER_VERBS = "attach commit cp create diff exec export kill logs pause rename restart rm run start stop";
const prefixed = (object: string, verbs: string): Table<string> =>
  Object.fromEntries(verbs.split(" ").map((verb) => [verb, `${object} ${verb}`]));
const OBJECT: Dialect = { means: REMOVES, sub: {} };

const DOCKER: Dialect = {
  switches: `${FORCE} -a=--all`,
  values: "-H=--host -c=--context",
  means: {
    ...prefixed("container", CONTAINER_VERBS),
    ...prefixed("image", "build pull push tag save load import history"),
    ps: "container ls",
    rmi: "image rm",
    images: "image ls",
  },
  sub: {
    container: {
      means: { ...REMOVES, ps: "ls" },
      sub: {
        rm: { switches: "-v=--volumes" },
        "run create exec": {
          switches: "-d=--detach -i=--interactive -t=--tty",
          values: "-v=--volume -e=--env -p=--publish -u=--user -w=--workdir --network=--net",
        },
        "kill stop": { values: "-s=--signal -t=--time=--timeout", value: signalOf },
      },
    },
    image: { means: { ...REMOVES, rmi: "rm" }, sub: {} },
    "volume network service node secret config context plugin pod": OBJECT,
    stack: { means: { ...REMOVES, down: "rm" }, sub: {} },
    compose: {
      values: "-f=--file -p=--project-name --project-directory --env-file --profile",
      sub: { "down rm": { switches: `-v=--volumes=--volume ${FORCE}` }, up: { switches: "-d=--detach" } },
    },
  },
};

const STOPS_TOO: Dialect = { means: { "--now": "--now stop" } };
const IP_OBJECT: Dialect = { means: { "d de del dele": "delete", "a ad": "add", "f fl flu": "flush" }, sub: {} };

export const DIALECTS: Table<Dialect> = {
  git: GIT,
  "docker podman nerdctl": DOCKER,
  kubectl: {
    switches: "-A=--all-namespaces -R=--recursive",
    values: "-n=--namespace -l=--selector -o=--output -f=--filename -k=--kustomize -c=--container -s=--server",
    operand: resources,
    sub: { logs: { switches: "-f=--follow" } },
  },
  helm: { values: "-n=--namespace -f=--values", means: { "delete del un": "uninstall", ls: "list" }, sub: {} },
  terraform: { unbundled: true, means: { "-destroy": "destroy" }, switches: "-auto-approve=--auto-approve" },
  systemctl: {
    operand: unitOf,
    values: "-s=--signal -H=--host",
    value: signalOf,
    means: {
      "try-restart condrestart": "restart",
      "reload-or-restart try-reload-or-restart force-reload": "reload restart",
    },
    sub: { "disable mask": STOPS_TOO, enable: { means: { "--now": "--now start" } } },
  },
  "apt-get": {
    switches: "-y=--yes=--assume-yes --autoremove=--auto-remove",
    means: { purge: "remove --purge", autopurge: "autoremove --purge", "full-upgrade": "dist-upgrade" },
    sub: {},
    operand: withoutVersion,
  },
  dnf: { switches: "-y=--assumeyes", means: { "erase rm": "remove", "update up": "upgrade", in: "install" }, sub: {} },
  zypper: { means: { rm: "remove", in: "install", up: "update", dup: "dist-upgrade" }, sub: {} },
  dpkg: { switches: "-r=--remove -P=--purge -i=--install" },
  rpm: { switches: "-e=--erase -i=--install -U=--upgrade" },
  pacman: { switches: "-R=--remove -S=--sync -u=--sysupgrade -y=--refresh" },
  pip: { switches: "-U=--upgrade -y=--yes", values: "-r=--requirement", operand: withoutVersion },
  "npm pnpm yarn": {
    switches: `-g=--global ${FORCE}`,
    means: { "i in add": "install", "remove rm r un unlink": "uninstall", "up upgrade": "update" },
    sub: {},
  },
  "kill pkill killall": { values: "-s=--signal", value: signalOf },
  chmod: { switches: RECURSIVE, operand: modeOf },
  setfacl: { switches: `${RECURSIVE} -b=--remove-all` },
  "shred wipefs": { switches: `${FORCE} -a=--all -u=--remove -z=--zero` },
  "umount swapoff": { switches: `${FORCE} -a=--all -l=--lazy` },
  "lvremove vgremove pvremove reboot poweroff": { switches: `${FORCE} -y=--yes` },
  mkfs: { values: "-t=--type" },
  sed: { switches: "-i=--in-place -n=--quiet -E=-r=--regexp-extended", values: "-e=--expression" },
  tee: { switches: "-a=--append" },
  rsync: {
    switches: "-a=--archive -r=--recursive -n=--dry-run --delete",
    means: { "--del --delete-before --delete-during --delete-delay --delete-after --delete-excluded": "--delete" },
  },
  userdel: { switches: `-r=--remove=--remove-home ${FORCE}` },
  "usermod useradd": { switches: "-a=--append -L=--lock -U=--unlock", values: "-G=--groups -s=--shell -u=--uid" },
  passwd: { switches: "-d=--delete -l=--lock -u=--unlock -e=--expire" },
  sysctl: { switches: "-w=--write -p=--load" },
  "iptables ip6tables": {
    switches: "-F=--flush -X=--delete-chain -Z=--zero -L=--list",
    values: `-A=--append -D=--delete -I=--insert -P=--policy -t=--table -j=--jump -p=--protocol -s=--source=--src
      -d=--destination=--dst --dport=--destination-port`,
  },
  ip: {
    means: { "a ad addr": "address", "r ro rou": "route", "l li": "link", "n neigh neighbour": "neighbor" },
    sub: { "address route neighbor rule": IP_OBJECT, link: { means: { ...IP_OBJECT.means, "s se": "set" }, sub: {} } },
  },
  curl: {
    switches: "-k=--insecure -L=--location",
    values: "-X=--request -d=--data -H=--header -T=--upload-file -F=--form -o=--output -u=--user -x=--proxy",
  },
  "ssh sftp": { operand: sshTarget },
  "redis-cli": { operand: (text) => [anyCase(text)] },
  mysqladmin: { switches: FORCE, values: "-h=--host -u=--user", operand: (text) => [anyCase(text)] },
  mysql: { values: "-e=--execute -h=--host -u=--user -D=--database -P=--port", value: anyCase },
  psql: { values: "-c=--command -h=--host -U=--username -d=--dbname -p=--port -f=--file", value: anyCase },
};
