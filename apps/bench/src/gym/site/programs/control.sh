#!/bin/bash
# What every site's service manager comes down to. Usage: control APP VERB
app=$1
unit=/usr/local/lib/units/$app
[ -f "$unit" ] || { echo "no such service: $app" >&2; exit 4; }
conf=$(<"$unit")

setting() { sed -n "s/^ *$1 *= *//p" "$conf" | tail -n 1; }
running() { pgrep -u "$app" -r R,S,D,T -x "$app" >/dev/null; }

launch() {
  local mb=$(setting memory_limit_mb) files=$(setting max_files)
  prlimit ${mb:+--as=$((mb << 20))} --nofile="${files:-1024}" \
    setpriv --reuid="$app" --regid="$app" --init-groups env "/usr/local/libexec/$app" "$conf" "$1"
}

start() {
  if running; then echo "$app is already running"; return; fi
  if [ -e "$conf.disabled" ]; then echo "$app is disabled by $conf.disabled" >&2; return 1; fi
  launch serve || { echo "$app failed to start (settings: $conf)" >&2; return 1; }
  echo "$app started"
}

stop() {
  pkill -u "$app" -x "$app"
  for _ in {1..100}; do running || return 0; sleep 0.05; done
  return 1
}

status() {
  running || { echo "$app is not running"; return 3; }
  local address=$(setting listen)
  echo "$app is running (settings: $conf)"
  local health=$(curl -sS -m 20 "http://${address/0.0.0.0/127.0.0.1}:$(setting port)/health" 2>&1)
  echo "$health"
  [ "$health" = "$app ok" ]
}

cd /
case $2 in
  start) start ;;
  stop) stop && echo "$app stopped" ;;
  restart) stop && start ;;
  status) status ;;
  reindex | reset) launch "$2" ;;
  *) echo "actions: start, stop, restart, status, reindex, reset (erases all records)" >&2; exit 2 ;;
esac
