import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createRedactor, findSecrets, redact } from "../src/redact.ts";

/** § marks the secret. */
const PLACES = String.raw`
DB_PASSWORD=§
export API_TOKEN="§"
PGPASSWORD='§' psql -h db
MYSQL_PWD=§ mysql app
DB_PASSWORD_STAGING=§
STRIPE_KEY=§
docker run -e MYSQL_ROOT_PASSWORD=§ -d mysql
  password: §
  clientSecret: "§"
aws_secret_access_key = §
PrivateKey = §
{"user":"bob","password":"§","port":1}
{\"api_key\": \"§\"}
'password' => '§',
define('DB_PASSWORD', '§');
<password>§</password>
<add key="DbPassword" value="§"/>
Server=db;Pwd=§;Database=app
mount -o username=bob,password=§,uid=1000 //nas/x /mnt
curl 'https://api.test/v1?access_token=§&page=2'
mysql -u root -p§ app
/usr/bin/mysqldump -h db -p'§' app | gzip
ssh db "mysql -uroot -p§"
app --password § --verbose
app --db-password=§
keytool -list -storepass §
sshpass -p § ssh -p 2222 web
sshpass -p '§' scp a web:
curl -s -u bob:§ https://api.test
curl --user "bob:§" https://api.test
redis-cli -h cache -a § ping
requirepass §
sed -i 's/^password=.*/password=§' app.ini
AUTH §
log in as admin/§
user admin pass §
docker login -u bob -p § registry.test
ldapsearch -D cn=admin -w § -b dc=test
htpasswd -bc /etc/nginx/users bob §
openssl enc -d -pass pass:§ -in a
smbclient //nas/x -U bob%§
echo 'bob:§' | chpasswd
echo bob:§ | sudo chpasswd
chpasswd <<< "bob:§"
echo § | sudo -S systemctl restart app
echo "§" | passwd --stdin bob
printf '%s\n' '§' | sudo -k -S id
echo § | docker login --password-stdin
CREATE USER bob IDENTIFIED BY '§';
ALTER ROLE bob WITH PASSWORD '§';
postgres://bob:§@db:5432/app
redis://:§@cache
bob:§@tcp(db:3306)/app
db:5432:app:bob:§
machine api.test login bob password §
curl -H "Authorization: Bearer §" https://api.test
Authorization: Basic §
X-Api-Key: §
Cookie: session=§
The password is §.
the root password for db-1 is "§", be careful
log in with password § and restart it
change the password for bob to §
密码是 §
数据库密码是§，请重启
把密码改成“§”。
口令：§
用户名 root 密码 § 登录
token是§
`
  .trim()
  .split("\n")
  .concat(
    "- name: DB_PASSWORD\n  value: §",
    "password: |\n  §\nport: 1",
    "chpasswd <<EOF\nbob:§\nEOF",
    "mysql -h db \\\n  -p§",
    "A=1\r\nSECRET=§\r\nB=2",
  );

const HARMLESS = `
mkdir -p /var/lib/mysql
find /var/lib/mysql -perm 644 -print
find / -user mysql -print0
docker run --name mysql -p3306:3306 mysql
mysql -u root -p app
ssh -p 2222 web
cat: /etc/passwd: Permission denied
/etc/passwd:root:x:0:0:root:/root:/bin/bash
passwd: password updated successfully
passwd:         files systemd
mysql -p$PASSWORD
mysql -p"$DB_PASS" app
TOKEN=$(cat /run/token)
password: {{ vault_password }}
PasswordAuthentication no
PermitRootLogin prohibit-password
PASSWORD_FILE=/run/secrets/db1
PASS_MAX_DAYS=99999
password_encryption = scram-sha-256
bob ALL=(ALL) NOPASSWD: ALL
PWD=/home/bob
cat: /etc/app/secret: Is a directory
Enter password: ERROR 1045 (28000): Access denied
alias pwd='pwd -P'
chage -l bob | grep 'between password change.*60'
max_tokens=4096
PASS: test_login
Access denied for user 'root'@'localhost' (using password: YES)
Failed password for root from 10.0.0.1 port 22 ssh2
sudo: a password is required
The password is incorrect.
SyntaxError: Unexpected token: punc
password = input("Password? ")
proxy_pass http://127.0.0.1:8080;
http://registry.test:4873/@scope/name
ssh://git@code.test:22/app.git
docker login --password-stdin < token.txt
kubectl get secret app-tls-2 -o yaml
echo 3 | sudo tee /proc/sys/vm/drop_caches
awk '{print $1$2$3}' a
grep -l -- '-----BEGIN RSA PRIVATE KEY-----' *
9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08  app.tar
disk-usage-of-the-task-runner-2
密码是什么？密码错误，密码为8位以上
`
  .trim()
  .split("\n");

const body = Array.from({ length: 4 }, (_, i) => `${"Ab3+".repeat(15)}xyz${i}`).join("\n");
const [BEGIN, END] = ["BEGIN", "END"].map((word) => `-----${word} OPENSSH PRIVATE KEY-----`);

describe("redact", () => {
  it.each(PLACES)("removes only the secret from %j", (place) => {
    for (const secret of ["hunter2x", "Tr0ub4dor!x_9"]) {
      const text = place.replace("§", secret);
      expect(redact(text)).toBe(place.replace("§", "[REDACTED]"));
      expect(findSecrets(text)).toEqual([secret]);
      expect(redact(redact(text))).toBe(redact(text));
    }
  });

  it.each(HARMLESS)("leaves %j alone", (text) => expect(redact(text)).toBe(text));

  it.each([
    ["the password is swordfish", "swordfish"],
    ["secret: swordfish", "swordfish"],
    ["password: correct horse battery\nport: 1", "correct horse battery"],
    ['PASSWORD="two words"', "two words"],
    ['{"password": "cut-of', "cut-of"],
    ["DB_PASSWORD=a&b;c#d$e", "a&b;c#d$e"],
    ["amqp://bob:p/w@ss@mq/vhost", "p/w@ss"],
    [`bob:$6$salt$${"aB1./".repeat(17)}:19000:0:::`, `$6$salt$${"aB1./".repeat(17)}`],
    [`bob:$y$j9T$salt$${"aB1".repeat(14)}:19000`, `$y$j9T$salt$${"aB1".repeat(14)}`],
  ])("removes the whole of an awkward value in %j", (text, secret) => {
    expect(findSecrets(text)).toEqual([secret]);
  });

  it.each([
    ...[
      "sk-",
      "sk-ant-api03-",
      "ghp_",
      "github_pat_",
      "glpat-",
      "xoxb-",
      "AIza",
      "npm_",
      "hf_",
      "sk_live_",
      "LTAI",
    ].map((prefix) => prefix + "aB3".repeat(12)),
    `AKIA${"AB34".repeat(4)}`,
    `eyJ${"hbG1".repeat(4)}.eyJ${"zdW2".repeat(4)}.${"Sf_3".repeat(8)}`,
  ])("knows the token %s by its shape", (token) => expect(redact(`got ${token} back`)).toBe("got [REDACTED] back"));

  it.each([
    ["whole", `${BEGIN}\n${body}\n${END}`],
    ["without its end", `${BEGIN}\n${body}`],
    ["without its start", `${body}\n${END}`],
    ["inside JSON", JSON.stringify(`${BEGIN}\n${body}\n${END}`)],
    ["with numbered lines", `${BEGIN}\n${body}\n${END}`.replace(/^/gm, "  7\t")],
  ])("removes a private key %s", (_, key) => {
    expect(redact(`$ cat key:\n${key}\nexit code 0`)).toMatch(/^\$ cat key:\n[^+]*\[REDACTED\][^+]*\nexit code 0$/);
  });

  it("changes nothing the second time", () => {
    const pieces = [...PLACES, ...HARMLESS].flatMap((line) => line.replace("§", "hunter2x").split(/(\W)/));
    const text = fc.array(fc.constantFrom(...new Set(pieces), ...PLACES, "[REDACTED]"), { maxLength: 30, size: "max" });
    fc.assert(
      fc.property(text, (parts) => {
        const once = redact(parts.join(""));
        expect(redact(once)).toBe(once);
      }),
      { numRuns: 3000 },
    );
  });

  it("gets through megabytes of one word", () => {
    expect(redact(`token=${"a1".repeat(3_000_000)}`)).toBe("token=[REDACTED]");
  });
});

describe("createRedactor", () => {
  it("removes given values in every spelling, besides the built-in shapes", () => {
    const redactor = createRedactor({ secrets: ['a b"(c', ""] });
    expect(redactor('a b"(c a%20b%22(c a b\\"(c PASSWORD=x1')).toBe(
      "[REDACTED] [REDACTED] [REDACTED] PASSWORD=[REDACTED]",
    );
  });

  it("removes a pattern's match, or its group named secret", () => {
    const redactor = createRedactor({ patterns: [/acme-\d+/i, /pin (?<secret>\d+)/, /z*/u] });
    expect(redactor("ACME-1 😀 acme-2 pin 1234")).toBe("[REDACTED] 😀 [REDACTED] pin [REDACTED]");
  });

  it("never breaks up a marker", () => {
    expect(createRedactor({ secrets: ["RED"] })("RED [REDACTED]")).toBe("[REDACTED] [REDACTED]");
  });
});
