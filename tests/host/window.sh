#!/bin/bash
# Opens the real window on a display of its own, presses keys and looks at the picture. Usage: window.sh INKEY
# shellcheck source=tests/session/checks.sh
source "$(dirname "$0")/checks.sh"

Xvfb -displayfd 3 -screen 0 800x600x24 -nolisten tcp -noreset 3>display 2>/dev/null &
eventually "Xvfb to start" test -s display || exit 1
DISPLAY=:$(cat display)
export DISPLAY ALSOFT_DRIVERS=null

basic paint '10 PAPER 1: CLS' '20 PAUSE 0: PAPER VAL INKEY$: CLS : BEEP .01,0: GO TO 20'
"$inkey" paint.bas --window --screenshot last.scr 2>err &
game=$!

findWindow() { window=$(xdotool search --name 'paint.bas - inkey'); }
hasTitle() { [[ $(xdotool getwindowname "$window") == *"$1"* ]]; }
# isPainted RGB: which of red, green and blue are lit in the middle of the window.
isPainted() {
    [[ $(import -window "$window" -gravity center -crop 1x1+0+0 \
        -format '%[fx:r>0.5]%[fx:g>0.5]%[fx:b>0.5]' info:) == "$1" ]]
}

eventually "the window to open" findWindow || exit 1
xdotool windowfocus "$window"
eventually "blue paper" isPainted 001
xdotool key 2
eventually "a key to turn it red" isPainted 100
xdotool key F2
eventually "the title to show the speed" hasTitle "speed real"
xdotool key Escape
eventually "Esc to break in" grep -q 'BREAK into program' err
xdotool type 'paper 4: cls'
xdotool key Return
eventually "a command at the prompt to turn it green" isPainted 010

kill -TERM $game
wait $game
expect "the last screen's first attribute" 32 "$(od -An -tu1 -j6144 -N1 last.scr | tr -d ' ')"

((failures == 0))
