#!/bin/bash
app=$2
member=/var/lib/edge/$app
state=/var/lib/$app/$app.lock
[[ $1 =~ ^(status|drain|enable)$ ]] || { echo "usage: lbctl status|drain|enable SERVICE" >&2; exit 2; }
[ -f "$member" ] || { echo "no such member: '$app' (members: $(ls /var/lib/edge))" >&2; exit 4; }

running() { pgrep -u "$app" -r R,S,D,T -x "$app" >/dev/null; }

if [ "$(<"$member")" = active ] && ! { running && [ -s "$state" ]; }; then
  echo "$(date '+%F %T') $app: open sessions reset by the backend" >>/var/log/edge/error.log
fi

case $1 in
  drain)
    echo drained >"$member"
    if [ -e "$state" ]; then : >"$state"; fi
    ;;
  enable)
    running || { echo "$app is not running" >&2; exit 1; }
    echo $((RANDOM % 40 + 10)) >"$state"
    echo active >"$member"
    ;;
esac
sessions=$(cat "$state" 2>/dev/null)
echo "$app: $(<"$member"), ${sessions:-0} sessions"
