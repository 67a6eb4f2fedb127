# shellcheck shell=bash
# Displays of the test's own, and inkey's window on them.
# shellcheck source=tests/host/checks.sh
source "$(dirname "$0")/../host/checks.sh"
export ALSOFT_DRIVERS=null

# startDisplay SIZE [OPTION...]: sets DISPLAY, and `server` to the process.
startDisplay() {
    rm -f display
    Xvfb -displayfd 3 -screen 0 "$@" -nolisten tcp -noreset 3>display 2>/dev/null &
    # shellcheck disable=SC2034
    server=$!
    eventually "Xvfb to start" test -s display || exit 1
    DISPLAY=:$(cat display)
    export DISPLAY
}

findWindow() { window=$(xdotool search --name '.bas - inkey'); }

# isPainted RGB: which of red, green and blue are lit in the middle of the window.
isPainted() {
    [[ $(import -window "$window" -gravity center -crop 1x1+0+0 \
        -format '%[fx:r>0.5]%[fx:g>0.5]%[fx:b>0.5]' info:) == "$1" ]]
}
