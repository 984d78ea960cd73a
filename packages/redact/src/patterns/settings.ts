import { ARGUMENT, anyCase, BARE, NO_CLOSING_QUOTE, pattern, QUOTED, type RuleGroup } from "./rule.ts";
import { isLiteral, isName, isNotProse, isValue, looksGenerated, looksRandom } from "./values.ts";

const KEY_KINDS =
  "api|access|secret|private|app|auth|master|account|signing|encrypt(?:ion)?|license|preshared|shared|client|unseal";
const NAME = `(?:pass(?:word|wd|phrase|code)?|pwd|pw|psk|secret|token|credentials?|auth|erlang_cookie|(?:${KEY_KINDS})[_.-]?key)`;

/** The name's last word, with all that stands before it as `key`. */
const KEY = String.raw`${NAME}(?:[_-]?(?:\d{1,2}|hash|base|data|value))?(?![a-z\d])(?<=(?<before>:?)(?<key>[\w./-]{1,64}))`;
const ASSIGN = String.raw`(?:\\?["'])?\]?[ \t]{0,40}(?<sign>=>|:=|=(?![=~])|:(?![:?+])|::(?= ))[ \t]{0,40}${NO_CLOSING_QUOTE}`;

/** Names that end like a secret's and hold none. */
const HARMLESS_KEY =
  /(?:\/passwd|nopasswd|(?:by|com|sur|over|ask|(?:proxy|cgi|grpc|uwsgi|first|second)_)pass|^oldpwd|oauth|page_?token|next_?token|(?:ask|no|skip)[_-]pass(?:word)?)$/i;
/** Names that as often hold a count, a mode or a message. */
const WEAK_KEY = /^(?:pass|pw|token|secret|passwd)$|(?:auth|credentials?)$/i;
/** Last words of names that describe a secret, as in `TOKEN_TTL`. */
const ABOUT_A_SECRET = new RegExp(
  pattern`(?:file|path|dir|name|id|ur[il]|ref|arn|type|method|mode|at|time|date|sha\d*|sum|version
  |ttl|age|expir[a-z]*|timeout|interval|seconds|days|length|len|size|limit|count|alg|algorithm|hasher|encoder|encryption
  |scheme|policy|format|header|prefix|issuer|audience|endpoint|host|region|env|command|cmd|provider|backend|store)$`,
  "i",
);
/** Names whose value is as often the name of a stored secret. */
const NAMES_A_SECRET = /(?:^-*|[./]|existing|pull|tls|cert)[_-]?secret$/i;
const IMAGE_TAG = /^(?:latest|stable|v?\d{1,4}(?:\.\d{1,4}){0,3}(?:-[a-z][\w.]{0,20})?)$/;

function isAssigned(value: string, groups: Record<string, string | undefined>): boolean {
  const { key = "", sign, secret = "", next, gap } = groups;
  if (NAMES_A_SECRET.test(key) && !/(?:jwt|client|app|api|session)/i.test(key) && isName(value)) return false;
  // An image and its tag, a volume, an owner and a group, or a key in Redis
  if (gap === ":" && !/^\\?["']/.test(secret) && (IMAGE_TAG.test(value) || /^\/|^(?:token|secret)$/.test(value)))
    return false;
  if (gap === ":" && /^\w[\w.-]*\//.test(key) && /^[a-z\d.-]+$/.test(value)) return false;
  if (gap === ":" && WEAK_KEY.test(key) && (groups.before === ":" || /^[a-z]+:/.test(value))) return false;
  if (/^[a-z\d./-]+\/[a-z\d-]+:/.test(value) && IMAGE_TAG.test(value.slice(value.indexOf(":") + 1))) return false;
  if (/^pwd$/i.test(key) && /^\/|\s/.test(value)) return false;
  const quoted = /^\\?["']/.test(secret);
  if (/^pass$/i.test(key))
    return sign === "=" || quoted ? isValue(value) && !/^\d{1,3}$/.test(value) : looksRandom(value);
  if (HARMLESS_KEY.test(key) || /^[a-z]+:$/.test(value)) return false;
  if (/(?:auth|credentials?)$/i.test(key)) return looksRandom(value) || (/^[A-Z]+CLI_/.test(key) && isValue(value));
  if (quoted) return secret.startsWith("'$") ? !/^\$(?:[A-Z_]+$|\{)/.test(value) : isValue(value);
  if (sign !== ":") return isValue(value);
  // A colon also ends a prompt, or a file's name in a message.
  if (WEAK_KEY.test(key)) return looksRandom(value) || (next === "" && value.length >= 8 && isNotProse(value));
  return next === " " ? isNotProse(value) : isValue(value);
}

/** Secrets that are known by the name in front of them. */
export const SETTINGS: RuleGroup = {
  trigger: /pass|pw|psk|secret|token|credential|auth|key|salt|community|cookie/i,
  rules: [
    // env, ini, YAML, JSON, TOML, query strings, connection strings, --password=X
    {
      pattern: anyCase`${KEY}(?<gap>${ASSIGN})(?:"{2}(?="[^"\s]))?(?<secret>${QUOTED}|["']?${BARE})(?=(?<next>.?))`,
      accept: isAssigned,
    },
    // Several words to the end of the line, in YAML or ini
    {
      pattern: pattern`pass(?<=(?:^|\n)[ \t]{0,40}[\w.-]{0,64}pass)(?:word|phrase)(?::| =)[ ]
        (?<secret>[a-zA-Z\d][^\s:()]{0,64}(?: [^\s#:=(),|]{1,64}){1,12})(?=\r?\n|$| +#)`,
      accept: (value) => value.split(" ", 2).some(isNotProse) && isValue(value.split(" ")[0] ?? ""),
    },
    // DB_PASSWORD_STAGING=X
    {
      pattern: anyCase`(?:password|passwd|secret|token|api_?key)(?<rest>_\w{1,40})${ASSIGN}(?<secret>${QUOTED}|${BARE})`,
      accept: (value, { rest = "" }) => !ABOUT_A_SECRET.test(rest) && /\D/.test(value) && looksRandom(value),
    },
    // STRIPE_KEY=X
    {
      pattern: pattern`_(?:KEY|SALT)(?:=|["'],[ ]?(?=["']))${NO_CLOSING_QUOTE}(?<secret>${QUOTED}|${BARE})`,
      accept: (value) => looksRandom(value) && !isName(value),
    },
    // A bare `key`, as in a Ceph keyring, more often names a field than holds a secret
    {
      pattern: pattern`key(?<=(?:^|\n)[ \t]{0,40}key)[ ]?[=:][ ]?(?<secret>[\w+/=]{12,4096})(?![^\r\n])`,
      accept: looksGenerated,
    },
    // A YAML block
    {
      pattern: anyCase`(?:password|secret|token|api_?key):[ ][|>][+-]?\r?\n
        (?<indent>[ ]{1,40})(?<secret>\S[^\r\n]*(?:\r?\n\k<indent>[\w+/=]+(?![^\r\n])){0,200})`,
      accept: isLiteral,
    },
    // A name and a value side by side: Kubernetes, XML attributes, PHP's define()
    {
      pattern: anyCase`${KEY}(?:["']?,?\s{1,40}["']?value["']?[ ]?[:=][ ]?|(?<=define\([ ]?["']\w{1,64})["'],[ ]?)
        (?<secret>${QUOTED}|${BARE})`,
      accept: isValue,
    },
    // XML elements
    {
      pattern: anyCase`${KEY}(?:["']?>|</name>\s{0,40}<value>)(?:<!\[CDATA\[)?(?<secret>[^<>\n]{1,4096}?)(?:\]\]>)?<\/`,
      accept: isAssigned,
    },
    // --password X
    {
      pattern: anyCase`(?<![\w-])--?(?!no-|ask-|skip-|with-|prompt-|show-|gen|reset-)(?:[a-z]{1,20}-){0,3}
        (?<flag>password|passwd|passphrase|(?:store|key)?pass|secret|token|(?:api|access|secret|account|auth|certificate)-?key)
        [ \t]+(?![-#]|pass:|(?:id|src|source)=)(?<secret>${ARGUMENT})`,
      accept: (value, { flag }) => isNotProse(value) && !(flag === "secret" && isName(value)),
    },
    // Directives of Redis, keepalived, OpenLDAP, SNMP, HAProxy, NetworkManager, .netrc, the AWS CLI and Dockerfiles
    {
      pattern: anyCase`(?:\b(?:requirepass|masterauth|auth[_-]pass|rootpw|bindpw|(?:aws_)?secret_access_key|aws_session_token|wpa-psk
        |r[ow]community6?|snmp-server[ ]community|insecure-password|(?:wifi-sec|security)\.psk|802-1x\.password|_authToken)
        (?<!(?:grep|rg)(?:[ ]-\w{1,8}){0,4}[ ]\S{1,40}|key-mgmt[ ]wpa-psk|sentinel[ ]auth-pass)|\bsentinel[ ]auth-pass[ ]\S{1,64}
        |\blogin[ ]\S{1,64}\s{1,20}password|\b(?:ENV|setenv)[ ]\w{0,64}(?:password|secret|token))[ \t]+(?![=:])${NO_CLOSING_QUOTE}(?<secret>${ARGUMENT})`,
      accept: isNotProse,
    },
    { pattern: pattern`\bstats auth \S{1,64}?:(?<secret>[^\s"']+)`, accept: isLiteral },
    // "password X" as a line of its own
    {
      pattern: pattern`password(?<=(?:^|\n)[ \t]{0,40}password)[ \t]{1,40}(?<secret>[^\s=:]\S{0,255})(?=\r?\n|$| login )`,
      accept: (value) => looksRandom(value) || (isNotProse(value) && !/(?:tion|ure|ry|cy|match)\W?$/.test(value)),
    },
    { pattern: pattern`\bsecret (?<secret>"[\w+/=]{6,256}");`, accept: looksRandom },
    // Redis's answer to CONFIG GET
    {
      pattern: pattern`(?:requirepass|masterauth)(?:"\r?\n[ ]{0,4}\d{1,4}\)[ ](?=")|(?<=(?:^|\n)\w{10,11})\r?\n)(?<secret>${QUOTED}|\S+(?![^\r\n]))`,
      accept: isValue,
    },
  ],
};
