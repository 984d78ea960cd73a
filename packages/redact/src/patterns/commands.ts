import { layoutOfFile } from "../output/files.ts";
import { FLAGS } from "./flags.ts";
import { ARGUMENT, anyCase, pattern, QUOTED, type Rule, type RuleGroup } from "./rule.ts";
import { isLiteral, isNotProse, isValue, looksGenerated } from "./values.ts";

/** From a program's name to the end of its arguments. A folder of the same name is not the program. */
const invocation = (programs: string): RegExp =>
  pattern`(?:${programs})(?=[ \t])(?<=(?:^|[^\w/.-]|bin/|\./)(?:${programs}))
    (?:\\\r?\n|${QUOTED}|[^\n|;&'"]){1,4096}(?:['"][^\s'"]+)?`;

const flag = ([programs, before]: [string, string]): Rule => ({
  within: invocation(programs),
  pattern: pattern`\s${before}(?!-)(?<secret>${ARGUMENT})`,
  accept: isLiteral,
});

const ECHO = String.raw`\b(?:echo(?: -[neE]{1,2})?|printf(?: ["']%s(?:\\n)?["'])?) +`;
const READS_PASSWORD = String.raw`(?:sudo(?: -\w{1,8}){0,4} (?:-[a-zA-Z]{0,4}S|--stdin)|(?:sudo )?(?:passwd|smbpasswd|kinit|cryptsetup|su)\b
  |[^\n|;&]{0,200}(?:--(?:password-stdin|passphrase-fd|with-token)|secrets? (?:create|set|versions add) ))`;
const CHPASSWD = "(?:sudo )?(?:/usr/sbin/)?chpasswd";

const INTO_FILE = String.raw`(?:>>?|\| *(?:sudo )?tee(?: -a)?) *(?<file>[\w./~$-]{1,256})`;

function writtenToSecretFile(value: string, { file = "" }: Record<string, string | undefined>): boolean {
  return isLiteral(value) && layoutOfFile(file) === "bare";
}

/** `user:password`, as one argument. */
const LOGIN = String.raw`(?:"[^\s:"]{0,64}:(?=[^"\n]{1,256}")|'[^\s:']{0,64}:(?=[^'\n]{1,256}')|[^\s:'"]{0,64}:)
  (?<secret>(?<="[^\s:"]{0,64}:)[^"\n]+|(?<='[^\s:']{0,64}:)[^'\n]+|${ARGUMENT})`;

/** Secrets that are known by their place in a command. */
export const COMMANDS: RuleGroup[] = [
  { trigger: new RegExp(`(?:${FLAGS.map(([programs]) => programs).join("|")})[ \t]`), rules: FLAGS.map(flag) },
  {
    trigger: /curl/,
    rules: [
      {
        within: invocation("curl"),
        pattern: pattern`\s(?:-[a-zA-Z]{0,6}[uU] *|--(?:proxy-)?user[= ])${LOGIN}`,
        accept: isLiteral,
      },
    ],
  },
  {
    trigger: /pass|sudo|kinit|cryptsetup|with-token|secret|\| ?su\b/,
    rules: [
      { pattern: pattern`\bsshpass(?: -[ve])? +-p *(?<secret>${ARGUMENT})`, accept: isLiteral },
      { pattern: pattern`${ECHO}(?<secret>${QUOTED}|[^\s|'"]+) *\| *${READS_PASSWORD}`, accept: isLiteral },
      {
        pattern: pattern`\b(?:sudo -S|cryptsetup |kinit )[^\n<]{0,200}<<< *(?<secret>${ARGUMENT})`,
        accept: isLiteral,
      },
      {
        pattern: pattern`\bopenssl passwd(?: -salt \S{1,64}| -\w{1,8}){0,4} (?!-)(?<secret>${ARGUMENT})`,
        accept: isLiteral,
      },
      {
        pattern: pattern`${ECHO}["']?[\w.$\{\}-]{1,64}:(?<secret>[^\n]{1,256}?)(?:\\n)?["']? *\| *${CHPASSWD}`,
        accept: isLiteral,
      },
      { pattern: pattern`\bchpasswd(?: -\w)? *<<< *${LOGIN}`, accept: isLiteral },
      {
        within: pattern`\bchpasswd(?: -\w)? *<<-? ?["']?\w{1,40}["']?(?:\r?\n[\w.-]{1,64}:[^\n]*){1,200}`,
        pattern: pattern`\n[\w.-]{1,64}:(?<secret>[^\r\n]+)`,
        accept: isLiteral,
      },
    ],
  },
  {
    // What is written into a file that holds nothing but secrets
    trigger: /(?:>|\btee) ?/,
    rules: [
      {
        pattern: pattern`${ECHO}(?<secret>${QUOTED}|[^\s|>'"]{1,4096}) *${INTO_FILE}`,
        accept: writtenToSecretFile,
      },
      {
        pattern: pattern`(?:>|\btee) {0,4}(?<file>[\w./~-]{1,256}) {1,4}<<-? ?["']?(?<end>\w{1,40})["']?\r?\n(?<secret>\S{1,4096})(?=\r?\n\k<end>)`,
        accept: writtenToSecretFile,
      },
    ],
  },
  {
    trigger: /pgpass|userlist/,
    rules: [
      {
        pattern: pattern`${ECHO}["']?(?:[^\s:]{1,128}:){4}(?<secret>[^\n]{1,256}?)["']? *${INTO_FILE}`,
        accept: isLiteral,
      },
      { pattern: pattern`${ECHO}'"[^"\s]{1,64}" (?<secret>"[^"\n]{1,256}")' *${INTO_FILE}`, accept: isLiteral },
    ],
  },
  {
    trigger: /sqlplus|expdp|impdp|sqlldr|rman|dgmgrl/,
    rules: [
      {
        within: invocation("sqlplus|expdp|impdp|sqlldr|rman|dgmgrl"),
        pattern: pattern`[\s=]["']{0,2}[\w$#]{1,64}/(?<secret>\\?"[^"\n]{1,128}"|[^\s@'"/]{1,128}(?![^\s@'"]))`,
        accept: (value) => isLiteral(value) && !/\.(?:sql|log|dmp|ctl|par|rcv|rman|txt)$/.test(value),
      },
    ],
  },
  {
    trigger: /SETUSER|setuser|db\.(?:auth|changeUserPassword)|"(?:stringD|d)ata"|vault kv|git config/,
    rules: [
      { pattern: anyCase`\bsetuser [^\n>]{1,200}(?:["']|on )>(?<secret>[^\s"']+)`, accept: isLiteral },
      {
        pattern: pattern`\bdb\.(?:auth|changeUserPassword)\([^,()\n]{1,80}, ?(?<secret>${QUOTED})`,
        accept: isLiteral,
      },
      {
        within: invocation("patch secret"),
        pattern: pattern`(?<=ata": ?\{[^{}]{0,400})": ?(?<secret>"[^"\n]{1,4096}")`,
        accept: isLiteral,
      },
      {
        within: invocation("vault kv (?:put|patch)"),
        pattern: pattern`\s(?<name>\w[\w.-]{0,63})=(?<secret>${ARGUMENT})`,
        accept: (value, { name }) => isValue(value) && (name === "value" || looksGenerated(value)),
      },
      {
        within: invocation("git config"),
        pattern: pattern`\.(?:token|password) +(?<secret>${ARGUMENT})`,
        accept: isLiteral,
      },
    ],
  },
  {
    trigger: /identified|password/i,
    rules: [
      // Oracle takes a password with no quotes
      {
        pattern: anyCase`\bidentified by (?!random |password |values )(?<secret>[a-z][\w#$]{2,127})`,
        accept: isNotProse,
      },
      {
        pattern: anyCase`\b(?:identified(?: with \w{1,40})? (?:by|as)(?: password)? |password ?\( ?
          |(?:(?:user|role) \S{1,64}|with|login|encrypted) password |set password for \S{1,128} ?= ?)(?<secret>${QUOTED})`,
        accept: isValue,
      },
    ],
  },
];
