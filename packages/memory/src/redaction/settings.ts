import { ARGUMENT, BARE, type Family, pattern, QUOTED, SPOKEN } from "./rule.ts";
import { isLiteral, isNotProse, isValue, looksRandom } from "./values.ts";

const KEY_KINDS = `api|access|secret|private|app|auth|master|account|signing|encryption|license|preshared|shared|client`;
const NAME = `(?:pass(?:word|wd|phrase|code)?|pwd|pw|psk|secret|token|credentials?|auth|(?:${KEY_KINDS})[_.-]?key)`;

/** The name's last word, with all that stands before it as `key`. */
const KEY = String.raw`${NAME}(?:[_-]?(?:\d{1,2}|hash|base|data|value))?(?![a-z\d])(?<=(?<key>[\w./-]{1,64}))`;
const ASSIGN = String.raw`(?:\\?["'])?\]?[ \t]{0,40}(?<sign>=>|:=|=(?![=~])|:(?!:))[ \t]{0,40}`;

/** Names that end like a secret's and hold none. */
const HARMLESS_KEY =
  /(?:\/passwd|nopasswd|(?:by|com|sur|over|ask|(?:proxy|cgi|grpc|uwsgi|first|second)_)pass|^oldpwd|oauth|page_?token|next_?token|(?:ask|no|skip)[_-]pass(?:word)?)$/i;
/** Names that as often hold a count, a mode or a message. */
const WEAK_KEY = /^(?:pass|pw|token|secret|passwd)$|(?:auth|credentials?)$/i;
const ABOUT_A_SECRET = /(?:file|path|dir|name|id|ur[il]|ref|arn|type|method|mode|at|time|date|sha\d*|sum|version)$/i;

function isAssigned(value: string, { key = "", sign, secret = "", next }: Record<string, string | undefined>): boolean {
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
export const SETTINGS: Family = {
  cue: /pass|pw|psk|secret|token|credential|auth|key|salt|log ?in/i,
  rules: [
    // env, ini, YAML, JSON, TOML, query strings, connection strings, --password=X
    { pattern: pattern("i")`${KEY}${ASSIGN}(?<secret>${QUOTED}|["']?${BARE})(?=(?<next>.?))`, accept: isAssigned },
    // Several words to the end of the line, in YAML or ini
    {
      pattern: pattern("")`pass(?<=(?:^|\n)[ \t]{0,40}[\w.-]{0,64}pass)(?:word|phrase)(?::| =)[ ]
        (?<secret>[a-zA-Z\d][^\s:()]{0,64}(?: [^\s#:=(),|]{1,64}){1,12})(?=\r?\n|$| +#)`,
      accept: (value) => value.split(" ", 2).some(isNotProse) && isValue(value.split(" ")[0] ?? ""),
    },
    // DB_PASSWORD_STAGING=X
    {
      pattern: pattern(
        "i",
      )`(?:password|passwd|secret|token|api_?key)(?<rest>_\w{1,40})${ASSIGN}(?<secret>${QUOTED}|${BARE})`,
      accept: (value, { rest = "" }) => !ABOUT_A_SECRET.test(rest) && /\D/.test(value) && looksRandom(value),
    },
    // STRIPE_KEY=X
    { pattern: pattern("")`_(?:KEY|SALT)=(?<secret>${QUOTED}|${BARE})`, accept: looksRandom },
    // A YAML block
    {
      pattern: pattern("i")`(?:password|secret|token|api_?key):[ ][|>][+-]?\r?\n
        (?<indent>[ ]{1,40})(?<secret>\S[^\r\n]*(?:\r?\n\k<indent>[\w+/=]+(?![^\r\n])){0,200})`,
      accept: isLiteral,
    },
    // A name and a value side by side: Kubernetes, XML attributes, PHP's define()
    {
      pattern: pattern("i")`${KEY}(?:["']?,?\s{1,40}["']?value["']?[ ]?[:=][ ]?|(?<=define\([ ]?["']\w{1,64})["'],[ ]?)
        (?<secret>${QUOTED}|${BARE})`,
      accept: isValue,
    },
    { pattern: pattern("i")`${KEY}>(?<secret>[^<>\n]{1,4096})<\/`, accept: isAssigned },
    // --password X
    {
      pattern: pattern("i")`(?<![\w-])--?(?!no-|ask-|skip-|with-|prompt-|show-|gen|reset-)(?:[a-z]{1,20}-){0,3}
        (?:password|passwd|passphrase|(?:store|key)?pass|secret|token|(?:api|access|secret)-?key)[ \t]+(?![-#]|pass:)(?<secret>${ARGUMENT})`,
      accept: isNotProse,
    },
    // Directives of Redis, keepalived, OpenLDAP, .netrc, the AWS CLI and Dockerfiles
    {
      pattern: pattern("i")`(?:\b(?:requirepass|masterauth|auth_pass|rootpw|bindpw|aws_secret_access_key|wpa-psk)
        |\blogin[ ]\S{1,64}\s{1,20}password|\b(?:ENV|setenv)[ ]\w{0,64}(?:password|secret|token))[ \t]+(?![=:])(?<secret>${ARGUMENT})`,
      accept: isNotProse,
    },
    // "the password is X", "set the password for bob to X"
    {
      pattern: pattern("i")`\b(?:pass(?:word|phrase|code)|passwd|pwd)(?:[ ](?:for|of|on|to)(?:[ ]\S{1,64}){1,4}?)??[ ]
        (?:is|was|(?<=(?:set|change|update)\b[^\n]{1,80})to)(?:[ ](?:now|still|set[ ]to|changed[ ]to))?:?[ ](?<secret>${SPOKEN})`,
      accept: isNotProse,
    },
    // "log in as admin/X", "user bob pass X", Redis's "AUTH X"
    {
      pattern: pattern("i")`(?:\b(?:log[ ]?in(?:[ ]as|[ ]with)?|credentials?(?:[ ]are)?):?[ ]\w{1,32}[ ]?/[ ]?
        |\buser(?:name)?[ ]\S{1,64}[ ](?:pass|pwd)[ ]|auth(?<=(?:^|\n|>[ ])auth)[ ])(?<secret>${SPOKEN})`,
      accept: looksRandom,
    },
    // "with password X", "the token is X", "password for bob: X"
    {
      pattern: pattern(
        "i",
      )`(?<![\w/-])(?:pass(?:word|phrase)(?:[ ]for[ ]\S{1,64}:)?|token|secret(?=[ ]is)|(?:api|secret|access)[ ]key:?)
        (?:[ ]is:?)?[ ](?!(?:change|expires|inactive)\b)(?<secret>${SPOKEN})`,
      accept: looksRandom,
    },
    {
      pattern: pattern("i")`\b(?:with|using|and|use)[ ](?:the[ ])?password[ ](?=["'\x60“])(?<secret>${SPOKEN})`,
      accept: isValue,
    },
  ],
};

/** 密码是 X, 口令：X, 把密码改成 X */
export const CHINESE: Family = {
  cue: /密[码碼钥鑰]|口令|令牌|秘钥|[是为：]/,
  rules: [
    {
      pattern: pattern("i")`(?:password|token|secret|api[ _]?key)[ ]?[是为：][ ：]?(?<secret>${SPOKEN})`,
      accept: isValue,
    },
    {
      pattern: pattern("")`(?:密[码碼钥鑰]|口令|令牌|秘钥)[ ]?
        (?:(?:[就都还也已]|现在)?(?:是|[为為]|(?:修?改|设置?|重置|更[改新]|换)[成为為])[ ]?[:：]?|[:：=])[ \t\u3000]{0,4}(?<secret>${SPOKEN})`,
      accept: (value) => isValue(value) && !/^\d{1,3}$/.test(value),
    },
    { pattern: pattern("")`(?:密[码碼钥鑰]|口令|令牌|秘钥)[ ]?(?![:=])(?<secret>${SPOKEN})`, accept: looksRandom },
  ],
};
