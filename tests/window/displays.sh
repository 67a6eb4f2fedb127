#!/bin/bash
# The window on displays that are odd, and on one that goes away. Usage: displays.sh INKEY
# shellcheck source=tests/window/xvfb.sh
source "$(dirname "$0")/xvfb.sh"

basic blue '10 LPRINT "kept": PAPER 1: BORDER 1: CLS' '20 PAUSE 0: GO TO 20'
isPlaced() { findWindow && [[ $(xdotool getwindowgeometry --shell "$window" | sed -n '2,5s/.*=//p' | xargs) == "$1" ]]; }

openGame() {
    rm -f last.scr paper.txt played.play
    "$inkey" blue.bas --window --screenshot last.scr --printer paper.txt --record played.play "$@" &
    game=$!
    eventually "the window to open" findWindow || exit 1
    eventually "blue paper" isPainted 001
}

expectFilesAfter() {
    wait "$game"
    expect "after $1, the status, the screenshot's size and the printer" "0 6912 kept" \
        "$? $(wc -c <last.scr) $(cat paper.txt)"
    expect "after $1, the recording" "program blue.bas" "$(grep '^program ' played.play)"
}

startDisplay 1280x960x24 -extension RANDR
openGame
eventually "a large window in the middle, with no RANDR" isPlaced "160 120 960 720"
xdotool windowfocus "$window" key F11
eventually "full screen, with no RANDR" isPlaced "0 0 1280 960"
xdotool windowclose "$window"
expectFilesAfter "the window is destroyed"

openGame --scale 1
eventually "the size that --scale asks for" isPlaced "480 360 320 240"
xdotool windowkill "$window"
expectFilesAfter "the window's connection is killed"

openGame --scale 1
kill "$server"
expectFilesAfter "the server ends"

startDisplay 640x480x16
basic hello '10 PRINT "hello"'
expect "a 16-bit display" "hello" "$(run hello.bas --window 2>err </dev/null)"
expect "its message" 1 "$(grep -c 'in full colour' err)"

((failures == 0))
