# Bash completion for inkey, which itself says what may come next.

_inkey() {
    local program=$1 word=$2 choices
    choices=$("$program" shell-completions -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    mapfile -t COMPREPLY < <(
        compgen -W "$choices" -- "$word"
        ((COMP_CWORD > 1)) || compgen -f -- "$word"
    )
}

complete -o default -o filenames -F _inkey inkey
