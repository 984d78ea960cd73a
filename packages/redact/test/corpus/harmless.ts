// Made-up, model-labelled cases. ¶ marks a line break, and ⇒ parts a command from its output.

/** Fixes that look as if they held a secret. */
export const FIXES = String.raw`
sed -i 's/TOKEN_TTL=90/TOKEN_TTL=7200/' .env
sed -i '/^SMTP_PASSWORD=/d' .env
sed -i '/^API_TOKEN=/s/^/#/' .env
sed -i 's/^#DB_PASSWORD=/DB_PASSWORD=/' .env
sed -i 's/DB_PASSWD=/DB_PASSWORD=/g' .env
sed -i "s/^DB_PASSWORD=.*/DB_PASSWORD=$NEW/" .env
sed -i "s|^password:.*|password: $(cat /run/secrets/db)|" app.yml
sed -E 's/(password=)[^&]+/\1***/g' access.log
sed -i 's/^requirepass .*/# requirepass/' redis.conf
sed -i 's/PasswordAuthentication yes/PasswordAuthentication no/' /etc/ssh/sshd_config
sed -i 's/^PASS_MAX_DAYS.*/PASS_MAX_DAYS 90/' /etc/login.defs
sed -i 's#token_file=/etc/a#token_file=/etc/b#' app.ini
sed -n '/password:/,/^$/p' app.yml
perl -pi -e 's/secret=\S+/secret=/' app.conf
awk -F= '/^API_TOKEN=/{print length($2)}' .env
awk '$1 == "password:" {n++} END {print n}' app.yml
grep -q '^DB_PASSWORD=' .env || echo 'missing'
grep -c "API_TOKEN=" .env && echo "found"
grep -E 'PASSWORD=|TOKEN=' -l /srv/app/*.env
grep -v '^SECRET_KEY=.*$' .env > .env.new
grep -rlE 'password=[A-Za-z0-9]{8,}' /var/log
grep -n 'password:' app.yml | cut -d: -f1
grep requirepass /etc/redis/redis.conf
grep -l requirepass redis.conf sentinel.conf
docker pull registry.test/token:2.0.1
docker run -d corp/auth-token:v1.12.0-alpine
docker tag secret:latest corp/secret:2024.05
kubectl set image deploy/auth auth=corp/auth:1.25.3
docker run -v ./secret:/secret:ro app
docker service update --secret-add db_password_v2 app
docker service create --secret db_password app
docker build --secret id=npm,src=.npmrc .
docker run -e DB_PASSWORD -e API_TOKEN app
docker run -e POSTGRES_PASSWORD_FILE=/run/secrets/pg16 postgres:16
kubectl delete secret app-tls-2
kubectl create secret generic db --from-file=password=./db.txt
kubectl create secret generic db --from-literal=password="$DB_PASSWORD"
kubectl create configmap app --from-literal=mode=fast2
kubectl patch secret db -p '{"metadata":{"labels":{"app":"shop2"}}}'
kubectl patch sa default -p '{"imagePullSecrets":[{"name":"reg-2"}]}'
kubectl set env deploy/app --from=secret/db-v2
helm upgrade db bitnami/redis --set auth.existingSecret=redis-auth-v2
helm upgrade web ./chart --set ingress.tls.secret=web-tls --set auth.usePassword=false
gcloud secrets versions access latest --secret=db-password > /run/app/db
aws secretsmanager rotate-secret --secret-id prod/db-2
aws ssm put-parameter --name /app/size --type String --value large2
vault login -method=ldap username=bob
vault token renew -increment=24h
vault kv put secret/app value=@db.txt
vault write auth/approle/role/app token_ttl=20m secret_id_ttl=720h
vault operator unseal -reset
export TOKEN_EXPIRY=86400s
export ACCESS_TOKEN_LIFETIME=15min30s
export JWT_SECRET_ALGORITHM=HS256x
export PASSWORD_HASHER=bcrypt12
export PASSWORD_MIN_LENGTH=12
export SSH_KEY=~/.ssh/id_ed25519
export CACHE_KEY=build-v2
export KMS_KEY=alias/app-2
export VAULT_TOKEN=$(vault print token)
export PGPASSWORD="$(cat /run/secrets/pg)"
export API_TOKEN=$API_TOKEN_2; systemctl restart app
export DB_PASSWORD=$Pass1
echo "DB_PASSWORD=$NEW">>.env
echo 'password_env: DB_PASSWORD' >> app.yml
echo 'password: !vault db' >> app.yml
echo 'minlen = 14' >> /etc/security/pwquality.conf
echo 'password requisite pam_pwquality.so retry=3' >> /etc/pam.d/common-password
echo 'auth required pam_faillock.so deny=5' >> /etc/pam.d/common-auth
echo "bob:$NEW" | chpasswd
echo "$TOKEN" > /run/secrets/token
openssl rand -hex 32 > /etc/app/secret.key
openssl rsa -in a.key -passin file:pass.txt -out b.key
ssh-keygen -t ed25519 -N '' -f id_deploy
chown token:token /var/lib/token
chmod 600 /etc/app/secret.key ~/.pgpass
passwd -l bob
chage -M 90 bob
systemctl restart token-refresh@2.service
mysql -e "ALTER USER app PASSWORD EXPIRE NEVER"
mysql -e "ALTER USER app IDENTIFIED WITH auth_socket"
mysql -e "SET GLOBAL validate_password.length=12"
psql -c "SET password_encryption = 'scram-sha-256'"
psql -c "UPDATE users SET token=NULL WHERE id=7"
sqlplus / as sysdba @/opt/sql/fix2.sql
redis-cli config set requirepass ""
redis-cli del session:token:12345
redis-cli expire auth:token:user42 3600
git config credential.helper cache
git checkout -b fix/token-refresh-2
ansible-playbook site.yml --vault-password-file ~/.vault2
certbot certonly --dns-cloudflare-credentials /etc/cf2.ini
curl -u "$USER:$TOKEN" https://api.test
curl -H "Authorization: Bearer $TOKEN" https://api.test
nmcli con modify office wifi-sec.key-mgmt wpa-psk ipv4.method auto
sed -i 's/^token_expiry: 60$/token_expiry: 600/' a.yml
sed -i -e 's/password_required=false/password_required=true/' -e '/^secret=/d' a.ini
sed -i "s/PASSWORD=\$OLD/PASSWORD=\$NEW/" .env
sed -i 's/auth: none/auth: basic/' a.yml
sed -i 's/^\(token_ttl=\).*/\1900/' a.ini
sed -i 's/^\(auth_token_header = \).*/\1X-Auth/' a.ini
sed -i 's/md5/scram-sha-256/' pg_hba.conf
grep -oP '(?<=password=)\S+' a.ini | wc -l
grep -i "password\|secret" -c a.conf
grep -rn "api_key =" src/
rg 'token: ' -l
find / -name '*secret*' -o -name 'password=*'
cut -d= -f1 .env | grep TOKEN
unset API_TOKEN DB_PASSWORD
read -s -p "Password: " PW
echo "Enter password: " && read PW
echo 'password reset done' >> /var/log/ops.log
echo 'token_ttl: 24h' >> a.yml
echo "secretName: app-tls" >> values.yaml
echo 'PASSWORD=' >> .env.example
helm upgrade a b --set secret.create=true --set token.ttl=1h
kubectl rollout restart deploy/token-service
kubectl create secret tls web-tls --cert=tls.crt --key=tls.key
kubectl annotate secret db reloader/match=true
kubectl create token builder --duration=24h > /tmp/t
kubeadm token create --ttl 2h
docker run --rm -v secrets:/run/secrets:ro vault:1.13.3 version
docker pull ghcr.io/acme/password:3.1
docker pull acme/secret:sha-1a2b3c4
docker pull acme/api-token:main
aws iam update-account-password-policy --minimum-password-length 14
az keyvault secret set --vault-name kv -n db --file db.txt
gh secret set DEPLOY < key.txt
vault login -method=oidc role=ops
vault token lookup -accessor abc
vault kv put secret/app host=db2.internal port=5432
curl https://api.test/oauth/token?grant_type=client_credentials
curl https://api.test -a x
mysql -e "SET GLOBAL default_password_lifetime=0"
mysql -uroot -p < fix.sql
mysql -e "ALTER USER app IDENTIFIED BY '$NEW'"
usermod -p "$(openssl passwd -6 "$PW")" bob
htpasswd -D /etc/nginx/.htpasswd bob
ln -s /run/secrets/db /etc/app/password
echo 600 > /etc/app/token_ttl
echo 'ssl_certificate_key /etc/ssl/a2.key;' >> n.conf
export GPG_KEY=0xA1B2C3D4
export PRIMARY_KEY=id2
export TOKEN_URL=https://a.test/v2/token
export SECRET_KEY_FILE=/run/secrets/k1
export AUTH=oauth2
git commit -m "token: handle expiry"
rman target / cmdfile=backup/full.rcv
nmcli con modify x 802-1x.password-flags 0
`
  .trim()
  .split("\n");

/** Output that gives away no secret, although its command is about one. */
export const SAFE_OUTPUT = `
kubectl get secrets ⇒ NAME     TYPE     DATA   AGE¶db-v2    Opaque   2      3d
kubectl get secret -o name ⇒ secret/db-v2
kubectl get secrets -o jsonpath='{.items[*].metadata.name}' ⇒ db-v2 app-tls
kubectl describe secret db ⇒ Name: db¶dsn:  24 bytes
kubectl get secret db -o json | jq '.data | keys' ⇒ [¶  "dsn"¶]
kubectl get secret db -o yaml | kubectl apply -n test -f - ⇒ secret/db created
kubectl get pod secret-sync -o yaml ⇒ kind: Pod¶image: sync:1.2
vault kv list secret/ ⇒ Keys¶----¶app2
vault status ⇒ Sealed   false
pass ls ⇒ prod¶db2
ls -l /run/secrets ⇒ -r-------- 1 root root 12 db
wc -c /run/secrets/db ⇒ 12 /run/secrets/db
cat /run/secrets/db | sha256sum ⇒ 9f86d081884c7d65  -
cat /run/secrets/db > /tmp/db; uptime ⇒ up 3 days
grep -c . /run/secrets/db ⇒ 1
PGPASSWORD=$(cat /run/secrets/db) psql -Atc 'select 1' ⇒ 1
aws ecr get-login-password | docker login --password-stdin reg.test ⇒ Login Succeeded
echo "$DB_PASSWORD" | wc -c ⇒ 13
echo $PWD $TOKEN_TTL ⇒ /srv/app 3600
printenv PATH ⇒ /usr/bin:/bin
cat /etc/passwd ⇒ root:x:0:0:root:/root:/bin/bash
cat /etc/pam.d/common-password ⇒ password required pam_unix.so
cat src/token.py ⇒ import os
cat ~/.ssh/id_ed25519.pub ⇒ ssh-ed25519 AAAAC3Nz bob@web
cat .env ⇒ TOKEN_TTL=60¶PORT=8080
grep -i password /etc/ssh/sshd_config ⇒ PasswordAuthentication no
grep 'Failed password' /var/log/auth.log | awk '{print $11}' ⇒ 10.0.0.7
redis-cli config get maxmemory ⇒ 1) "maxmemory"¶2) "0"
sudo grep 'cat /etc/shadow' /var/log/auth.log ⇒ bob ran it
cat /etc/app/secrets/README.md ⇒ how to
cat config/secrets.yml.example ⇒ key: x
kubectl get secret db -o jsonpath='{.type}' ⇒ Opaque
kubectl get secret tls -o jsonpath='{.data.tls.crt}' | base64 -d | openssl x509 -noout -enddate ⇒ notAfter=Jan 1
openssl rsa -in a.key -check -noout ⇒ RSA key ok
test -n "$API_TOKEN" && echo set ⇒ set
journalctl -u app | grep token | tail -1 ⇒ bad token given
journalctl -u app | grep -i password | cut -c1-200 ⇒ password auth failed
ps aux | grep secret | awk '{print $2}' ⇒ 4711
grep -r token /srv/app/src ⇒ /srv/app/src/a.py:import token
grep -r x /etc/pam.d/common-password ⇒ abc
sudo passwd -S bob ⇒ bob P 2024
docker logs pass ⇒ started
docker exec app ls /run/secrets ⇒ db
grep -v secret a.txt | awk '{print $1}' ⇒ abc
head -1 /etc/apt/keyrings/nginx.key ⇒ -----BEGIN PGP PUBLIC KEY BLOCK-----
cat ~/.ssh/authorized_keys ⇒ ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK7x9Qz2 bob
wg pubkey < /etc/wireguard/privatekey ⇒ x7Tz91mWq4Kq7vB2nL0pQ8rS5tU3vW1xY6zA9bC4dE0=
`
  .trim()
  .split("\n")
  .map((row) => row.replaceAll("¶", "\n").split(" ⇒ "));
