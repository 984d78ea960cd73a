import { anyCase, pattern, type RuleGroup } from "./rule.ts";
import { isLiteral, looksGenerated, looksRandom } from "./values.ts";

/** A vendor's prefix, and what follows it. */
const VENDORS: [prefix: string, rest: string][] = [
  ["sk-", String.raw`(?=[\w-]{0,60}[\dA-Z])[\w-]{20,}`], // OpenAI, Anthropic, DeepSeek, DashScope
  ["[sr]k_(?:live|test)_|whsec_", String.raw`\w{16,}`], // Stripe
  ["gh[pousr]_|github_pat_", String.raw`\w{20,}`],
  ["gl(?:pat|rt|dt|ptt)-", String.raw`[\w-]{16,}`], // GitLab
  ["xox[abeprs]-|xapp-", String.raw`[\w-]{10,}`], // Slack
  ["AKIA|ASIA", String.raw`[A-Z\d]{16}\b`], // AWS
  ["LTAI|AKID", String.raw`[A-Za-z\d]{12,}`], // Alibaba Cloud, Tencent Cloud
  [String.raw`AIza|ya29\.|GOCSPX-`, String.raw`[\w-]{24,}`], // Google
  ["npm_|hf_|gsk_|xai-|do[opr]_v1_|shpat_|dapi", String.raw`[A-Za-z\d]{30,}`],
  [String.raw`pypi-Ag|dckr_pat_|hv[sb]\.|glsa_|tskey-|ATATT`, String.raw`[\w=-]{20,}`],
  [String.raw`SG\.`, String.raw`[\w-]{16,64}\.[\w-]{16,}`], // SendGrid
  ["SWMTKN-1-|sha256~|K10(?=[\\da-f]{64}::)", String.raw`[\w:-]{32,}`], // Docker Swarm, OpenShift, k3s
  ["AGE-SECRET-KEY-1", String.raw`[A-Z\d]{40,}`],
  ["eyJ", String.raw`[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*){0,3}`], // JSON Web Tokens
];

const PEM = String.raw`[A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----`;
/** A line break, also as JSON writes it, or the space that `echo $KEY` leaves of it. */
const BREAK = String.raw`(?:\s|\\[nr]){1,80}`;
const BASE64 = String.raw`[A-Za-z\d+/=]`;

/** Secrets that are known by their own shape. */
export const TOKENS: RuleGroup[] = [
  {
    trigger: new RegExp(VENDORS.map(([prefix]) => prefix).join("|")),
    rules: [{ pattern: pattern`(?<![\w-])(?:${VENDORS.map(([prefix, rest]) => `(?:${prefix})${rest}`).join("|")})` }],
  },
  {
    trigger: /PRIVATE KEY|Private-Lines/,
    rules: [
      // Whole, whatever stands in front of its lines
      {
        pattern: pattern`-----BEGIN ${PEM}(?=[^"']{0,200}${BASE64}{16})(?:(?!-----[BE])[^]){1,16384}-----END ${PEM}`,
      },
      // Its end cut off
      {
        pattern: pattern`-----BEGIN ${PEM}(?:${BREAK}[A-Z][\w-]{1,20}: [^\n\\]{1,80}){0,4}
          (?:(?:${BREAK})?${BASE64}{16,})(?:${BREAK}${BASE64}{16,}){0,1000}(?:${BREAK}${BASE64}{1,15}(?![^\r\n…"]))?`,
      },
      // Its start cut off
      {
        pattern: pattern`-----END ${PEM}(?<=(?<secret>(?:${BASE64}{1,80}(?:\r?\n|\\n)[ ]{0,16}){1,200})-----END ${PEM})`,
      },
      { pattern: pattern`Private-Lines: \d+\r?\n(?<secret>${BASE64}{16,}(?:\r?\n${BASE64}+(?![^\r\n])){0,200})` },
    ],
  },
  {
    // Password hashes, as in /etc/shadow and .htpasswd
    trigger: /\$(?:\d|g?y\$|apr1|argon2)|SHA\}|SCRAM-/,
    rules: [
      { pattern: pattern`\$(?:[1567]|g?y|apr1|argon2i?d?)\$(?:[\w./=,+]{1,128}\$){1,4}[\w./+]{8,}` },
      { pattern: pattern`\$2[abxy]\$\d\d\$[\w./]{20,}|\{S?SHA\}${BASE64}{20,}|SCRAM-SHA-256\$\d+:[\w+/=$:]{20,}` },
    ],
  },
  {
    trigger: /:\\?\/\\?\/|@tcp\(|jdbc:oracle/,
    rules: [
      // The password may hold an unescaped @ or /. Digits and a slash are a port and a path.
      {
        pattern: pattern`:\\?/\\?/(?!\[[\da-f:])[^\s:/"']{0,128}:(?!\d{1,5}[/?,])(?<secret>[^\s"'@]{1,256}(?:@[^\s"'@/,]{0,64}){0,4})@(?=[\w[$/{-])`,
        accept: isLiteral,
      },
      { pattern: pattern`://(?<secret>[\w-]{24,256})@` },
      { pattern: pattern`://(?<secret>\w{12,23})@`, accept: looksGenerated },
      { pattern: pattern`jdbc:oracle:\w{1,8}:\w{1,64}/(?<secret>[^\s"'@]{1,256})@`, accept: isLiteral },
      { pattern: pattern`@tcp\((?<=\w:(?<secret>[^\s:"']{1,128})@tcp\()`, accept: isLiteral },
      { pattern: anyCase`[?&](?:key|sig|signature|x-(?:amz|goog)-signature)=(?<secret>[\w%+/=-]{16,})` },
      {
        pattern: pattern`(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks|/bot/v2/hook)/(?<secret>[\w/-]{16,})`,
      },
      { pattern: pattern`api\.telegram\.org/bot(?<secret>\d+:[\w-]{20,})` },
    ],
  },
  {
    trigger: /authorization|bearer|cookie/i,
    rules: [
      {
        pattern: anyCase`authorization\\?["']?[ ]?[:=][ ]?\\?["']?(?:bearer|basic|token|apikey|negotiate|ntlm)[ ]+(?<secret>[^\s"'\\,]+)`,
        accept: isLiteral,
      },
      {
        pattern: anyCase`(?:authorization["']?:[ ]?["']?|\bbearer[ ])(?<secret>[\w.~+/=-]{12,})`,
        accept: looksRandom,
      },
      { pattern: anyCase`\bcookie["']?:[ ]?["']?[\w.-]{1,64}=(?<secret>[^\r\n"'\\]+)`, accept: isLiteral },
    ],
  },
  {
    // A line of .pgpass
    trigger: /:[56]43\d:/,
    rules: [{ pattern: pattern`:[56]43\d:[\w*-]{1,64}:[\w*.@-]{1,64}:(?<secret>[^\s"']+)`, accept: isLiteral }],
  },
];
