/** Default passwords that are also the names of accounts, programs or settings. */
export const COMMON_NAMES = new Set(
  `password passwd secret secrets default administrator manager operator service system server client backup deploy
  docker ubuntu debian centos vagrant ansible jenkins gitlab grafana prometheus elastic elasticsearch kibana postgres
  postgresql mariadb mongodb oracle rabbitmq keycloak minioadmin tomcat apache nextcloud wordpress zabbix nagios
  airflow cassandra clickhouse influxdb public private localhost example testing staging production development
  database username requirepass`.split(/\s+/),
);

/** How an account, a service or a host is named, and how a weak password looks. */
export const NAME_LIKE = /^[a-z][a-z_-]{2,62}\d{0,2}$/;

/** Places where a word is the name of an account, a service, a database, a host or a folder. */
export const NAME_CONTEXTS = new RegExp(
  `(?:${[
    String.raw`\s(?:-[uUhdn]|--(?:user(?:name)?|host|dbname|namespace))[= ]?`,
    `(?:[uU]ser(?:name)?|USER(?:NAME)?|ROLE|[dD]atabase|DATABASE|_DB|DB_NAME|[hH]ost|HOST|用户名?|账号)["']?[ ]?[=: ][ ]?["']?`,
    String.raw`\b(?:systemctl [a-z-]{1,20}|service|docker (?:exec|logs|restart|start|stop)|chown(?: -R)?|useradd|su -|log ?in as) `,
    "/(?:etc|home|opt|srv|var/lib|var/log|var/www)/",
    "://",
  ].join("|")})([a-z][a-z_-]{2,62}\\d{0,2})(?![\\w-])`,
  "g",
);
