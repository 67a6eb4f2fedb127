# Bash completion for inkey. It reads the commands and options from --help, so it cannot fall behind them.

_inkey_commands() { "$1" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\).*/\1/p'; }

_inkey() {
    local program=$1 word=$2 previous=$3 command=run help choices=
    if ((COMP_CWORD > 1)) && _inkey_commands "$program" | grep -qxF -- "${COMP_WORDS[1]}"; then
        command=${COMP_WORDS[1]}
    fi
    help=$("$program" "$command" --help)

    if [[ $previous =~ ^--[a-z0-9-]+$ ]]; then
        choices=$(sed -n "s/^  $previous \([a-z0-9]\+|[a-z0-9|]\+\).*/\1/p" <<<"$help" | tr '|' ' ')
    fi
    if [[ -z $choices && $word == -* ]]; then
        choices=$(sed -n 's/^  \(-[a-z],\)\?\(--[a-z0-9-]\+\).*/\2/p' <<<"$help")
    fi
    if [[ -n $choices ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    elif ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W "$(_inkey_commands "$program")" -- "$word"; compgen -f -- "$word")
    fi
}

complete -o default -o filenames -F _inkey inkey
