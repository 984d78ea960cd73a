# Becomes the host's init, after running the set-up script that arrives on standard input.
set -eu
. /gym/confine.sh

cd /host
mount -t proc proc proc
for file in cmdline keys; do
  if [ -e "proc/$file" ]; then mount --bind /dev/null "proc/$file"; fi
done
pivot_root . mnt
cd /
umount -l /mnt

exec "${confine[@]}" HOME=/root PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin bash -c '
  if ! bash -c '\''eval "$(cat)" </dev/null'\'' >/run/setup.log 2>&1; then
    tail -n 20 /run/setup.log >&2
    exit 1
  fi
  rm -f /run/setup.log
  echo ready
  exec perl -e '\''$0 = "init"; wait > 0 or sleep 1 while 1'\'' </dev/null >/dev/null 2>&1'
