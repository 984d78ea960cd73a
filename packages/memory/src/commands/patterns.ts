/** A subcommand or flag with which a program that the gate does not know only reports. */
export const REPORTING_ARGUMENT =
  /^(?:--?)?(?:status|check|health|healthcheck|test|configtest|verify|validate|list|ls|show|get|info|logs?|help|version|ping|doctor|diagnose|dry-run)$/;

/** The name of a program or tool that only reports. */
export const REPORTING_NAME =
  /(?:^|[-_.])(?:status|check|health|healthcheck|verify|validate|probe|get|read|list|search|find|show|view|fetch|analy[sz]e|calculate|think|grep|glob|ls)(?:$|[-_.])/i;

/** The gate rates these high for what they may reveal or run, not for what they change. */
export const READERS = new Set("cat less more head tail grep egrep ls stat wc env printenv cut echo test [".split(" "));
/** A flag that makes a reporting command act. */
export const ACTING_FLAG = /^--?(?:fix|repair|apply|force|delete|prune|clean|reset|write|yes)\b/;
/** Actions that put an earlier change into effect. */
export const ACTIVATION = /\b(?:restart|reload|start|daemon-reload|up|apply|sysctl|mount|ldconfig|hup)\b/i;
/** Parts of a command line that are no fix, but that change what the later parts do. */
export const SETTING = /^(?:cd|pushd|export|umask|source|\.|set)\s|^\w+=/;
/** Refreshing package lists before an install makes no other fix of it. */
export const REFRESH = /^(?:apt|apt-get|apk) update\b|^(?:dnf|yum) makecache\b/;
