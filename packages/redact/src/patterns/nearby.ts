import { pattern, type RuleGroup } from "./rule.ts";
import { looksLikePassword } from "./values.ts";

const WORD = String.raw`(?<secret>[\w!#%^&*+=/@-]{8,256}?)(?=@[\w.-]{1,64}(?:[:/\s]|$)|[\s"'\x60),;]|\.?$|\.\s|[^ -~])`;
const SIGNS_IN =
  pattern`(?:pass(?:w(?:or)?d|phrase)|\bpwd?\b|secret|token|credential|private-key|\blog ?in|\bsign ?in|unlock|unseal
  |\bauth\b|authenticate|createuser|add[_-]?user|\buser\b|\bin as\b|密码|口令|登录|账号)`.source;

/** For programs and wordings that no table lists: a word that looks like a password, where one is to be expected. */
export const NEARBY: RuleGroup = {
  trigger: /[a-z]\d|\d[a-z]|[A-Z]\d/,
  rules: [
    // Later on a line that is about signing in
    {
      within: new RegExp(String.raw`${SIGNS_IN}[^\n]{1,400}`, "gi"),
      pattern: pattern`(?<=^.{0,100}[\s"'(:>](?<!SHA256:|\b(?:id|ID|Id)["']?[:=]? ["']?))${WORD}`,
      accept: looksLikePassword,
    },
    // After a short flag that often takes a password or a token
    { pattern: pattern`[ ]-(?:[pPwtak]|pw)[ ]["']?${WORD}`, accept: looksLikePassword },
    // user:password@host
    { pattern: pattern`:(?<=[\s"'=]\w{1,64}:)(?<secret>[\w!#%^&*+-]{8,128})@\w`, accept: looksLikePassword },
    // Encoded for a Kubernetes secret or a header
    {
      pattern: pattern`\b(?:echo -n|printf) ["']?(?:\w{1,64}:)?(?<secret>[^\s"']{8,256})["']? ?\| ?base64(?! -)`,
      accept: looksLikePassword,
    },
  ],
};
