#!/bin/bash
# What scripts rely on in `inkey run`. Usage: command_line.sh INKEY
# shellcheck source=tests/host/checks.sh
source "$(dirname "$0")/checks.sh"
unset DISPLAY WAYLAND_DISPLAY
exec </dev/null

status() {
    run "$@" >out 2>err
    echo $?
}
says() { grep -c -- "$1" err; }
size() { stat -c %s "$1"; }

basic hello '10 PRINT "hello"'
basic stop '10 STOP'
basic fault '10 DIM a(3)' '20 PRINT a(4)'
basic nonsense '10 PRINT ('
basic ask '10 INPUT "name? ";n$: PRINT "hi ";n$: GO TO 10'
basic flood '10 PRINT "y": GO TO 10'
basic busy '10 PRINT "started": GO TO 20' '20 GO TO 20'
: >empty.bas

expect "report 0" "0 hello" "$(status hello.bas) $(cat out)"
expect "report 9" 0 "$(status stop.bas)"
expect "another report" "1 1" "$(status fault.bas) $(says '^fault.bas:2:.*Subscript wrong')"
expect "a bad line" "2 1" "$(status nonsense.bas) $(says '^nonsense.bas:1:')"
expect "a missing file" "2 1" "$(status missing.bas) $(says missing.bas)"
expect "an empty file" "2 1" "$(status empty.bas) $(says empty.bas)"
expect "a mistyped command" "2 1" "$(status chek hello.bas) $(says 'did you mean "inkey check"')"
expect "help" "0 $(run --help)" "$(status help) $(cat out)"
expect "help on a command" "0 $(run test --help)" "$(status help test) $(cat out)"
cp hello.bas tests
expect "a file that is named almost as a command" "0 hello" "$(status tests) $(cat out)"
rm tests
expect "a wrong option" 2 "$(status hello.bas --speed warp)"
expect "the frame limit" "0 1" "$(status busy.bas --max-frames 9 --stats) $(says '"outcome":"limit"')"
expect "the end of the keys" "0 1" "$(status ask.bas --stats) $(says '"outcome":"waiting"')"
expect "headless" "0 24" "$(status hello.bas --headless) $(wc -l <out)"
expect "no display" "0 hello 1" "$(status hello.bas --window) $(cat out) $(says 'no display')"
expect "keys from a pipe" "hi Ann" "$(echo Ann | run ask.bas | grep hi)"
expect "a program from a pipe" hello "$(run - <hello.bas)"
expect "the prompt in a pipe" $'2\nhello' "$(printf 'PRINT 1+1\n10 PRINT "hello"\nRUN\n' | run)"
expect "a listing piped to the prompt" hello "$(run <hello.bas)"
printf '10 PRINT 1\nSAVE "kept.bas"\n' | run >out
expect "text saved at the prompt" $'#program kept\n10 PRINT 1' "$(cat kept.bas)"
expect "a bad line at the prompt" "2 1" "$(status <nonsense.bas) $(says '^<stdin>:1:')"

run flood.bas --screenshot pipe.scr | head -1 >/dev/null
expect "a closed pipe" "0 6912" "${PIPESTATUS[0]} $(size pipe.scr)"
run flood.bas --screenshot full.scr >/dev/full 2>err
expect "a full disk" "1 1 6912" "$? $(says 'No space left') $(size full.scr)"
expect "an unwritable path" "1 1" "$(status hello.bas --screenshot nowhere/a.png) $(says nowhere/a.png)"

expect "a profile of a fault" "1 1 1 1" "$(status profile fault.bas --stats) $(grep -c '^By line' out) \
$(says '^fault.bas:2:.*Subscript wrong') $(says '"outcome":"report"')"
run profile hello.bas --screenshot profile.scr --callgrind calls >/dev/full 2>err
expect "a profile's files on a full disk" "1 6912 1" "$? $(size profile.scr) $(grep -c '^events:' calls)"
expect "an unwritable profile" "1 1" "$(status profile hello.bas --callgrind nowhere/calls) $(says nowhere/calls)"

# interrupt FILE TEXT: Ctrl-C, once the run has printed the text. Its input stays open and silent.
interrupt() {
    rm -f out stopped.scr
    "$inkey" "$1" --screenshot stopped.scr <>keys >out &
    eventually "$1 to start" grep -qs "$2" out
    kill -INT $!
    wait $!
    expect "Ctrl-C in $1" "130 6912" "$? $(size stopped.scr)"
}
mkfifo keys
interrupt busy.bas started
interrupt ask.bas name
# Each function calls the one before it four times, so the last never ends.
forks='10 DEF FN a()=1' last=a
for name in {b..z}; do
    forks+=": DEF FN $name()=FN $last()*FN $last()*FN $last()*FN $last()" last=$name
done
basic forks "$forks" '20 FOR i=1 TO 30: PRINT "started": NEXT i: PRINT FN z()'
interrupt forks.bas started

basic endless-fn '10 DEF FN f()=FN f()+1: PRINT FN f()'
basic endless-val '10 LET a$=CHR$ 174+"a$": PRINT VAL$ a$'
for endless in endless-fn.bas endless-val.bas; do
    expect "$endless on a small stack" "1 1" "$(ulimit -s 256 && status "$endless") $(says '4 Out of memory')"
done

"$inkey" ask.bas <>keys >answers &
eventually "a question before its answer" grep -qs name answers
echo Bo >keys
eventually "an answer while the pipe is open" grep -q 'hi Bo' answers

"$inkey" busy.bas --watch >watched 2>err &
eventually "the first run" grep -qs started watched
basic busy '10 PRINT ('
eventually "the fault in the saved file" grep -q '^busy.bas:1:' err
basic busy '10 PRINT "mended"'
eventually "the run after a save" grep -q mended watched

((failures == 0))
