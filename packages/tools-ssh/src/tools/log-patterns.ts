/** A line that reports a fault. */
export const ERROR =
  /\b(?:errors?|err|fail(?:s|ed|ure|ures|ing)?|fatal|panic|crit(?:ical)?|emerg|alert|severe|traceback|denied|refused|cannot|can't|could not|unable to|not found|no such|no space|timed out|segfault|segmentation fault|out of memory|oom-kill(?:er)?|killed|already in use|too many open|read-only file system|not permitted|unreachable)\b|(?<=[a-z])(?:error|exception)\b|\bexception\b|错误|失败|异常|拒绝|无法|超时|不存在|不足/i;

/** errno names, the level letters of glog, and a 5xx status in an access log. */
export const ERROR_CODE =
  /\bE(?:ACCES|ADDR[A-Z]+|CONN[A-Z]+|MFILE|NOENT|NOMEM|NOSPC|PERM|PIPE|ROFS|TIMEDOUT)\b|^[EF]\d{4} \d\d:|HTTP\/[\d.]{1,3}" 5\d\d /;

/** A report that there was no fault. */
export const NO_ERROR =
  /\b(?:0|no|without) (?:errors?|failures?|failed)\b|\b(?:errors?|failures?|failed)[=:] ?(?:0|null|none|false)(?![\w.])/gi;

export const WARNING = /\b(?:warn(?:ing)?|deprecated)\b|^W\d{4} \d\d:|警告/i;

/** What differs between repeats of one message. The status of an access log is not among it. */
export const VARIABLE =
  /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?:0x[\da-fA-F]+|[\da-f]{7,})\b|(?<!\d|HTTP\/[\d.]{1,3}" )\d+/g;
