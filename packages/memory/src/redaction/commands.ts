import { ARGUMENT, type Family, pattern, QUOTED, type Rule } from "./rule.ts";
import { isLiteral, isValue } from "./values.ts";

/** Programs, and what stands right before the password among their arguments. */
const FLAGS: [programs: string, before: string][] = [
  [String.raw`mysql\w{0,12}|mariadb[\w-]{0,12}`, String.raw`-p(?!(?:rint[0f]?|erm|rune|ath|v|\d+:\d+)(?![^\s\x60"]))`],
  ["mysqladmin", "password +"],
  ["(?:redis|valkey|keydb)-(?:cli|benchmark)", "(?:-a|AUTH|auth) +"],
  ["mongo(?:sh|dump|restore|export|import|stat)?|cqlsh|useradd|usermod", "-p *"],
  ["(?:docker|podman|nerdctl|helm registry|oc|az|cf) login", "-p *"],
  ["ldap(?:search|add|modify|delete|passwd|whoami)", "-w *"],
  ["ldappasswd|slappasswd", "-s +"],
  ["sqlcmd|bcp|ipmitool|mosquitto_[ps]ub|zip|unzip", "-P *"],
  ["7z[ar]?|rar|unrar", "-p"],
  ["snmp(?:walk|get|set|bulkwalk)", "-[cAX] +"],
  ["ssh-keygen", "-[NP] +"],
  ["openssl", "(?:-k +|-pass(?:in|out|word)? +pass:)"],
  ["smbclient|rpcclient", String.raw`(?:-U *|--user[= ])[^\s%]{1,64}%`],
  ["lftp", String.raw`-u +[^\s,]{1,64},`],
  ["rabbitmqctl", String.raw`(?:add_user|change_password|authenticate_user) +\S{1,64} +`],
  ["htpasswd", String.raw`-[a-zA-Z]{0,4}(?:nb|b[a-zA-Z]?n)[a-zA-Z]{0,4} +\S{1,64} +`],
  ["htpasswd", String.raw`-[a-mo-zA-Z]{0,4}b[a-mo-zA-Z]{0,4} +(?:-\w +){0,3}[^\s-]\S{0,255} +\S{1,64} +`],
];

/** From a program's name to the end of its arguments. A folder of the same name is not the program. */
const invocation = (programs: string): RegExp =>
  pattern("")`(?:${programs})(?=[ \t])(?<=(?:^|[^\w/.-]|bin/|\./)(?:${programs}))
    (?:\\\r?\n|${QUOTED}|[^\n|;&'"]){1,4096}(?:['"][^\s'"]+)?`;

const flag = ([programs, before]: [string, string]): Rule => ({
  within: invocation(programs),
  pattern: pattern("")`\s${before}(?!-)(?<secret>${ARGUMENT})`,
  accept: isLiteral,
});

const ECHO = String.raw`\b(?:echo(?: -[neE]{1,2})?|printf(?: ["']%s(?:\\n)?["'])?) +`;
const READS_PASSWORD = String.raw`(?:sudo(?: -\w{1,8}){0,4} (?:-[a-zA-Z]{0,4}S|--stdin)|(?:sudo )?(?:passwd|smbpasswd|kinit|cryptsetup|su)\b
  |[^\n|;&]{0,200}--(?:password-stdin|passphrase-fd|with-token))`;
const CHPASSWD = "(?:sudo )?(?:/usr/sbin/)?chpasswd";

/** `user:password`, as one argument. */
const LOGIN = String.raw`(?:"[^\s:"]{0,64}:(?=[^"\n]{1,256}")|'[^\s:']{0,64}:(?=[^'\n]{1,256}')|[^\s:'"]{0,64}:)
  (?<secret>(?<="[^\s:"]{0,64}:)[^"\n]+|(?<='[^\s:']{0,64}:)[^'\n]+|${ARGUMENT})`;

/** Secrets that are known by their place in a command. */
export const COMMANDS: Family[] = [
  { cue: new RegExp(`(?:${FLAGS.map(([programs]) => programs).join("|")})[ \t]`), rules: FLAGS.map(flag) },
  {
    cue: /curl/,
    rules: [
      {
        within: invocation("curl"),
        pattern: pattern("")`\s(?:-[a-zA-Z]{0,6}[uU] *|--(?:proxy-)?user[= ])${LOGIN}`,
        accept: isLiteral,
      },
    ],
  },
  {
    cue: /pass|sudo|kinit|cryptsetup|with-token|\| ?su\b/,
    rules: [
      { pattern: pattern("")`\bsshpass(?: -[ve])? +-p *(?<secret>${ARGUMENT})`, accept: isLiteral },
      { pattern: pattern("")`${ECHO}(?<secret>${QUOTED}|[^\s|'"]+) *\| *${READS_PASSWORD}`, accept: isLiteral },
      { pattern: pattern("")`\bsudo -S[^\n<]{0,200}<<< *(?<secret>${ARGUMENT})`, accept: isLiteral },
      {
        pattern: pattern("")`\bopenssl passwd(?: -salt \S{1,64}| -\w{1,8}){0,4} (?!-)(?<secret>${ARGUMENT})`,
        accept: isLiteral,
      },
      {
        pattern: pattern("")`${ECHO}["']?[\w.$\{\}-]{1,64}:(?<secret>[^\n]{1,256}?)["']? *\| *${CHPASSWD}`,
        accept: isLiteral,
      },
      { pattern: pattern("")`\bchpasswd(?: -\w)? *<<< *${LOGIN}`, accept: isLiteral },
      {
        within: pattern("")`\bchpasswd(?: -\w)? *<<-? ?["']?\w{1,40}["']?(?:\r?\n[\w.-]{1,64}:[^\n]*){1,200}`,
        pattern: pattern("")`\n[\w.-]{1,64}:(?<secret>[^\r\n]+)`,
        accept: isLiteral,
      },
    ],
  },
  {
    cue: /identified|password/i,
    rules: [
      {
        pattern: pattern("i")`\b(?:identified(?: with \w{1,40})? (?:by|as)(?: password)? |password ?\( ?
          |(?:(?:user|role) \S{1,64}|with|login|encrypted) password |set password for \S{1,128} ?= ?)(?<secret>${QUOTED})`,
        accept: isValue,
      },
    ],
  },
];
