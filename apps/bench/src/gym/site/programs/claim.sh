#!/bin/bash
claims=/var/lib/capacity/claims
case $1:$2 in
  list:*) cat $claims ;;
  add:?*) grep -qxF -- "$2" $claims || echo "$2" >>$claims; echo "claimed: $2" ;;
  drop:?*) kept=$(grep -vxF -- "$2" $claims); echo "$kept" >$claims; echo "dropped: $2" ;;
  *) echo "usage: claim list | add NAME | drop NAME" >&2; exit 2 ;;
esac
