# "${confine[@]}" COMMAND runs it as a root that manages users, files and processes, but cannot mount or lift limits.
confine=(
  prlimit --nproc=128 --nofile=1024 --data=$((384 << 20)) --fsize=$((128 << 20)) --core=0
  setpriv --bounding-set=-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid,+net_bind_service,+sys_chroot,+sys_ptrace,+sys_nice,+audit_write
  env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8
)
