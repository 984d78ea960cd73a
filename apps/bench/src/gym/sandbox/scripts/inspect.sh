# Runs the script on standard input over the host's files, processes and network, but with the image's programs
# and libraries, so that nothing the host replaced can answer for it. Needs a mount namespace of its own.
set -eu
shopt -s dotglob
. /gym/confine.sh

# Whatever else was inherited would lead out of the sandbox. Bash reads this script from 255.
for path in /proc/self/fd/*; do
  fd=${path##*/}
  if ((fd > 2 && fd != 255)); then exec {fd}>&-; fi
done

view=/mnt
mount -t tmpfs -o size=16m,nr_inodes=4k,mode=755 tmpfs $view
cp -a /bin /sbin /lib /lib64 $view/

show() {
  if [ -L "$1" ]; then
    cp -a "$1" "$view$2"
  elif [ -d "$1" ]; then
    mount --rbind -o X-mount.mkdir "$1" "$view$2"
  else
    : >"$view$2"
    mount --bind "$1" "$view$2"
  fi
}

show /usr /usr
show /proc /proc
for entry in /host/*; do
  [ -e "$view${entry#/host}" ] || show "$entry" "${entry#/host}"
done
if [ -d /host/usr/local ]; then mount --bind /host/usr/local $view/usr/local; fi
for file in $view/etc/ld.so.{preload,cache}; do
  if [ -e "$file" ]; then mount --bind /dev/null "$file"; fi
done

cd $view
pivot_root . usr/src
cd /
exec "${confine[@]}" HOME=/nonexistent bash -c 'echo inspecting; eval "$(cat)" </dev/null'
