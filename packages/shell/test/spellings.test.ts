import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rateCommand } from "../src/index.ts";

const ruleOf = (kind: string, rule: string, command: string) =>
  rateCommand(command, { rules: { [kind]: [rule] } }).rule;

/** Model-labelled. Each line holds spellings of one command, which are rated and never run. */
const SAME = `
  git push --force | git push -f | /usr/bin/git push --force | sudo git push -f
  git push --force origin main | git push origin +main | git push -f origin main | git push origin main --force
  git push origin --delete old | git push origin :old | git push -d origin old
  git branch -D old | git branch --delete --force old | git branch -df old
  git commit --no-verify | git commit -n
  git reset --hard | git reset --har
  rm -rf /srv/data | rm -fr /srv/data/ | rm -r -f /srv//data | rm --recursive --force /srv/./data | rm -Rf /srv/a/../data
  rm -rf ~/data | rm --rec --force ~/data/
  systemctl stop nginx | service nginx stop | systemctl stop nginx.service | /etc/init.d/nginx stop | invoke-rc.d nginx stop
  systemctl stop ssh | systemctl stop sshd.service
  reboot | systemctl reboot | shutdown -r now | init 6 | systemctl isolate reboot.target
  poweroff | systemctl poweroff | shutdown -h now | halt
  docker rm | docker container rm | docker container remove
  docker rm -fv db | docker container rm --force --volumes db | docker rm --force=true -v db
  docker rmi | docker image rm | docker image remove
  docker compose down -v | docker-compose down --volumes
  docker system prune -af | docker system prune --all --force
  docker run --network host | docker container run --net=host
  kubectl delete ns | kubectl delete namespace | kubectl delete Namespaces
  kubectl delete deploy cart | kubectl delete deployment.apps/cart | kubectl delete deployments cart
  kubectl delete -n shop | kubectl --namespace=shop delete | kubectl delete --namespace shop | kubectl delete -nshop | kubectl -n=shop delete
  helm uninstall | helm delete
  apt remove nginx | apt-get remove nginx
  apt-get purge nginx | apt remove --purge nginx | apt-get --purge remove nginx
  yum erase httpd | dnf remove httpd
  pip uninstall | pip3 uninstall | python3 -m pip uninstall
  npm uninstall -g | npm rm --global
  kill -9 | kill -KILL | kill -s SIGKILL | kill --signal=9
  chmod -R 777 | chmod --recursive 0777 | chmod -R a+rwx
  iptables -F | iptables --flush | iptables-nft -F
  ip link set eth0 down | ip l s eth0 down
  ip route del default | ip r delete default
  mkfs.ext4 | mkfs -t ext4
  dd of=/dev/sdb | dd of=/dev//sdb
  tar xf a.tar | tar --extract --file=a.tar
  curl -X DELETE | curl -XDELETE | curl --request DELETE
  redis-cli flushall | redis-cli FLUSHALL | valkey-cli FlushAll
  psql -c 'DROP DATABASE shop' | psql --command='drop  database shop;'
  appctl wipe --env=prod | appctl wipe --env prod
  appctl wipe -xy -p80 | appctl wipe -y -x -p 80
`
  .trim()
  .split(/\n\s*/)
  .map((line) => line.split(" | "));

describe("a deny or an ask rule", () => {
  test.each(SAME)("for any spelling of %s covers every other", (...spellings) => {
    const missed = spellings.flatMap((rule) =>
      spellings.flatMap((command) =>
        ["deny", "ask"].flatMap((kind) => (ruleOf(kind, rule, command) === kind ? [] : [`${rule} → ${command}`])),
      ),
    );
    expect(missed).toEqual([]);
  });

  test.each([
    ["git push --force", "git -C repo -c a=b push -uf origin main"],
    ["git push --force", "git push origin +HEAD:refs/heads/main"],
    ["git push --force", "git push --mirror backup"],
    ["git push origin main", "git push origin HEAD:main"],
    ["git clean -f", "git clean -xdf"],
    ["rm -rf /srv/data", "cd /srv && rm -rf ./data"],
    ["rm -rf /srv/data", "cd /srv/data; rm -fr -- ."],
    ["rm -rf /srv/*", "cd /srv; rm -fr data"],
    ["rm -rf ~/data", 'rm -rf "$HOME/data"'],
    ["systemctl stop nginx", "systemctl disable --now nginx"],
    ["systemctl stop nginx", "systemctl --now mask nginx.service"],
    ["service nginx *", "systemctl restart nginx"],
    ["docker rm", "docker --tlscacert ca.pem container remove db"],
    ["docker container rm", "docker -H unix:///run/d.sock rm db"],
    ["docker compose down -v", "docker compose -f a.yml down --volumes"],
    ["kubectl delete ns", "k3s kubectl --context live delete ns/shop"],
    ["kubectl delete namespace", "kubectl delete pods,ns --all"],
    ["apt remove nginx", "apt-get -y purge nginx=1.22"],
    ["terraform destroy", "terraform apply -destroy"],
    ["rsync --delete", "rsync -a --delete-after a/ b/"],
    ["sed -i", "sed --in-place=.bak s/a/b/ f"],
    ["ssh db-1 *", "ssh root@DB-1 uptime"],
    ["psql -c 'DROP DATABASE*'", "sudo -u postgres psql -qc 'drop database shop'"],
  ])("for %s covers %s", (rule, command) => {
    expect(ruleOf("deny", rule, command)).toBe("deny");
  });

  test.each([
    ["git push --force", "git push origin main"],
    ["git push --force", "git push --force-with-lease"],
    ["git push --force", "git push --follow-tags"],
    ["git push --force", "git fetch -f origin +main"],
    ["git push -f origin main", "git push -f origin main:backup"],
    ["git branch -D", "git branch -d old"],
    ["rm -rf", "rm -f a"],
    ["rm -rf /srv/data", "rm -rf /srv/database"],
    ["rm -rf /", "cd / && rm -rf tmp/a"],
    ["systemctl stop nginx", "service nginx status"],
    ["systemctl stop nginx", "systemctl disable nginx"],
    ["systemctl stop nginx", "systemctl stop nginx-exporter"],
    ["reboot", "systemctl status reboot.target"],
    ["poweroff", "shutdown -c"],
    ["docker container rm", "docker volume rm a"],
    ["docker rmi", "docker rm a"],
    ["kubectl delete ns", "kubectl delete pod a --namespace shop"],
    ["kubectl delete ns", "kubectl get namespaces"],
    ["apt-get purge", "apt-get remove a"],
    ["kill -9", "kill -15 9"],
    ["find -delete", "find . -mindepth 1 -ls"],
  ])("for %s leaves %s alone", (rule, command) => {
    expect(ruleOf("deny", rule, command)).toBeUndefined();
  });

  test("covers every spelling inside any wrappers", () => {
    const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
    const wrap = fc.constantFrom<(command: string) => string>(
      ...["sudo -u app", "env A=1", "nohup", "timeout 5", "command", "docker exec api"].map(
        (prefix) => (command: string) => `${prefix} ${command}`,
      ),
      ...["bash -c", "ssh web-2", "su app -c", "watch"].map(
        (shell) => (command: string) => `${shell} ${quote(command)}`,
      ),
    );
    const pair = fc.constantFrom(...SAME).chain((all) => fc.tuple(fc.constantFrom(...all), fc.constantFrom(...all)));
    fc.assert(
      fc.property(pair, fc.array(wrap, { maxLength: 3 }), ([rule, command], wraps) => {
        const wrapped = wraps.reduce((text, each) => each(text), command);
        expect(ruleOf("deny", rule, wrapped), wrapped).toBe("deny");
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test.each([
  ["git push origin main", "git push origin +main"],
  ["git push origin main", "git push origin other:main"],
  ["git branch -d old", "git branch -D old"],
  ["apt-get remove a", "apt-get purge a"],
  ["systemctl stop app", "systemctl disable --now app"],
  ["rm -r /srv/link", "rm -r /srv/link/"],
  ["ssh db-1 *", "ssh root@db-1 uptime"],
  ["shutdown -r +60", "reboot"],
])("an allow rule for %s does not cover %s", (rule, command) => {
  expect(ruleOf("allow", rule, command)).toBeUndefined();
});
