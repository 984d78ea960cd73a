import type { SecretLayout } from "./files.ts";

/** The name of a variable, a setting or a field that holds a secret. */
export const SECRET_NAME =
  /(?:password|passwd|passphrase|requirepass|masterauth|secret|token|(?:^|[_.-])(?:pass|pw|psk|credentials?)|[_.-]pwd|(?:api|access|secret|private|master|signing|encryption|license|app)[_.-]?key(?:_base)?)(?:_?\d{1,2})?$/i;

/** Words with which any program may be asking for a secret. */
export const HINTS_AT_SECRET =
  /pass(?:w|phrase)|secret|token|credential|(?<![a-z])(?:api)?key(?![a-z])|\bpsk\b|vault|decrypt|random/i;
/** Public keys and certificates look as random as a secret, and a fix may need to copy them. */
export const HINTS_AT_PUBLIC = /\.(?:pub|crt)$|pub(?:lic)?[_-]?key|authorized_keys/i;

/** A verb with which any store hands out a value, as in `consul kv get app/db/password`. */
export const GETS_VALUE = /^(?:\w+:|--)?(?:get|hget|read|show|lookup)$/i;
/** For these programs, those verbs print a description and not a secret's value. */
export const METADATA_ONLY_PROGRAMS = /^(?:kubectl|oc|helm|systemctl|apt|apt-cache|pip3?|npm|az|aws|gcloud|docker)$/;

const KUBE_SECRET = String.raw` get (?:\S+ ){0,8}?(?:\S{0,80},)?secrets?[ /,]`;

/**
 * Programs whose job can be to print a secret. Each pattern is tried on the arguments, with a space before and after
 * each. The first row that matches decides, and one without a layout prints no secret.
 */
const ROWS: [programs: string, args: string, layout?: SecretLayout][] = [
  [
    "kubectl oc",
    String.raw`^(?!.*(?:data|\{\.?\}|\{@\}) ?(?<!metadata ?)).* (?:-o|--output)[= ]?(?:jsonpath|custom-columns)`,
  ],
  ["kubectl oc", `^(?=.* (?:-o|--output)[= ]?(?:yaml|json) ).*${KUBE_SECRET}`, "named"],
  [
    "kubectl oc",
    `^(?=.* (?:(?:-o|--output)[= ]?(?:jsonpath|go-template|template|custom-columns)|--template)).*${KUBE_SECRET}`,
    "bare",
  ],
  ["kubectl oc", " config view .*--(?:raw|flatten) ", "named"],
  [
    "kubectl oc",
    " (?:create token|view-secret|sa get-token|whoami (?:-t|--show-token)) | extract secret.* --to[= ]- ",
    "bare",
  ],
  ["kubeadm", " token (?:create|generate|list) | upload-certs ", "bare"],
  ["vault bao", "^(?=.* --?field[= ]).* (?:kv get|read|unwrap|token create|login|write) ", "bare"],
  ["vault bao", " read (?:-\\S+ )*(?:sys|auth)/"],
  ["vault bao", " (?:kv get|read|unwrap|token create|operator init) ", "named"],
  ["vault bao", " print token ", "bare"],
  [
    "aws",
    `^(?!.* --query | .*--output[= ]text ).* (?:get-secret-value|--with-decryption|create-access-key|assume-role\\S*|get-session-token) `,
    "named",
  ],
  ["aws", " (?:get-secret-value|--with-decryption|create-access-key|assume-role\\S*|get-session-token) ", "bare"],
  [
    "aws",
    " (?:get-login-password|get-authorization-token|generate-db-auth-token|get-random-password|get-token|export-credentials) ",
    "bare",
  ],
  ["aws", " configure get \\S*(?:secret|token)", "bare"],
  ["gcloud", " (?:secrets versions access|print-(?:access|identity)-token) ", "bare"],
  [
    "az",
    " (?:keyvault secret show|keys list|list-keys|get-access-token|credential (?:show|reset)|show-connection-string|create-for-rbac) ",
    "bare",
  ],
  ["docker", " swarm (?:join-token|unlock-key) ", "bare"],
  ["podman", " --showsecret ", "named"],
  ["gh glab fly flyctl heroku", " auth[ :]token ", "bare"],
  ["pass gopass", "^ (?:ls|list|find|search|git|init|insert|edit|rm|mv|cp|sync|help|version|--help|--version) |^ +$"],
  ["pass gopass", "^", "bare"],
  ["op", " (?:read|item get|get item|document get|signin|inject) ", "bare"],
  ["bw lpass keyring", "^ (?:get|show|unlock) ", "bare"],
  ["doppler infisical", "^ secrets (?!set |delete )", "bare"],
  ["sops", " --extract ", "bare"],
  ["sops", " (?:-d|--decrypt|decrypt) ", "named"],
  ["ansible-vault", " view | decrypt .*--output[= ]- ", "named"],
  ["gpg gpg2 age", "^(?!.* (?:-o|--output)[= ][^-]).* (?:-q?d|--decrypt|--export-secret-keys) ", "bare"],
  ["secret-tool", " (?:lookup|search) ", "bare"],
  ["security", " find-\\w+-password .*-[wg] ", "bare"],
  ["systemd-creds", " (?:decrypt|cat) ", "bare"],
  ["terraform tofu", " output .*(?:password|secret|token|key) ", "bare"],
  ["ceph", " auth (?:get-key|print[-_]key|get-or-create-key) ", "bare"],
  ["redis-cli valkey-cli keydb-cli", " config get (?:requirepass|masterauth) | acl genpass ", "bare"],
  ["mysql mariadb", "select .{0,200}(?:authentication_string|\\bpassword\\b).{0,200} from mysql\\.", "bare"],
  ["psql", "select .{0,200}(?:\\bpasswd|rolpassword|\\*)(?! is ).{0,200} from pg_(?:shadow|authid)", "bare"],
  ["wg", "^ pubkey "],
  ["wg", "^ gen(?:key|psk) | (?:private-key|preshared-keys|dump) ", "bare"],
  ["nmcli", "^(?=.* (?:-s|--show-secrets) ).* (?:-g|--get-values) | show-password ", "bare"],
  ["openssl", "^ (?:rand|passwd) (?!.*-out )", "bare"],
  ["pwgen mkpasswd apg slappasswd", "^", "bare"],
  ["getent", "^ g?shadow ", "accounts"],
];

export const SECRET_PRINTERS = ROWS.map(([programs, args, layout]) => ({
  programs: programs.split(" "),
  args: new RegExp(args, "is"),
  layout,
}));

const set = (names: string): Set<string> => new Set(names.split(" "));

/** Programs that run another command, given somewhere among their arguments. */
export const WRAPPERS = set(
  "sudo doas su runuser env timeout nice nohup time command exec eval watch busybox chroot nsenter sshpass ssh sh bash " +
    "dash ash zsh docker podman nerdctl docker-compose kubectl oc lxc incus k3s microk8s",
);
/** Programs that print whole lines of their input or their files. */
export const LINE_FILTERS = set("cat tac head tail less more bat nl sort uniq tee grep egrep fgrep rg zcat strings");
/** Programs that print parts of their input, or print it in another form. */
export const TRANSFORMERS = set(
  "cut awk gawk sed jq yq tr base64 base32 xxd od hexdump xargs rev column paste fold perl python python3",
);
/** Programs whose first operand is a pattern or a script, and not a file. */
export const TAKES_SCRIPT_FIRST = set("grep egrep fgrep rg awk gawk sed jq yq");
/** Programs that print nothing when they succeed. */
export const SILENT = set("cd export set test [ true sleep source . read");
