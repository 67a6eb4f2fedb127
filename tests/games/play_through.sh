#!/usr/bin/env bash
# usage: play_through.sh INKEY FOLDER
# Runs one game's scripts, and fails if any does or if together they run less than 90% of its statements.
set -euo pipefail
least=90

status=0
output=$("$1" test "$2" --coverage) || status=$?
echo "$output"
[ "$status" -eq 0 ] || exit "$status"

covered=$(echo "$output" | sed -n 's/.*: \([0-9]*\)[.0-9]*% of statements ran.*/\1/p')
if [ "${covered:-0}" -lt "$least" ]; then
    echo "the scripts in $2 must run at least $least% of the game's statements" >&2
    exit 1
fi
