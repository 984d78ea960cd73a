import { anyCase, pattern, type RuleGroup, VALUE_IN_PROSE } from "./rule.ts";
import { isName, isNotProse, isValue, looksRandom } from "./values.ts";

const isUnusual = (value: string): boolean => looksRandom(value) && !isName(value);

/** Secrets that an English sentence gives away. */
export const ENGLISH: RuleGroup = {
  trigger: /pass|pw|psk|secret|token|cred|auth|key|community|log ?in/i,
  rules: [
    // "the password is X", "set the password for bob to X"
    {
      pattern: anyCase`\b(?:pass(?:word|phrase|code)|passwd|pwd)(?:[ ](?:for|of|on|to)(?:[ ]\S{1,64}){1,4}?)??[ ]
        (?:is|was|(?<=(?:set|change|update|rotate)[a-z]{0,2}\b[^\n]{1,80})to)(?:[ ](?:now|still|set[ ]to|changed[ ]to))?:?[ ](?<secret>${VALUE_IN_PROSE})`,
      accept: isNotProse,
    },
    // "log in as admin/X", "user bob pass X", Redis's "AUTH X"
    {
      pattern: anyCase`(?:\b(?:log[ ]?in(?:[ ]as|[ ]with)?|cred(?:ential)?s?(?:[ ]are)?):?[ ]\w{1,32}(?:[ ]?/[ ]?|:)
        |\buser(?:name)?[ ]\S{1,64}[ ](?:pass|pwd)[ ]|auth(?<=(?:^|\n|>[ ])auth)[ ])(?<secret>${VALUE_IN_PROSE})`,
      accept: looksRandom,
    },
    // "with password X", "the token is X", "password for bob: X"
    {
      pattern: anyCase`(?<![\w/-])(?:pass(?:word|phrase)(?:[ ]for[ ]\S{1,64}:)?|token|secret(?=[ ]is)|(?:api|secret|access)[ ]key:?)
        (?:[ ]is:?)?[ ](?!(?:change|expires|inactive)\b)(?<secret>${VALUE_IN_PROSE})`,
      accept: looksRandom,
    },
    {
      pattern: anyCase`\b(?:with|using|and|use)[ ](?:the[ ])?password[ ](?=["'\x60“])(?<secret>${VALUE_IN_PROSE})`,
      accept: isValue,
    },
    // "the API key for billing is X", "the password's X", "new password -> X"
    {
      pattern: anyCase`\b(?:pass(?:word)?|pw|psk|token|community(?:[ ]string)?|(?:api|access|secret|wi-?fi|license|unseal|encryption)[ ]key)
        (?:[ ](?:for|of)(?:[ ]\S{1,64}){1,3}?)??(?:[ ]is:?|['’]s|[ ](?:->|→))[ ](?<secret>${VALUE_IN_PROSE})`,
      accept: isUnusual,
    },
    { pattern: anyCase`\bpassword is generated for \S{1,128}: (?<secret>\S+)` },
    // "use X as the password", "X is the root password"
    {
      pattern: anyCase`[ ](?:as|is)[ ](?:the|my|its|his|her|their|a)[ ](?:\w{1,20}[ ]){0,2}(?:password|passphrase|token|api[ ]key)\b
        (?<=(?:^|\s)(?<secret>[!-~]{6,128})[ ](?:as|is)[ ](?:\w{1,20}[ ]){1,4}\w{3,10})`,
      accept: isUnusual,
    },
  ],
};

/** 密码是 X, 口令：X, 把密码改成 X */
export const CHINESE: RuleGroup = {
  trigger: /密[码碼钥鑰]|口令|令牌|秘钥|授权码|[是为：]/,
  rules: [
    {
      pattern: anyCase`(?:password|token|secret|api[ _]?key)[ ]?[是为：][ ：]?(?<secret>${VALUE_IN_PROSE})`,
      accept: isValue,
    },
    {
      pattern: pattern`(?:密[码碼钥鑰]|口令|令牌|秘钥|授权码)[ ]?
        (?:(?:[就都还也已我被给]|现在|已经|刚刚?){0,3}(?:是|[为為]|(?:修?改|设置?|重置|更[改新]|换)[成为為]了?)[ ]?[:：]?|[:：=])[ \t\u3000]{0,4}(?<secret>${VALUE_IN_PROSE})`,
      accept: (value) => isValue(value) && !/^\d{1,3}$/.test(value),
    },
    {
      pattern: pattern`(?:密[码碼钥鑰]|口令|令牌|秘钥)[ ]?[（(]?(?![:=])(?<secret>${VALUE_IN_PROSE})`,
      accept: looksRandom,
    },
    // 用 X 作为密码
    {
      pattern: pattern`(?:作为|当作|做为|是)[新的]{0,2}(?:密[码碼钥鑰]|口令|令牌)
        (?<=(?<secret>[!-~]{6,128})[ ]?(?:作为|当作|做为|是)[新的]{0,2}..)`,
      accept: isUnusual,
    },
  ],
};
