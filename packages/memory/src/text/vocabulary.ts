// Stored records keep the terms that these tables gave them. A change that gives an old word another term needs a new
// storage format, whose migration rebuilds the terms.

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Words that say nothing about a task. */
export const STOP_WORDS: string[] = words(`
  a about again all also am an and any anymore anything are as at be because been being both but by can could did do does doing
  each else every for from get gets getting got had has have having he hello her here hey hi him his how however i if in
  into is it its just keep keeps kindly let like me might more must my need needs now of off ok okay on once one onto or
  our ours out please really s seems shall she should so some something still such t than thank thanks that the their them
  then there these they this those through to too up us ve very via want wants was we were what whatever when where whether which while
  who whose why will with would yes yet you your d ll m re
`);

/** Chinese characters that join words and do not belong to any. Words of the glossary are matched first. */
export const STOP_CHARACTERS =
  "的了吗呢吧啊呀我你他它们请帮把被这那是在和与及或很太就都也还又后已么怎什为一下个些到给有着得地将从对让看里中";

/** Words that occur in tasks of any kind. A small memory has not seen enough text to find that out. */
export const WEAK_WORDS: string[] = words(`
  add after back before box change check create current day error fail file find first fix good help host issue last
  machine make many much name new next not number only open other problem right run same see server set show start stop system
  tell thing time today try two use way work wrong
`);

/** Words for what is done or what is wrong, but not with what. Sharing only one of these makes no two tasks alike. */
export const MODIFIERS: string[] = words(`
  clean compress copy count crash delete deny disable down enable exclude expire extract full hang high install kill
  large lock move read recursive regular reload rename replace restart restore slow small uninstall upgrade write
`);

/** Each line is one idea. Its words and phrases, in English and Chinese, all become the term of the first. */
export const GLOSSARY: string[] = [
  "not, no, cannot, never, unable, without, refuses to, refuse to, 无法, 不能, 不了, 没有, 不会, 不, 没",
  "show, display, print, list, output, view, 显示, 查看, 列出, 打印, 输出",
  "find, search, locate, look for, 查找, 搜索, 找出, 找到",
  "delete, remove, erase, purge, get rid of, 删除, 删掉, 移除",
  "clean, cleanup, clean up, clear, free up, reclaim, 清理, 清空, 释放, 腾出",
  "directory, folder, dir, 目录, 文件夹",
  "subdirectory, subfolder, subdir, sub directory, sub directories, sub folder, sub folders, 子目录",
  "file, 文件",
  "count, how many, 统计, 多少个",
  "line, 行数",
  "large, big, huge, largest, biggest, larger, bigger, greater, exceed, more than, 最大",
  "small, smallest, smaller, 最小",
  "exclude, skip, ignore, except, omit, 排除, 跳过",
  "regular, normal, ordinary, 普通",
  "recursive, recursively, tree, under, below, beneath, 递归",
  "name, called, 名称, 名字",
  "kb, kilobyte, kib",
  "mb, megabyte, mib",
  "gb, gigabyte, gib",
  "copy, 复制, 拷贝",
  "move, 移动",
  "rename, 重命名",
  "create, 创建, 新建",
  "change, modify, modification, 修改, 更改",
  "replace, substitute, 替换",
  "check, verify, inspect, 检查, 排查, 确认",
  "fix, repair, mend, solve, 修复, 解决, 处理",
  "error, 错误, 报错, 异常",
  "fail, failure, broken, 失败, 故障",
  "start, launch, startup, come up, comes up, coming up, bring up, 启动, 拉起",
  "restart, bounce, 重启, 重新启动",
  "reload, 重载, 重新加载",
  "stop, halt, 停止, 停掉",
  "down, dead, offline, outage, 挂了, 宕机, 挂掉",
  "crash, die, died, dies, dying, 崩溃",
  "hang, hung, stuck, frozen, freeze, unresponsive, 卡死, 卡住, 无响应",
  "kill, terminate, 杀掉, 杀死, 终止",
  "slow, sluggish, laggy, 缓慢, 卡顿, 慢",
  "disk, drive, filesystem, file system, partition, volume, storage, 磁盘, 硬盘, 存储, 分区, 文件系统, 盘",
  "space, room, 空间",
  "full, filled up, filling up, fills up, exhausted, used up, run out of, ran out of, running out of, runs out of, 满, 用完, 耗尽, 不足, 不够",
  "memory, ram, 内存",
  "swap, 交换分区",
  "cpu, processor, 处理器",
  "load, 负载",
  "process, 进程",
  "zombie, defunct, 僵尸",
  "service, daemon, 服务",
  "server, 服务器",
  "host, machine, box, 主机, 机器",
  "network, 网络",
  "port, 端口",
  "listen, 监听",
  "connect, connection, 连接",
  "timeout, timed out, times out, time out, 超时",
  "dns, name resolution, resolve hostnames, resolve names, 域名",
  "resolve, 解析",
  "firewall, 防火墙",
  "certificate, cert, 证书",
  "tls, ssl, https",
  "expire, expiry, out of date, 过期, 到期, 失效",
  "log, logfile, 日志",
  "rotate, rotation, 轮转, 切割",
  "permission, 权限",
  "deny, denied, forbidden, reject, refuse, 拒绝",
  "owner, ownership, own, 属主, 所有者",
  "user, 用户",
  "group, 用户组",
  "password, 密码",
  "login, log in, sign in, 登录",
  "config, configuration, configure, reconfigure, misconfigured, conf, settings, 配置, 设置",
  "install, 安装",
  "uninstall, 卸载",
  "upgrade, update, 升级, 更新",
  "package, 软件包",
  "version, 版本",
  "deploy, deployment, 部署, 发布",
  "backup, back up, 备份",
  "restore, recover, 恢复",
  "compress, 压缩",
  "extract, unpack, decompress, uncompress, 解压",
  "database, db, 数据库",
  "postgres, postgresql",
  "kubernetes, k8s",
  "container, 容器",
  "cache, 缓存",
  "queue, 队列",
  "lock, lockfile, 锁",
  "mount, 挂载",
  "symlink, symbolic link, symbolic links, soft link, soft links, 软链接, 符号链接",
  "cron, crontab, cronjob, scheduled job, scheduled task, 定时任务, 计划任务, 定时",
  "script, 脚本",
  "site, website, 网站",
  "app, application, 应用",
  "timezone, time zone, 时区",
  "status, 状态",
  "temporary, temp, 临时",
  "write, 写入",
  "read, 读取",
  "path, 路径",
  "address, 地址",
  "run, execute, 运行, 执行, 跑",
  "problem, issue, trouble, 问题",
  "time, 时间",
  "clock, ntp, server time, system time, time drift, 时钟, 系统时间, 服务器时间",
  "java, jvm",
  "ssh, sshd",
  "upload, 上传",
  "add, 添加, 新增",
  "enable, 启用",
  "disable, 禁用",
  "unmount, umount",
  "usage, utilization, 占用, 使用率",
  "high, 过高, 很高, 太高",
  "today, 今天",
];

/** Phrases that hold several ideas. */
export const IDIOMS: Record<string, string> = {
  起不来: "not start",
  启动不了: "not start",
  连不上: "not connect",
  打不开: "not open",
  写不进: "not write",
  "no space left": "disk space full",
  "out of space": "disk space full",
  "run out of space": "disk space full",
  "runs out of space": "disk space full",
  "running out of space": "disk space full",
  "ran out of space": "disk space full",
  "low on space": "disk space full",
  "out of disk": "disk full",
  "out of memory": "memory full",
  oom: "memory full",
  "already in use": "conflict",
  被占用: "conflict",
  冲突: "conflict",
};

/** A task that opens with one of a pair is not served by a lesson that opens with the other. */
export const OPPOSITES: [string, string][] = [
  ["install", "uninstall"],
  ["install", "delete"],
  ["create", "delete"],
  ["add", "delete"],
  ["start", "stop"],
  ["enable", "disable"],
  ["mount", "unmount"],
  ["lock", "unlock"],
  ["open", "close"],
  ["allow", "block"],
  ["compress", "extract"],
  ["increase", "decrease"],
];
