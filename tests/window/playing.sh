#!/bin/bash
# Opens the real window on a display of its own, presses keys and looks at the picture. Usage: playing.sh INKEY
# shellcheck source=tests/window/xvfb.sh
source "$(dirname "$0")/xvfb.sh"

startDisplay 800x600x24
basic paint '10 PAPER 1: CLS' '20 PAUSE 0: PAPER VAL INKEY$: CLS : BEEP .01,0: GO TO 20'
"$inkey" paint.bas --window --screenshot last.scr 2>err &
game=$!

hasTitle() { [[ $(xdotool getwindowname "$window") == *"$1"* ]]; }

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
