/** A subcommand or flag with which a program that the gate does not know only reports. */
export const REPORTING_ARGUMENT =
  /^(?:--?)?(?:status|check|health|healthcheck|test|configtest|verify|validate|list|ls|show|get|info|logs?|help|version|ping|doctor|diagnose|dry-run)$/;

/** The name of a program or tool that only reports. */
export const REPORTING_NAME =
  /(?:^|[-_.])(?:status|check|health|healthcheck|verify|validate|probe|get|read|list|search|find|show|view|fetch|analy[sz]e|calculate|think|grep|glob|ls)(?:$|[-_.])/i;

/** The gate rates these high for what they may reveal or run, not for what they change. */
export const READERS = new Set("cat less more head tail grep egrep ls stat wc env printenv cut echo test [".split(" "));

/** Actions that put an earlier change into effect. */
export const ACTIVATION = /\b(?:restart|reload|start|daemon-reload|up|apply|sysctl|mount|ldconfig|hup)\b/i;

/** Actions that lay the ground for another, and fix nothing alone. */
export const PREPARATION =
  /^(?:mkdir|cp|touch|tar|curl|wget|git clone|useradd|adduser|groupadd|addgroup)\b|\b(?:update|stop|install)$/;

/** Looks whose failure is news about the host, not a mistake. */
export const PROBE =
  /^(?:systemctl|service|supervisorctl|curl|wget|ping|nc|test|\[|pgrep|pidof|which|command|type|nginx|apachectl|sshd|dig|nslookup|getent|id|lsof|fuser)\b|^\S*(?:status|check|health|verify|validate)|^\S+ (?:\S+ )?(?:--)?(?:status|check|health|test|verify|validate)(?: |$)/;

/** Output that blames the command itself. */
export const MISUSE =
  /command not found|: not found$|invalid option|unrecognized (?:option|argument|command)|unknown (?:option|command|predicate|operation)|illegal option|^usage:|: (?:-c: )?line \d+: (?:syntax error|unexpected)/im;

/** Parts of a command line that are no fix, but that change what the later parts do. */
export const SETTING = /^(?:cd|pushd|export|umask|source|\.|set)\s|^\w+=/;

/** Output of a step that did not run to its end. */
export const INTERRUPTED = /\b(?:interrupted|aborted|cancell?ed|connection (?:was )?(?:lost|closed|dropped))\b/i;

/** A program so named does the job, and is no mere check of it. */
export const DOING = /start|run|deploy|backup|build|install|migrat|sync|rotate|fix|clean|export|import|job|make/i;

/** Actions for which other flags on the same target make another change, not another try. */
export const FLAGS_ARE_THE_CHANGE =
  /^(?:usermod|chage|passwd|setfacl|chattr|ip6?tables|firewall-cmd|tune2fs|docker|kubectl|git)\b/;

/** A flag that makes a reporting command act. */
export const ACTING_FLAG = /^--?(?:fix|repair|apply|force|delete|prune|clean|reset|write|yes)\b/;

/** Probes whose failure after a start can only mean that it did not work. */
export const HEALTH_PROBE = /^(?:curl|wget|systemctl (?:is-active|status))\b/;

/** Looks that give process ids. */
export const LISTS_PROCESSES = /^(?:pgrep|pidof|ps|lsof|fuser|ss|netstat|top)\b/;

/** Commands that do and show nothing. */
export const IDLE = /^(?:true|:|echo(?: ['"]?[a-z ]{0,12}['"]?)?)$/i;

/** Refreshing package lists before an install makes no other fix of it. */
export const REFRESH = /^(?:apt|apt-get|apk) update\b|^(?:dnf|yum) makecache\b/;

/** A sentence that an agent sent to the shell by mistake. */
export const PROSE = /^[A-Z][a-z']*[,.!]? [a-z]/;

/** What SSH clients and libraries say when they did not get as far as running a command. */
export const NOT_CONNECTED =
  /^ssh: (?:connect to host|Could not resolve)|^Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED|Permission denied \((?:publickey|password|keyboard|gssapi)|^(?:kex|ssh)_exchange_identification|^Connection (?:closed|reset) by \S+ port|Unable to connect to port|connect E[A-Z]+ \S+:22\b|authentication methods failed|waiting for handshake|^Cannot (?:reach|start a shell on) |^\S+ refused the login of |^The host key of /m;

/** The arguments by which shell tools are told where to run. */
export const HOST_ARGUMENTS = /^host(?:_?name)?$/i;
export const FOLDER_ARGUMENTS = /^(?:cwd|chdir|work(?:ing)?[_-]?dir(?:ectory)?|dir(?:ectory|_?path)?|folder)$/i;
