const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** What settings and type annotations put where a secret could stand. */
const SETTINGS = words(`
  yes no true false on off null nil none undefined empty unset required optional enabled disabled always never auto
  string str bytes int number boolean bool any unknown text varchar await new sorry permission expired invalid missing
  hidden redacted include read write requisite sufficient substack
`);

/** What follows "the password is" in a sentence that gives no password. */
const PROSE = words(`
  a an the this that it its my your our their his her in on at to for from of by as with and or but if is not now still
  also too very just only already all both either there here what where when which one same different wrong right bad
  good ok okay fine correct incorrect valid weak strong short long old blank set sent kept known shown given written
  read lost stolen broken forgotten reset case about due out up over under less more shorter longer safe secure
  insecure available unavailable present absent necessary mandatory visible plain plaintext simple similar identical
  login log connect access use be expire change something anything stdin file user root no sensitive active
  is error retype please
`);

const REFERENCE = [
  /^\\?\$(?:[A-Z_][A-Z\d_]*|[a-z_]+\d?|[A-Za-z][a-z]+(?:[A-Z][a-z]+)*\d?|\d|env:\w+)$/,
  /^(?:\\?\$[({]|\{\{|%[({]|\x60)/,
  /^(?:%\w+%|%s|\{\w*\}|<[\w -]*>?|x{3,}|\W+|[|>][+-]?\d?)$/i,
];
/** Part of a regular expression, or of what replaces one. */
const EXPRESSION = /^(?:\\?[()]|\^)?(?:\.[*+]|\[(?:\^|\[:|\w-\w)|\\[sSwWd][*+{\\]|\\\d|\\K)|^\|\w+[=:|]/;
/** The name of a variable that holds the secret, or a YAML tag that looks it up. */
const SECRET_REFERENCE = /^(?:(?:[A-Z]+_)+(?:PASSWORD|PASS|TOKEN|SECRET|KEY)|!(?:vault|secret|env|ENV|Ref|Sub))$/;
const CODE = /^(?:[a-z_][\w.]*(?:\((?:[\w.]*\)?$|['"])|\[$)|(?:process\.env|self|this|os|config|options|args|var)\.)/i;
const PATH_OR_URL =
  /^(?:~?\.{0,2}\/[\w.-]+\/|\/(?:root|tmp|home|app|srv|opt|var)$|\.\/|@[\w./-]+\.[a-z]{2,4}$|[a-z]+:\/\/|file:|env:)/;

/** Not a variable, a placeholder or a mask. */
export function isLiteral(value: string): boolean {
  return !REFERENCE.some((shape) => shape.test(value)) && !EXPRESSION.test(value) && !SECRET_REFERENCE.test(value);
}

/** A literal that is no switch, type, path or piece of code. */
export function isValue(value: string): boolean {
  return isLiteral(value) && !SETTINGS.has(value.toLowerCase()) && !CODE.test(value) && !PATH_OR_URL.test(value);
}

/** A value that does not read as the next word of a sentence. */
export function isNotProse(value: string): boolean {
  return isValue(value) && !PROSE.has(value.toLowerCase()) && !/^(?:[a-z-]+(?:ed|ing|ly|ble)|\d{1,3})$/.test(value);
}

/** Words joined as in `app-tls-2` or `prod/db_password`, which is how things are named. */
export function isName(value: string): boolean {
  return value.length <= 128 && /^[a-z]+\d?(?:[-_./](?:[a-z]+\d{0,2}|\d{1,4}))+$/.test(value);
}

/** A value that a program made up, or that follows a password policy. It needs no label to be taken for a secret. */
export function looksGenerated(value: string): boolean {
  if (value.length < 8 || /^[/~.-]|^\d{4}-\d\d-\d\d|:\/\//.test(value) || !/\d/.test(value)) return false;
  return (/[a-z]/.test(value) && /[A-Z!#%^&*+]/.test(value)) || /^(?=.*[a-zA-Z])[a-zA-Z\d]{16,}$/.test(value);
}

/** Stricter than `looksGenerated`: hashes, ids and names such as `MyProject2024` do not pass. */
export function looksLikePassword(value: string): boolean {
  if (!/^[\w!@#%^&*+=/-]{8,256}$/.test(value) || !looksGenerated(value) || !/[A-Z]/.test(value)) return false;
  // An SSH public key
  if (value.startsWith("AAAA")) return false;
  if (/[!#%^&*]/.test(value)) return !value.includes("/");
  // A name is made of words. A made-up value changes between capitals, small letters and digits all the time.
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  const inWords = runs.filter((run) => /[a-z]{3}|[A-Z]{4}/.test(run)).join("").length;
  return runs.length >= 4 && inWords < value.length * 0.6 && value.split(/[-_/=]/).length <= 1 + value.length / 12;
}

/** A value that no word, option or file name looks like. */
export function looksRandom(value: string): boolean {
  return (
    value.length >= 6 &&
    isValue(value) &&
    /\d|.[!@#$%^&*+]|[a-z][A-Z].*[a-z][A-Z]/.test(value.slice(0, 256)) &&
    !/^[-(/]|\.[a-z]{2,4}$|^(?:sha|md5|scram|argon|pbkdf|base64|utf|pam_|oauth|0x[\da-f]{8,16}$)|^\d{4}-\d\d-\d\d/i.test(
      value,
    )
  );
}
