import type { TaskType } from "../taxonomy.ts";

export const DESCRIPTIONS = {
  disk: {
    description: "Disk space, inodes, partitions, file systems and mounts",
    examples: [
      "The data volume is at 98%, find what takes the room",
      "Mount a second hard drive at boot",
      "Grow an ext4 partition on LVM",
      "Repair a corrupt file system",
      "磁盘快写满了，清理一些空间",
      "给新硬盘分区并挂载",
    ],
  },
  network: {
    description: "Connectivity, ports, DNS, routes, interfaces and firewalls",
    examples: [
      "The app cannot connect to the database host",
      "Give the ethernet interface a static IP address",
      "Host names do not resolve",
      "Open a TCP port in the firewall",
      "The wireless link keeps dropping",
      "网络不通，检查路由和防火墙",
    ],
  },
  service: {
    description: "Starting, stopping and checking services, daemons and systemd units",
    examples: [
      "The web server is down, bring it back",
      "Make a systemd unit start at boot",
      "postgres fails to start after a reboot",
      "Reload the daemon and check its status",
      "服务启动失败，帮我重启",
    ],
  },
  install: {
    description: "Installing, upgrading and removing software packages",
    examples: [
      "Get a newer version of node onto this machine",
      "apt reports broken dependencies",
      "Add a package repository",
      "Which rpm or deb package provides this file?",
      "安装或卸载软件包",
    ],
  },
  process: {
    description: "Finding, signalling and killing processes and jobs",
    examples: [
      "End the script that will not exit",
      "Find the PID and the parent of a running program",
      "Keep a job running in the background after logout",
      "Send a signal to all child processes",
      "找到那个进程并杀掉",
    ],
  },
  memory: {
    description: "RAM, swap, leaks and the out-of-memory killer",
    examples: [
      "What is eating all the RAM?",
      "The worker was ended by the OOM killer",
      "Add a swap file",
      "内存占用一直在涨",
    ],
  },
  log: {
    description: "Reading, searching and rotating logs",
    examples: [
      "Find last night's errors in syslog",
      "Rotate and compress old log files",
      "Follow a unit's output with journalctl",
      "查一下日志里有什么异常",
    ],
  },
  permission: {
    description: "File permissions, ownership, users, groups and sudo",
    examples: [
      "The deploy user may not write to the upload folder",
      "Change the owner and mode of a directory",
      "Let a group run one command with sudo",
      "Operation not permitted, even as root",
      "给用户开通目录的读写权限",
    ],
  },
  performance: {
    description: "Slowness, CPU load, latency and I/O bottlenecks",
    examples: [
      "Pages take ten seconds to load",
      "Why is the CPU at 100%?",
      "Measure throughput and speed the system up",
      "机器负载很高，响应很慢",
    ],
  },
  config: {
    description: "Settings, configuration files, environment variables and kernel parameters",
    examples: [
      "Raise worker_connections in the configuration file",
      "Set an environment variable permanently",
      "Switch the system's locale and host name",
      "调整配置文件里的参数",
    ],
  },
} satisfies Record<string, TaskType>;

export const GENERAL: TaskType = {
  description: "Anything else, such as greetings and work on files or text",
  examples: ["Thanks, that is all", "Count the words in these files", "Rename the photos by date", "今天星期几"],
};
