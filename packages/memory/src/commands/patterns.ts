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

export const ASSIGNMENT = /^(?:export )?\w+=(?:\(.*\)|\$\(.*\)|"[^"]*"|'[^']*'|\S*)$/s;
/** A copy of a file beside itself. */
export const BACKUP = /^cp (?:-\S+ )*(\S+) \1[.~_-]\S*$/;
/** Flags with which a program does the same. */
export const IDLE_FLAGS = new Map(
  Object.entries({
    rm: ["-f", "-v", "--"],
    mv: ["-f", "-n", "-v"],
    cp: ["-f", "-v"],
    chown: ["-c", "-h", "-v"],
    chmod: ["-c", "-v"],
    mkdir: ["-v"],
  }),
);
export const IDLE_REDIRECTION = / (?:[012&]?[<>] \/dev\/null|2>& 1)(?= |$)/g;
/** Programs whose operands are files, each with the number of other words that come first. */
export const FILE_PROGRAMS = new Map(
  Object.entries({
    rm: 0,
    rmdir: 0,
    unlink: 0,
    mv: 0,
    cp: 0,
    touch: 0,
    mkdir: 0,
    chown: 1,
    chgrp: 1,
    chmod: 1,
    truncate: 1,
  }),
);
/** Programs that do the same to each of their operands. */
export const UNORDERED_OPERANDS = new Set("rm rmdir touch chown chgrp chmod truncate kill gzip".split(" "));

/** The risk gate's reasons that mean that something is gone afterwards. */
export const DESTROYING_REASON = /^effect_(?:deletes|discards|uninstalls|kills|storage|destroys)$|^path_emptied$/;
/** The same in a query, a subcommand or a tool's name, where the gate gives another reason. */
export const DESTROYING_WORD =
  /(?<![a-z])(?:drop|dropdb|truncate|delete|destroy|purge|wipe|flushall|flushdb|prune|rm|(?:user|group)del|del(?:user|group))(?![a-z])/i;
/** The argument that names the file of a tool that reads or edits one. */
export const FILE_ARGUMENT = /^(?:(?:file|notebook|target)_?)?(?:path|file|filename)$/i;
