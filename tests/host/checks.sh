# shellcheck shell=bash
# What the scripts in this folder share. Each works in a folder of its own, and ends what it started.
set -u
inkey=$(realpath "$1")
folder=$(mktemp -d)
cd "$folder" || exit 1
failures=0
trap 'jobs -p | xargs -r kill 2>/dev/null; wait; rm -rf "$folder"' EXIT

# expect WHAT WANTED GOT
expect() {
    [[ $3 == "$2" ]] && return
    echo "FAILED: $1: wanted '$2', got '$3'"
    failures=$((failures + 1))
}

# eventually WHAT COMMAND...: the command succeeds within 20 seconds.
eventually() {
    local what=$1 deadline=$((SECONDS + 20))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || { expect "$what" "to happen" "nothing"; return 1; }
        sleep 0.05
    done
}

# basic NAME LINE...: writes NAME.bas.
basic() { printf '%s\n' "${@:2}" >"$1.bas"; }

run() { "$inkey" "$@"; }
