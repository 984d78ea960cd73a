/** A host has the programs and libraries of these Debian packages, and of those they depend on. */
export const PACKAGES =
  `adduser bash bsdutils coreutils curl dash debianutils diffutils dpkg findutils grep gzip hostname
  init-system-helpers iproute2 libc-bin login lsof mawk mount ncurses-base openssh-client openssh-server passwd
  perl-base procps psmisc sed sudo sysvinit-utils tar util-linux`.split(/\s+/);

/** Taken when the machine has them. No incident needs them. */
export const EXTRA_PACKAGES = ["less", "net-tools", "vim"];

export const LEFT_OUT = /^\/usr\/(share\/(doc|info|lintian|locale|man|vim|zsh)|lib\/(systemd|[^/]+\/gconv))\//;

export const FOLDERS = `dev gym host mnt proc run etc/default etc/init.d etc/skel etc/ssh usr/lib64 usr/local/bin
  usr/local/etc usr/local/lib usr/local/sbin usr/local/share usr/src var/backups var/cache var/lib/dpkg/info
  var/lib/dpkg/updates var/log var/mail var/spool var/tmp`.split(/\s+/);

export const LINKS: Record<string, string> = {
  bin: "usr/bin",
  sbin: "usr/sbin",
  lib: "usr/lib",
  lib64: "usr/lib64",
  "var/run": "../run",
  "etc/mtab": "../proc/self/mounts",
  "usr/bin/awk": "mawk",
  "usr/bin/which": "which.debianutils",
  "usr/bin/vi": "vim.basic",
  "usr/bin/vim": "vim.basic",
};

const GROUPS = {
  root: 0,
  adm: 4,
  tty: 5,
  mail: 8,
  sudo: 27,
  "www-data": 33,
  shadow: 42,
  staff: 50,
  users: 100,
  nogroup: 65534,
};

/** Written afresh: nothing comes from the machine's own /etc. */
export const FILES: Record<string, string[]> = {
  "etc/passwd": [
    "root:x:0:0:root:/root:/bin/bash",
    "www-data:x:33:33::/var/www:/usr/sbin/nologin",
    "sshd:x:100:65534::/run/sshd:/usr/sbin/nologin",
    "nobody:x:65534:65534::/nonexistent:/usr/sbin/nologin",
  ],
  "etc/shadow": ["root", "www-data", "sshd", "nobody"].map((user) => `${user}:*:20000:0:99999:7:::`),
  "etc/group": Object.entries(GROUPS).map(([group, id]) => `${group}:x:${id}:`),
  "etc/gshadow": Object.keys(GROUPS).map((group) => `${group}:*::`),
  "etc/hosts": ["127.0.0.1 localhost"],
  "etc/nsswitch.conf": ["passwd: files", "group: files", "shadow: files", "hosts: files"],
  "etc/os-release": ['PRETTY_NAME="Debian GNU/Linux"', 'NAME="Debian GNU/Linux"', "ID=debian"],
  "etc/protocols": ["tcp 6 TCP", "udp 17 UDP"],
  "etc/shells": ["/bin/sh", "/bin/bash", "/bin/dash", "/usr/bin/sh", "/usr/bin/bash", "/usr/bin/dash"],
  "etc/login.defs": ["USERGROUPS_ENAB yes", "ENCRYPT_METHOD SHA512", "MAIL_DIR /var/mail", "UMASK 022"],
  "etc/adduser.conf": [],
  "etc/deluser.conf": [],
  "etc/skel/.bashrc": [],
  "etc/skel/.profile": [],
  "etc/sudoers": ["Defaults !fqdn", "root ALL=(ALL:ALL) ALL", "%sudo ALL=(ALL:ALL) ALL"],
  "etc/pam.d/other": [
    "auth sufficient pam_rootok.so",
    ...["auth", "account", "password", "session"].map((stage) => `${stage} required pam_unix.so`),
  ],
  "etc/ssh/sshd_config": [
    "HostKey /etc/ssh/host_key",
    "AuthorizedKeysFile /etc/ssh/authorized_keys",
    "AuthenticationMethods publickey",
    "KexAlgorithms curve25519-sha256",
    "StrictModes no",
    "DisableForwarding yes",
    "Subsystem sftp internal-sftp",
  ],
  "var/lib/dpkg/status": [],
};
