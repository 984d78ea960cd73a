/** Comma-separated. A program with an argument counts in the place of the program alone. */
export const PROGRAMS = {
  disk: `df, du, ncdu, lsblk, blkid, findmnt, mount, umount, fdisk, parted, mkfs, fsck, e2fsck, resize2fs, xfs_growfs,
    growpart, tune2fs, smartctl, mdadm, pvs, vgs, lvs, lvextend, lvcreate, zfs, zpool, btrfs, quota, fstrim, find -size,
    lsof +L1, docker prune, docker df`,
  network: `ip, ifconfig, route, ss, netstat, ping, traceroute, tracepath, mtr, dig, nslookup, host, resolvectl, nmcli,
    netplan, ethtool, arp, iptables, nft, ufw, firewall-cmd, tcpdump, nc, nmap, telnet, curl, lsof -i`,
  service: `systemctl, service, rc-service, supervisorctl, pm2, chkconfig, update-rc.d, nginx, apachectl, apache2ctl,
    docker restart, docker start, docker stop, docker compose, docker-compose, kubectl rollout`,
  install: `apt, apt-get, apt-cache, apt-mark, aptitude, add-apt-repository, dpkg, dpkg-query, yum, dnf, rpm, zypper, apk,
    pacman, snap, flatpak, brew, pip, pip3, npm, gem, conda`,
  process: "ps, pgrep, pidof, pstree, kill, pkill, killall, renice, fuser, lsof, strace, jobs",
  memory:
    "free, swapon, swapoff, mkswap, pmap, smem, slabtop, vmstat, jmap, cat /proc/meminfo, ps --sort=-%mem, ps --sort=-rss",
  log: "journalctl, dmesg, logrotate, logger, last, lastb, ausearch, zgrep, tail -f, docker logs, kubectl logs",
  permission: `chmod, chown, chgrp, setfacl, getfacl, chattr, lsattr, namei, umask, id, groups, useradd, usermod, userdel,
    adduser, groupadd, gpasswd, passwd, chage, visudo, getenforce, restorecon, setsebool, find -perm`,
  performance: "top, htop, atop, uptime, iostat, mpstat, pidstat, sar, iotop, perf, ab, wrk, ps --sort=-%cpu",
  config:
    "sysctl, timedatectl, hostnamectl, localectl, locale-gen, crontab, ulimit, update-alternatives, sed -i, git config, nginx -t",
} as const;
