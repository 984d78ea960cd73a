// When a command prints a secret, its output is hidden line by line. These patterns pick what stays visible.

/** An error message. The model needs to read it, and lessons are matched by it. */
export const ERROR = new RegExp(
  [
    `^(?:error|ERROR|Error|fatal|FATAL|warning|WARNING|Warning|usage|Usage|An error occurred|Failed to|Unable to)[: ]`,
    String.raw`^\(error\) |^(?:NOAUTH|WRONGPASS|ERR) |^(?:sudo|bash|sh|ssh|cat|grep|head|tail|base64|gpg|jq): \S+ \S`,
    "[Pp]ermission denied|No such file|[Ii]s a directory|command not found|not permitted|[Cc]onnection refused|: not found$",
    "没有那个文件|权限不够|未找到命令",
  ].join("|"),
);

/** Three words, or Chinese. When the only command has failed, such a line is its error, whatever the wording. */
export const SENTENCE = /\S\s+\S+\s+\S|\p{Script=Han}/u;

/** Punctuation, a tool's note in brackets, a file's heading, and the frame of Redis's answer. */
export const STRUCTURE_LINE =
  /^[\s{}[\],=|+"-]*$|^\[[A-Za-z\d/…](?=[^ ]* ).*[.…\w]\]$|^==> .* <==$|^(?:1\) )?"?(?:requirepass|masterauth)"?$|^2\) ""$/;

/** A heading in YAML, JSON, ini or Vault's tables. */
export const HEADING =
  /^[\s-]*"?[\w./-]{1,128}"?:(?: [{[|>][\]}+-]?,?)?\s*$|^\[[\w .-]+\]$|^=+ [\w ]+ =+$|^Key +Value$/;

/** A name and its value. */
export const FIELD =
  /^(?<label>[\s-]{0,80}(?:export )?"?(?<name>[\w./-]{1,128}|\w+ (?:Key \d+|Root Token))"?(?:: +| ?= ?(?=[^=])| {2,})"?)(?<secret>\S.*)$/;

/** Fields that describe a secret and its owner. */
export const PUBLIC_FIELD =
  /^(?:apiVersion|kind|type|name|namespace|uid|resourceVersion|creationTimestamp|immutable|user(?:name)?|host|port|region|server|cluster|arn|version(?:Id)?|created_?(?:time|date)|deletion_time|destroyed|expiration|lease_\w+|refresh_interval)$/i;

/** A line number, or the file's name as grep prints it. */
const LINE_PREFIX = String.raw`(?:\s{0,8}\d{1,7}[\t→:]|[\w.~-]{0,64}/[^\s:]{1,256}:(?:\d{1,7}:)?)?`;

/** The password in a line of shadow, .pgpass, PgBouncer's user list and .htpasswd. An empty one says "no password". */
export const ACCOUNT_FIELDS: RegExp[] = [
  String.raw`[\w.$@-]{1,64}:!{0,2}(?:[x*]|(?<secret>[^:\s]*))(?::\d*:\d*:.*|:[\w,-]*:[\w,-]*)`,
  String.raw`(?:[^:\s]{1,256}:){4}(?<secret>.*)`,
  String.raw`"[^"]{1,128}"\s+"(?<secret>.*)"(?: "")?`,
  String.raw`[\w.$@-]{1,64}:(?<secret>\S.*)`,
].map((field) => new RegExp(`^${LINE_PREFIX}${field}$`, "d"));

/** A certificate or a public key. */
export const PUBLIC_BLOCK = /-----BEGIN [A-Z ]{0,20}(?:CERTIFICATE|PUBLIC)[A-Z ]{0,20}-----[^-]*/g;
