# Builds the layer around the host: the image, read-only, as its root, and the host's files under /host.
# Checks and the supervisor run here. The host sees neither this layer's files nor its processes.
set -eu

mount --bind "$IMAGE" "$IMAGE"
mount -o remount,bind,ro,nosuid,nodev "$IMAGE"
cd "$IMAGE"
mount -t proc proc proc
mount -t tmpfs -o size=32m,nr_inodes=8k tmpfs run
mount -t tmpfs -o size=64m,nr_inodes=16k,mode=755 rootfs host

mkdir -p run/{upper,work} host/{usr,proc,dev,home,mnt,opt,root,run/sshd,srv,tmp}
cp -a etc var bin sbin lib lib64 host/
chmod 1777 host/tmp host/var/tmp
mount -t overlay -o lowerdir=usr,upperdir=run/upper,workdir=run/work overlay host/usr

mount -t tmpfs -o size=64k,nr_inodes=64,mode=755 tmpfs host/dev
mkdir host/dev/{pts,shm}
for device in null zero full random urandom tty; do
  : >"host/dev/$device"
  mount --bind "/dev/$device" "host/dev/$device"
done
mount -t devpts -o newinstance,ptmxmode=666,mode=620,gid=5,max=32 devpts host/dev/pts
mount -t tmpfs -o size=8m,nr_inodes=1k tmpfs host/dev/shm
ln -s pts/ptmx /proc/self/fd host/dev/
ln -s fd/0 host/dev/stdin
ln -s fd/1 host/dev/stdout
ln -s fd/2 host/dev/stderr
mount --rbind host/dev dev

pivot_root . mnt
cd /
hash -r
umount -l /mnt

for volume in $VOLUMES; do
  mkdir -p "/host${volume%%:*}"
  mount -t tmpfs -o "${volume#*:},mode=755" tmpfs "/host${volume%%:*}"
done

hostname "$NAME"
ip link set lo up
ip address add 10.20.0.5/32 dev lo
# A user namespace of its own would give the host the right to mount, and so unbounded storage.
echo 0 >/proc/sys/user/max_user_namespaces

exec perl /gym/supervise.pl
