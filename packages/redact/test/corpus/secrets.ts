// Made-up, model-labelled cases. § marks the secret, ¶ a line break, and ⇒ parts a command from its output.
const rows = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((row) => row.replaceAll("¶", "\n"));

/** Secrets that a command is given. */
export const IN_COMMANDS = rows(String.raw`
kubectl create secret generic db --from-literal=password=§
kubectl create secret generic db --from-literal=dsn=§ -n shop
kubectl create secret docker-registry reg --docker-username=ci --docker-password §
kubectl patch secret db -p '{"stringData":{"url":"§"}}'
kubectl config set-credentials ci --token=§
kubeadm join 10.0.0.1:6443 --certificate-key §
oc login -u dev -p § https://api.test:6443
helm upgrade db bitnami/postgresql --set auth.postgresPassword=§,primary.replicas=2
helm repo add corp https://charts.test --username ci --password §
vault login §
vault operator unseal §
vault kv put secret/app value=§
vault write auth/approle/login role_id=app secret_id=§
vault token revoke §
aws configure set aws_secret_access_key §
aws configure set aws_session_token §
aws secretsmanager put-secret-value --secret-id db --secret-string '§'
aws ssm put-parameter --name /app/db --type SecureString --value §
aws rds modify-db-instance --master-user-password §
az keyvault secret set --vault-name kv --name db --value §
az storage blob list --account-name logs --account-key §
printf '§' | gcloud secrets versions add db --data-file=-
echo -n § | docker secret create db_password -
gh secret set DEPLOY --body §
mc alias set s3 https://s3.test minio §
redis-cli config set requirepass §
redis-cli -h cache ACL SETUSER app on '>§' allkeys
redis-cli auth app §
redis-cli sentinel set main auth-pass §
mysql -e "ALTER USER app IDENTIFIED BY '§'"
mysql -e "SET PASSWORD = '§'"
mysql -e "CHANGE MASTER TO MASTER_PASSWORD='§'"
psql -c "ALTER USER app PASSWORD '§'"
ssh db "psql -c \"ALTER ROLE app WITH PASSWORD '§'\""
psql "host=db user=app password=§ dbname=shop"
sqlplus scott/§@orcl
sqlplus -s "sys/§ as sysdba"
expdp system/§ schemas=hr
rman target sys/§@prod
echo 'ALTER USER hr IDENTIFIED BY §;' | sqlplus / as sysdba
java -jar app.jar jdbc:oracle:thin:hr/§@db:1521/orcl
mongosh --eval 'db.auth("admin", "§")'
mongosh --eval 'db.changeUserPassword("app", "§")'
mongosh --eval 'db.createUser({user: "app", pwd: "§"})'
rabbitmqctl add_user app §
rabbitmqadmin -u app -p § list queues
influx -username admin -password §
etcdctl --user root:§ get /a
ldapmodrdn -D cn=admin -w § uid=a uid=b
snmpwalk -v2c -c § switch-1
snmpbulkget -v3 -u mon -A § switch-1
ipmitool -H bmc -U admin -P § power status
ipmitool user set password 2 §
racadm -r idrac -u root -p § getsysinfo
nmcli dev wifi connect office password §
nmcli con modify office wifi-sec.psk §
wpa_passphrase office §
htpasswd -bB /etc/nginx/users bob §
mosquitto_passwd -b /etc/mosquitto/users bob §
grafana-cli admin reset-admin-password §
samba-tool user setpassword bob --newpassword=§
net ads join -U admin%§
printf '§\n§\n' | smbpasswd -s -a bob
echo -e "§\n§" | passwd bob
printf 'bob:§\n' | chpasswd
echo § > /run/secrets/db_password
echo '§' | sudo tee /etc/restic/password
echo 'db:6000:shop:app:§' >> ~/.pgpass
echo '"app" "§"' >> /etc/pgbouncer/userlist.txt
cat > /root/.vault-token <<EOF¶§¶EOF
tailscale up --authkey §
consul agent -encrypt §
gitlab-runner register --registration-token §
npm config set //registry.test/:_authToken §
git config --global github.token §
wget --ftp-password § ftp://files.test/a
http -a bob:§ api.test/me
curl -H 'PRIVATE-TOKEN: §' https://git.test
curl -d 'user=bob&pass=§' https://app.test/login
sed -i 's/^DB_PASSWORD=.*/DB_PASSWORD=§/' .env
sed -i 's|^\(db_password = \).*|\1§|' app.ini
sed -i 's/^# requirepass .*/requirepass §/g' /etc/redis/redis.conf
sed -i 's/^URL=.*/URL=postgres:\/\/app:§@db\/shop/' .env
export DB_PASSWORD='ab'\''§'
clickhouse-client --user app --password § -q 'select 1'
mysqlsh app:§@db:3306
pg_dump postgresql://app:§@db/shop
isql -U sa -P § -S syb
db2 connect to shop user app using §
curl -H "X-Vault-Token: §" https://v.test
curl -H "apikey: §" https://v.test
docker run -e RABBITMQ_DEFAULT_PASS=§ rabbitmq
ansible all -m ping -e ansible_become_pass=§
kadmin.local -q "addprinc -pw § bob"
ipa user-add bob --password=§
xfreerdp /u:bob /p:§ /v:win
net use Z: //nas/x /user:bob §
openssl pkcs12 -export -passout pass:§
gpg --batch --passphrase § -c a
cryptsetup luksOpen /dev/sdb data <<< §
echo -n '§' | base64
argocd login cd.test --username admin --password §
k3s agent -t § -s https://a:6443
wg set wg0 private-key <(echo §)
iwconfig wlan0 key s:§
mongo admin -u root -p §
nats --user a --password § pub x y
kafka-configs.sh --alter --add-config 'SCRAM-SHA-512=[password=§]'
rclone config create s3 s3 secret_access_key §
mysql -e "UPDATE users SET pw=MD5('§') WHERE id=1"
psql -c "CREATE USER bob WITH ENCRYPTED PASSWORD '§'"
chpasswd <<< bob:§
yq -i '.db.password = "§"' a.yml
crudini --set app.ini db password §
sudo vault login -no-print §
vault operator unseal -address=https://v.test §
redis-cli -u redis://default:§@c:6379 ping
bw unlock §
x11vnc -storepasswd § /etc/x11vnc.pass
`);

/** Secrets that a command prints. */
export const IN_OUTPUT = rows(String.raw`
kubectl get secret db -o yaml ⇒ apiVersion: v1¶data:¶  DSN: §¶kind: Secret
kubectl -n shop get secrets -ojson ⇒ {¶  "data": {¶    "dsn": "§"¶  }¶}
kubectl get secret/db -o jsonpath='{.data}' ⇒ {"dsn":"§"}
kubectl get secret db --template='{{.data.a}}' | base64 --decode; echo ⇒ §
kubectl create token builder ⇒ §
kubectl exec app-0 -- cat /var/run/secrets/kubernetes.io/serviceaccount/token ⇒ §
kubectl config view --raw ⇒ users:¶- name: ci¶  user:¶    client-key-data: §
oc whoami -t ⇒ §
oc extract secret/db --to=- ⇒ # dsn¶§
kubeadm token create ⇒ §
helm get values db ⇒ auth:¶  rootPassword: §
vault kv get secret/app ⇒ ==== Data ====¶Key    Value¶---    -----¶dsn    §
vault kv get -field=dsn secret/app ⇒ §
vault read database/creds/app ⇒ Key  Value¶password  §
vault operator init ⇒ Unseal Key 1: §
vault print token ⇒ §
aws secretsmanager get-secret-value --secret-id db --query SecretString --output text ⇒ §
aws --profile prod ssm get-parameter --name /app/db --with-decryption ⇒ {¶ "Parameter": {¶  "Value": "§"¶ }¶}
aws ecr get-login-password ⇒ §
aws configure get aws_secret_access_key ⇒ §
aws sts assume-role --role-arn a --output text ⇒ CREDENTIALS	a	§	2030-01-01
gcloud secrets versions access latest --secret=db ⇒ §
gcloud auth print-access-token ⇒ §
az keyvault secret show --vault-name kv -n db ⇒ {¶  "value": "§"¶}
az storage account keys list -n logs -o tsv ⇒ key1	FULL	§
docker swarm join-token -q worker ⇒ §
docker exec db printenv POSTGRES_PASSWORD ⇒ §
docker compose exec -T app sh -c 'echo $API_KEY' ⇒ §
docker inspect db ⇒ "Env": [¶ "MYSQL_ROOT_PASSWORD=§",¶ "A=1"]
gh auth token ⇒ §
pass show prod/db ⇒ §¶user: app
pass prod/db ⇒ §
op read op://prod/db/password ⇒ §
op item get db --fields password --reveal ⇒ §
bw get password db ⇒ §
sops -d prod.enc.yaml ⇒ dsn: §
ansible-vault view group_vars/all.yml ⇒ dsn: §
gpg -d db.gpg ⇒ §
secret-tool lookup service db ⇒ §
systemd-creds decrypt db.cred ⇒ §
terraform output -raw db_password ⇒ §
ceph auth get-key client.admin ⇒ §
redis-cli config get requirepass ⇒ 1) "requirepass"¶2) "§"
redis-cli --raw CONFIG GET masterauth ⇒ masterauth¶§
redis-cli config get '*' ⇒ 1) "port"¶2) "6379"¶3) "requirepass"¶4) "§"
mysql -Ne 'select authentication_string from mysql.user' ⇒ §
sudo -u postgres psql -Atc 'select passwd from pg_shadow' ⇒ §
wg genkey ⇒ §
wg show wg0 private-key ⇒ §
wg showconf wg0 ⇒ [Interface]¶PrivateKey = §
nmcli -s -g 802-11-wireless-security.psk con show office ⇒ §
openssl rand -base64 24 ⇒ §
pwgen -s 20 1 ⇒ §
cat ~/.pgpass ⇒ *:*:*:app:§
cat ~/.netrc ⇒ machine api.test¶  password §¶  login bob
cat ~/.my.cnf ⇒ [client]¶user=root¶password=§
sudo grep bob /etc/shadow ⇒ bob:§:19000:0:99999:7:::
getent shadow bob ⇒ bob:§:19000:0:99999:7:::
cat /etc/nginx/.htpasswd ⇒ bob:§
cat /etc/pgbouncer/userlist.txt ⇒ "app" "§"
cat /etc/ppp/chap-secrets ⇒ bob * § *
cat /etc/ipsec.secrets ⇒ 10.0.0.1 10.0.0.2 : PSK "§"
cat /etc/rsyncd.secrets ⇒ backup:§
cat /etc/wireguard/privatekey ⇒ §
head -1 /srv/app/config/master.key ⇒ §
cat /var/lib/rabbitmq/.erlang.cookie ⇒ §
sudo cat /var/lib/rancher/k3s/server/node-token ⇒ §
cat /var/lib/jenkins/secrets/initialAdminPassword ⇒ §
tail -n+1 /run/secrets/* ⇒ ==> /run/secrets/db <==¶§
cd /run/secrets && cat db ⇒ §
tr -d '\n' < /run/secrets/db ⇒ §
echo "it is $(cat /run/secrets/db)" ⇒ it is §
uptime; sudo cat /run/secrets/db; df -h / ⇒ up 3 days¶§¶/dev/sda1 20G
ssh db-1 'sudo cat /run/secrets/db' ⇒ §
for f in /run/secrets/*; do cat $f; done ⇒ §
printenv GITHUB_TOKEN ⇒ §
echo $DB_PASS ⇒ §
echo "user $USER has $PGPASSWORD" ⇒ user bob has §
grep DB_PASSWORD .env | cut -d= -f2 ⇒ §
awk -F= '/^API_TOKEN/ {print $2}' .env ⇒ §
jq -r .db.password config.json ⇒ §
PW=$(cat /run/secrets/db); echo $PW ⇒ §
cat snmpd.conf ⇒ rocommunity § 10.0.0.0/8
cat running-config ⇒ snmp-server community § RO
cat haproxy.cfg ⇒ stats auth admin:§
cat haproxy.cfg ⇒ user bob insecure-password §
cat msmtprc ⇒ user bob¶password §
cat ceph.client.keyring ⇒ [client.admin]¶	key = §
cat named.conf ⇒ key "rndc" { algorithm hmac-sha256; secret "§"; };
cat settings.xml ⇒ <server><passphrase>§</passphrase></server>
cat web.xml ⇒ <property name="db.password">§</property>
cat core-site.xml ⇒ <name>fs.s3a.secret.key</name>¶<value>§</value>
cat app.xml ⇒ <password><![CDATA[§]]></password>
cat app.toml ⇒ [db]¶password = """§"""
cat app.ini ⇒ bindpw = §
cat app.yml ⇒ encryptKey: §
cat app.json ⇒ {"webhookSecret": "§"}
cat wp-config.php ⇒ define( 'NONCE_SALT', '§' );
cat user.ldif ⇒ userPassword:: §
cat /var/log/mysqld.log ⇒ A temporary password is generated for root@localhost: §
env ⇒ SENTRY_DSN=https://§@sentry.test/1
env ⇒ RABBITMQ_ERLANG_COOKIE=§
kubectl get secret db -n x -o go-template='{{.data.pw | base64decode}}' ⇒ §
kubectl get secret db -o json | jq -r '.data.pw' | base64 -d ⇒ §
kubectl get secret db -o yaml | grep dsn ⇒   dsn: §
kubectl describe secret default-token-x ⇒ token:      §
sudo -i cat /etc/mysql/debian.cnf ⇒ password = §
sudo cat /etc/gitlab/initial_root_password ⇒ # note¶Password: §
cat /root/.git-credentials ⇒ https://bob:§@git.test
cat ~/.docker/config.json ⇒ {"auths":{"r":{"auth":"§"}}}
cat ~/.kube/config ⇒     token: §
cat /proc/1/environ | tr '\0' '\n' ⇒ DB_PASS=§
env | grep -i secret ⇒ APP_SECRET=§
cat /etc/openvpn/auth.txt ⇒ bob¶§
cat /etc/postfix/sasl_passwd ⇒ [smtp.test]:587 bob:§
cat /etc/passwd-s3fs ⇒ AKI:§
cat /etc/ldap.secret ⇒ §
cat /root/db_pass.txt ⇒ §
cat /etc/zabbix/zabbix_agentd.psk ⇒ §
cat /etc/snmp/snmpd.conf ⇒ createUser mon SHA § AES x
docker exec -it vault vault kv get -format=json kv/app ⇒ {¶ "dsn": "§"¶}
docker compose config ⇒       DB_PASSWORD: §
heroku config:get DATABASE_PASSWORD ⇒ §
git credential fill ⇒ password=§
git config --get github.token ⇒ §
consul kv get app/db/password ⇒ §
etcdctl get /app/db/password --print-value-only ⇒ §
redis-cli get app:api_key ⇒ "§"
echo Zm9v | base64 -d ⇒ §
head -c 24 /dev/urandom | base64 ⇒ §
python3 -c 'import os; print(os.environ["API_TOKEN"])' ⇒ §
elasticsearch-reset-password -u elastic -b ⇒ New value: §
keepassxc-cli show -s -a Password db.kdbx x ⇒ §
pulumi config get dbPassword ⇒ §
curl -s -H "X-Vault-Token: $T" $VAULT_ADDR/v1/secret/data/app | jq -r .data.data.dsn ⇒ §
sudo sh -c 'cat /etc/wireguard/server_private.key' ⇒ §
su - postgres -c 'cat .pgpass' ⇒ db:5432:*:app:§
source .env && echo $STRIPE_KEY ⇒ §
printenv DATABASE_URL ⇒ mysql://a:§@db/x
mysql -e 'select user, password from users' ⇒ bob	§
`).map((row) => row.split(" ⇒ "));

/** Secrets in a person's words. */
export const IN_PROSE = rows(`
the db password's §
use § as the password for bob
§ is the root password
reset bob's password to § please
new password -> §
creds: admin / §
the credentials are admin:§
the api key for billing is §
my pw is §
the SNMP community string is §
the wifi key is §
the PSK is §
root 的密码我改成了 §
数据库账号密码是 admin/§
用 § 作为密码登录
密码（§）不要外传
访问密钥为§
授权码：§
login is admin, pass is §
Password for the VPN: §
here is the token: §
I changed the password to § yesterday
ssh in as root with §
the secret key: §
redis 密码 §
mysql的root口令是§
密码改为：§
账号 admin，密码：§。
`);
