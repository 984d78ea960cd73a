/**
 * How a text holds its secrets. `bare`: any line may be one. `named`: values after their names, as in YAML or a table.
 * `accounts`: one field of each line, as in /etc/shadow.
 */
export type SecretLayout = "bare" | "named" | "accounts";

/** In a folder of secrets, or named like one, but public. */
const PUBLIC =
  /^\/(?:etc\/pam\.d|usr\/share|proc|sys|etc\/apt)\/|\.(?:pub|crt|md|log|sh|py|go|rb|[jt]s|example|sample)$|(?:^|[/_.-])(?:user|username|host|port|name|namespace|public[_.-]?key)$|(?:^|\/)etc\/passwd-?$/i;
const ACCOUNTS = /(?:^|\/)(?:g?shadow(?:-|\.bak)?|\.?pgpass|[\w.-]*htpasswd|userlist\.txt|rsyncd\.secrets|opasswd)$/;
const SECRET = [
  /(?:^|\/)(?:run\/(?:secrets|credentials)|\.?secrets|credstore|ssl\/private|tls\/private)\/./,
  /(?:^|[/._-])(?:secrets?|credentials?|passwords?|passphrase|pass|pw|psk|token|(?:api|private|secret|master)[_-]?key)(?:\.(?:txt|ya?ml|json|toml|ini|env))?$/i,
  /[._-]passwd$|passwd-s3fs$|(?:^|\/)auth\.txt$|\.key$|\.erlang\.cookie$|\/(?:keyfile|mongodb-keyfile)$/,
];
const STRUCTURED = /\.(?:ya?ml|json|toml|ini|env|conf|properties)$|(?:^|[/.])(?:smb)?credentials$/;

/** How a file holds its secrets, if holding them is its job. Mixed settings, such as `.env`, are left to patterns. */
export function layoutOfFile(path: string): SecretLayout | undefined {
  if (path.length > 4_096 || PUBLIC.test(path)) return undefined;
  if (ACCOUNTS.test(path)) return "accounts";
  if (!SECRET.some((shape) => shape.test(path))) return undefined;
  return STRUCTURED.test(path) ? "named" : "bare";
}
