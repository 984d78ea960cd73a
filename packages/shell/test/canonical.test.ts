import { expect, test } from "vitest";
import { canonicalCommand } from "../src/index.ts";

const keys = (commands: string[]) => new Set(commands.map(canonicalCommand));

test.each([
  ["systemctl restart app", "sudo  service app restart", "sudo -n /bin/systemctl restart 'app.service' 2>&1"],
  ["systemctl status php8.2-fpm", "systemctl --no-pager -l status php8.2-fpm.service"],
  [
    "apt install jq curl",
    "sudo DEBIAN_FRONTEND=noninteractive apt-get -qy install curl jq",
    "apt-get install jq curl --yes",
  ],
  ["rm -rf /tmp/a", "rm -f -R /tmp/a", 'rm "/tmp/a" --recursive --force'],
  ["rm -f /tmp/*.log", "rm --force /tmp/*.log"],
  ["mkdir -p /srv/a/", "mkdir --parents /srv/a"],
  ["journalctl -u app -n 50", "journalctl --lines=50 --no-pager --unit app", "journalctl -n50 -uapp"],
  ["tail -20 f", "tail -n 20 f 2>/dev/null"],
  ["kill -9 1234", "kill -KILL 1234", "kill -s KILL 1234"],
  ["kill 1234", "kill -TERM 1234"],
  ["tar xzf a.tgz", "tar -zxf a.tgz"],
  ["find /a -type f -name '*.gz' -mtime +7 -delete", 'find /a -mtime +7 -name "*.gz" -type f -delete'],
  ["chmod 0644 f", "chmod 644 f"],
  ["grep -i 'a b' f|wc -l", 'grep  --ignore-case "a b" f | wc -l # count', "grep -i a\\ b f \\\n | wc --lines;"],
  ["echo a >f", "echo 'a' 1> f"],
  ["a\nb", "a; b"],
])("merges rewordings of %s", (...commands) => {
  expect([...keys(commands)]).toHaveLength(1);
});

test.each([
  [
    "systemctl restart a",
    "systemctl restart b",
    "systemctl reload a",
    "systemctl restart a.socket",
    "systemctl --user restart a",
  ],
  ["rm a b", "rm 'a b'", "rm -r a b", "rm -- -r a b"],
  ["rm *.log", "rm '*.log'"],
  ["rm -r link", "rm -r link/"],
  ["rm -f -i a", "rm -i -f a"],
  ["rsync -a a b", "rsync -a a/ b"],
  ["cp a b", "cp b a", "cp a b/"],
  ["echo $x", "echo '$x'", 'echo "$x"'],
  ["ls ~", "ls '~'"],
  ["touch {a,b}", "touch '{a,b}'"],
  ["echo a > f", "echo a >> f", "echo a '>' f", "echo a 2> f", "echo a > f 2>&1"],
  ["a 2>&1 | tee f", "a | tee f"],
  ["a && b", "a || b", "a; b", "a | b", "a & b", "! a | b"],
  ["crontab -r", "sudo crontab -r", "sudo -u bob crontab -r"],
  ["touch f", "sudo -u bob touch f"],
  ["apt upgrade", "apt-get upgrade"],
  ["kill 1", "kill -9 1", "kill -1", "kill -TERM -1"],
  ["sort -k1 -k2 f", "sort -k2 -k1 f"],
  ["grep -e -i f", "grep -i -e f"],
  ["find . -name a -delete", "find . -delete -name a"],
  ["find . -name a -o -type f", "find . -type f -o -name a", "find . ! -name a -type f", "find . ! -type f -name a"],
  ["A=1 run", "A=2 run", "run", "'A=1' run"],
  ["./tool", "tool", "/opt/tool"],
  ["cat > f <<E\na\nE", "cat > f <<E\nb\nE"],
])("keeps %s apart from its look-alikes", (...commands) => {
  expect([...keys(commands)]).toHaveLength(commands.length);
});
